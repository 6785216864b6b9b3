import type { LayoutPage, TextLine, Zone } from "../../layout/layout.ts";
import { headingPattern } from "../../text/headings.ts";
import { overlapAcross, widthOf } from "../boxes.ts";
import { endsSentence, haveOneSize, type TextStyle } from "./style.ts";

export interface Caption {
  readonly kind: "figure" | "table";
  readonly label: string;
  /** How many characters of the first line the label and its punctuation take. */
  readonly labelLength: number;
  readonly lines: TextLine[];
  readonly zones: Zone[];
  /** It heads a further page of a long table or figure. */
  readonly continued: boolean;
}

const NUMBER = String.raw`(?:[A-Z][.-]?)?\d+(?:[.-]\d+)*[a-z]?|[IVX]+|[A-Z]`;
const SUPPLEMENTARY = "(?:(?:supplementa(?:ry|l)|appendix|extended data) )";
const NUMBER_OR_STOP = String.raw`(?:[.-]? ?(?:${NUMBER})(?![\p{L}\d])|(?=[.:] |[.:]?$))`;
const LABEL = new RegExp(
  `^[►▶■]? ?(${SUPPLEMENTARY}?(?:(${headingPattern("figure")})|${headingPattern("table")})${NUMBER_OR_STOP})( ?[.:|—–-]+)? ?`,
  "iu",
);

const OWN_DOI = /^(?:doi: ?|https?:\/\/(?:dx\.)?doi\.org\/)+10\.\S+$/i;

/** The captions among the zones of a page. */
export function findCaptions(zones: readonly Zone[], page: LayoutPage, style: TextStyle): Caption[] {
  const captions: Caption[] = [];
  for (const zone of zones) {
    const match = labelOf(zone, style);
    if (!match) continue;
    const own = [zone];
    const bare = match[0].length >= zone.lines[0]!.text.length && zone.lines.length === 1;
    for (
      let next = continuation(zone, bare, zones, page, style);
      next && !own.includes(next);
      next = continuation(next, false, zones, page, style)
    )
      own.push(next);
    const kind = match[2] ? "figure" : "table";
    const lines = own.flatMap((part) => part.lines).filter(({ text }) => !OWN_DOI.test(text));
    const continued = /^\W*(?:cont(?:inued|d)?\b|continua)|\((?:continued|cont(?:’?d)?\.?)\)$/i.test(
      lines[0]!.text.slice(match[0].length),
    );
    captions.push({
      kind,
      label: match[1]!,
      labelLength: match[0].length,
      lines: kind === "table" ? aboveRule(lines, page) : lines,
      zones: own,
      continued,
    });
  }
  return captions;
}

/** "Figure 2 shows" starts a paragraph, not a caption. */
function labelOf({ lines }: Zone, style: TextStyle): RegExpExecArray | undefined {
  const line = lines[0]!;
  const match = LABEL.exec(line.text.replace(/^(?:[A-Z] ){4,5}[A-Z](?= \d)/, (spaced) => spaced.replaceAll(" ", "")));
  if (!match || /^\p{Ll}/u.test(line.text)) return undefined;
  const rest = line.text.slice(match[0].length);
  if (/^[),;]/.test(rest)) return undefined;
  const asText = line.words[0]!.font === style.font && haveOneSize(line, style);
  if (match[3] || !rest) return asText && /^Fig\w*\.$/.test(match[0].trim()) ? undefined : match;
  const setApart = line.words[0]!.font !== line.font || !haveOneSize(line, style);
  if (/^\p{Ll}/u.test(rest)) return !haveOneSize(line, style) && line.words[0]!.font.bold ? match : undefined;
  return setApart || !asText || /^\p{Lu}\p{Ll}/u.test(rest) ? match : undefined;
}

/** The zone that carries a caption on: its title under or beside a bare label, or its legend under the title. */
function continuation(
  zone: Zone,
  bare: boolean,
  zones: readonly Zone[],
  page: LayoutPage,
  style: TextStyle,
): Zone | undefined {
  const last = zone.lines.at(-1)!;
  const beside =
    bare &&
    zones.find(
      (other) =>
        Math.abs(other.top - zone.top) < 3 && other.left > zone.right && other.left < zone.right + 4 * last.size,
    );
  if (beside) return beside;
  const reach = Math.max((bare ? 1.3 : 0.8) * last.size, endsSentence(last) ? 0 : style.leading - style.size + 1);
  const under = zones.filter(
    (other) =>
      other !== zone && overlapAcross(other, zone) && other.top > zone.bottom - 3 && other.top < zone.bottom + reach,
  );
  const [next] = under;
  if (!next || under.length > 1 || LABEL.test(next.lines[0]!.text)) return undefined;
  if (bare) return next;
  const line = next.lines[0]!;
  if (isRuledOff(last, line, page) || line.size > 1.05 * last.size) return undefined;
  const isText = line.font === style.font && haveOneSize(line, style);
  const aligned =
    Math.abs(next.left - zone.left) < 2 * last.size || Math.abs(next.left + next.right - zone.left - zone.right) < 4;
  return aligned && (!isText || !endsSentence(last)) && (widthOf(next) > 0.5 * widthOf(zone) || endsSentence(line))
    ? next
    : undefined;
}

function aboveRule(lines: TextLine[], page: LayoutPage): TextLine[] {
  const cut = lines.findIndex(
    (line, at) => at > (lines[0]!.words.length > 2 ? 0 : 1) && isRuledOff(lines[at - 1]!, line, page),
  );
  return cut < 0 ? lines : lines.slice(0, cut);
}

function isRuledOff(upper: TextLine, lower: TextLine, { rules }: LayoutPage): boolean {
  return rules.some(
    (rule) =>
      rule.top > upper.baseline &&
      rule.top < lower.top + 2 &&
      overlapAcross(rule, lower) &&
      widthOf(rule) > 0.9 * widthOf(lower),
  );
}
