import type { Line } from "../../annotation/layout.ts";
import { isProse, precedesIntroduction, type ZoneContext } from "../zones/context.ts";
import { readLead } from "../zones/leads.ts";
import { bestOf, type Found, type Front, linesOf } from "./front.ts";
import { languageOf } from "./language.ts";

export interface Abstract extends Found<string> {
  readonly language: string | undefined;
  readonly zones: readonly ZoneContext[];
  /** Whether a heading says that it is an abstract. */
  readonly headed: boolean;
}

const PART =
  /^(?:background|context|introduction|importance|rationale|objectives?|aims?|purpose|design|setting|participants|patients|subjects|interventions?|(?:main |primary )?(?:and secondary )?outcomes?|measurements|(?:materials? and )?method(?:s|ology)?|results?|(?:principal|main|key)? ?findings|ethics and dissemination|reviewers|clinical (?:significance|relevance)|discussion|conclusions?|interpretation|significance|implications|limitations|(?:clinical )?trial registration|(?:systematic review )?registration|case (?:presentation|report|description)|level of evidence|availability|motivation)\b/i;
const AFTERWORD = / (?:©|\(c\) \d{4}|Copyright ©|\[?(?:Key ?words?|KEY ?WORDS?|Key Words?) ?:).*$/;
const NO_ABSTRACT = /^(?:fig(?:ure|\.)|table|to the editor|dear |sir[,:])/i;
const FEWEST_WORDS = 15;

/** Every abstract of the paper, in order: one for each language. */
export function readAbstracts(front: Front, taken: ReadonlySet<ZoneContext>): Abstract[] {
  const zones = front.zones.filter((context) => !taken.has(context));
  const abstracts: Abstract[] = [];
  const headings = zones.filter((context) => isHeading(front, context));
  for (const start of [...headings, ...zones.filter((context) => startsUnheaded(front, context))]) {
    if (abstracts.some((other) => other.zones.includes(start))) continue;
    const run = runFrom(front, start, zones);
    const value = textOf(front, run);
    const language = languageOf(value);
    if (value.split(" ").length < FEWEST_WORDS && value.length < 80) continue;
    if (abstracts.some((other) => other.language === language || !language)) continue;
    const headed = start.own.lead === "abstract";
    abstracts.push({ ...front.found(value, run, "abstract"), language, zones: run, headed });
  }
  return abstracts;
}

/** With no heading, an abstract is set apart from the text after it: by its type, its width or that text's heading. */
function startsUnheaded(front: Front, context: ZoneContext): boolean {
  const { own, zone, depth, afterTitle = 1, passed } = context;
  if (own.lead || depth > 1 || afterTitle < 0 || passed.has("introduction") || NO_ABSTRACT.test(own.text)) return false;
  const margin = front.margin(context, "abstract");
  if (margin > 0 && PART.test(own.text) && context.next?.zone.label === "abstract") return true;
  if (own.allWords < FEWEST_WORDS || own.small < own.words / 2 || (zone.label && zone.label !== "abstract"))
    return false;
  if (context.under?.own.lead === "note" && context.previous === context.under && context.under.own.allWords < 6)
    return false;
  const isAnnounced = precedesIntroduction(context) || front.zones.some((other) => other.own.lead === "keywords");
  const body = front.zones.find(
    (other) =>
      other.proseBefore > context.proseBefore &&
      other !== context &&
      other.zone.category === "body" &&
      isProse(other.own),
  );
  const widthOf = ({ zone }: ZoneContext): number => zone.right - zone.left;
  const isSetApart = !body || !isSameType(context, body) || Math.abs(widthOf(context) / widthOf(body) - 1) > 0.06;
  if (margin > 0) return isSetApart || isAnnounced;
  const isFirst = depth === 0 && context.proseBefore === 0 && own.allWords > 25 && !own.mentions("rights", "support");
  const isWhole = /^\p{Lu}/u.test(own.text) && isFinished(context) && own.first.size > 0.75 * context.textSize;
  return isFirst && (precedesIntroduction(context) || (isSetApart && isWhole && context.previous?.own.allWords !== 1));
}

function isSameType({ zone: one }: ZoneContext, { zone: other }: ZoneContext): boolean {
  const [a, b] = [one.lines.at(-1)!, other.lines.at(-1)!];
  return Math.abs(a.size - b.size) < 0.3 && a.font.name === b.font.name;
}

/** "Summary" also heads a section, so only the classifier's word makes it an abstract. */
function isHeading(front: Front, context: ZoneContext): boolean {
  if (context.own.lead !== "abstract") return false;
  if (!/summary/i.test(context.own.first.text.slice(0, 12))) return true;
  return (
    !context.passed.has("introduction") &&
    front.margin(context, "abstract") > -0.5 &&
    !front.zones.some(({ own }) => own.lead === "abstract" && /^abstract/i.test(own.text))
  );
}

function runFrom(front: Front, start: ZoneContext, zones: readonly ZoneContext[]): ZoneContext[] {
  const run = [start];
  const later = zones.slice(zones.indexOf(start) + 1).filter(({ depth }) => depth <= start.depth + 1);
  const closing = later.find(({ own }) => own.lead === "keywords" || own.lead === "introduction");
  let last = isBare(start) ? undefined : start;
  for (const context of later) {
    const isBeforePart = context.next?.zone.label === "abstract" && PART.test(context.next.own.text);
    const isClosed =
      isBeforePart || (closing?.page === context.page && later.indexOf(closing) > later.indexOf(context));
    if (last ? goesOn(front, last, context, run.at(-1) === context.previous, isClosed) : opens(front, start, context)) {
      run.push(context);
      if (!last || context.own.allWords > 5) last = context;
    } else if (last && endsAbstract(context, last)) break;
  }
  return run;
}

function isBare({ zone, own }: ZoneContext): boolean {
  return zone.lines.length === 1 && readLead(own.text)?.end === own.text.length;
}

/** The first text under a heading that stands alone. */
function opens(front: Front, heading: ZoneContext, context: ZoneContext): boolean {
  const { zone, own, page } = context;
  if (own.lead && !PART.test(own.text)) return false;
  const isUnder = page !== heading.page || (zone.bottom > heading.zone.top && zone.right > heading.zone.left);
  return (
    isUnder &&
    (front.margin(context, "abstract") > -0.3 || PART.test(own.text) || (isProse(own) && zone.label === undefined))
  );
}

function endsAbstract({ own, zone, page }: ZoneContext, last: ZoneContext): boolean {
  const isInColumn =
    page !== last.page || (zone.left < last.zone.right && zone.right > last.zone.left && zone.top > last.zone.top);
  if (own.lead === "abstract" || own.lead === "introduction") return true;
  if (own.lead === "keywords" && page === last.page && isFinished(last) && !isStructured(last)) return true;
  return isInColumn && (own.lead === "keywords" || (zone.category === "body" && isFinished(last)));
}

function isFinished({ zone }: ZoneContext): boolean {
  return /[.?!][)”"\]]?\d*$/.test(zone.lines.at(-1)!.text);
}

/** `isNext`: no zone lies between. `isClosed`: a further part, the keywords or the introduction is still to come. */
function goesOn(front: Front, last: ZoneContext, context: ZoneContext, isNext: boolean, isClosed: boolean): boolean {
  const { own, zone } = context;
  const margin = front.margin(context, "abstract");
  if (own.lead || NO_ABSTRACT.test(own.text) || speaksAnotherLanguage(last, context)) return false;
  if (own.allWords <= 6 && PART.test(own.text))
    return margin > -0.3 && isStructured(last) && !/^(?:intro|backgr)/i.test(own.text);
  if (Math.abs(zone.lines.at(-1)!.size - last.zone.lines.at(-1)!.size) > 0.3) return false;
  if (zone.label && zone.label !== "abstract") return false;
  if (PART.test(own.text) && isStructured(last)) return !/^(?:introduction|background)/i.test(own.text);
  if (!isFinished(last) && own.small > own.words / 3 && (isNext || /^[\p{Ll}\d(]/u.test(own.text))) return true;
  if (isNext && isClosed && own.allWords > 8 && (isSameType(last, context) || isStructured(last))) return true;
  return margin > (isNext ? 0 : 0.3) && context.under?.own.lead !== "note";
}

function isStructured(context: ZoneContext): boolean {
  return [context, context.previous, context.previous?.previous, context.under?.next].some(
    (part) => part && PART.test(part.own.text),
  );
}

function speaksAnotherLanguage({ own: one }: ZoneContext, { own: other }: ZoneContext): boolean {
  return isProse(one) && isProse(other) && languageOf(one.text) !== languageOf(other.text);
}

function textOf(front: Front, run: readonly ZoneContext[]): string {
  const lines: (Line | string)[] = linesOf(run);
  const { text } = run[0]!.own.first;
  if (run[0]!.own.lead === "abstract") lines[0] = text.slice(readLead(text)?.end ?? 0);
  return front.join(lines.filter(Boolean)).replace(AFTERWORD, "").trim();
}

/** The abstract in the title's language, or else the first. */
export function mainAbstract(abstracts: readonly Abstract[], language: string | undefined): Abstract | undefined {
  return bestOf(abstracts, (abstract) => Number(abstract.language === (language ?? "en")));
}
