import { best } from "../../collections.ts";
import { widthOf } from "../boxes.ts";
import { withScripts } from "../layout/scripts.ts";
import { isProse, precedesIntroduction, type ZoneContext } from "../zones/context.ts";
import { readLead } from "../zones/leads.ts";
import { abstractRun, isFinished, isSameType, NO_ABSTRACT, PART } from "./abstract-run.ts";
import { type Found, type Front, linesOf } from "./front.ts";
import { languageOf } from "./language.ts";

export interface Abstract extends Found<string> {
  readonly language: string | undefined;
  readonly zones: readonly ZoneContext[];
  /** Whether a heading says that it is an abstract. */
  readonly headed: boolean;
}

const AFTERWORD =
  / (?:©|\(c\) \d{4}|Copyright ©|[&#Ó] (?:19|20)\d\d \p{Lu}|\[?(?:Key ?words?|KEY ?WORDS?|Key Words?) ?:).*$/u;
const FEWEST_WORDS = 15;

/** Every abstract of the paper: one for each language. */
export function readAbstracts(front: Front, taken: ReadonlySet<ZoneContext>): Abstract[] {
  const zones = front.zones.filter((context) => !taken.has(context));
  const abstracts: Abstract[] = [];
  const headings = zones.filter((context) => isHeading(front, context));
  for (const start of [...headings, ...zones.filter((context) => startsUnheaded(front, context, zones))]) {
    if (abstracts.some((other) => other.zones.includes(start))) continue;
    const run = abstractRun(front, start, zones);
    const value = textOf(front, run);
    const language = languageOf(value);
    if (value.split(" ").length < FEWEST_WORDS && value.length < 80) continue;
    if (abstracts.some((other) => other.language === language || !language)) continue;
    const headed = start.own.lead === "abstract";
    abstracts.push({ ...front.found(value, run, "abstract"), language, zones: run, headed });
  }
  return abstracts;
}

/** The abstract in the title's language, or else the first. */
export function mainAbstract(abstracts: readonly Abstract[], language: string | undefined): Abstract | undefined {
  return best(abstracts, (abstract) => Number(abstract.language === (language ?? "en")));
}

/** "Summary" also heads a section, so it counts only before the introduction, and where there is no "Abstract". */
function isHeading(front: Front, context: ZoneContext): boolean {
  const { own, passed } = context;
  if (own.lead !== "abstract") return false;
  if (!/^summary/i.test(own.text)) return true;
  if (passed.has("introduction") || front.zones.some((other) => other.own.lead && /^abstract/i.test(other.own.text)))
    return false;
  return front.margin(context, "abstract") > -0.5 || precedesIntroduction(context);
}

/** With no heading, an abstract is set apart from the text after it: by its type, its width or that text's heading. */
function startsUnheaded(front: Front, context: ZoneContext, zones: readonly ZoneContext[]): boolean {
  const { own, depth, passed } = context;
  if (depth > 1 || passed.has("introduction") || !mayBeText(front, context)) return false;
  const margin = front.margin(context, "abstract");
  if (margin > -0.5 && PART.test(own.text) && PART.test(context.next?.own.text ?? "")) return true;
  if (own.allWords < FEWEST_WORDS || own.small < 0.4 * own.words) return false;
  const texts = zones.filter((other) => isProse(other.own) && mayBeText(front, other));
  const body = texts.find((other) => other.zone.category === "body" && zones.indexOf(other) > zones.indexOf(context));
  const isSetApart =
    !body || !isSameType(context, body) || Math.abs(widthOf(context.zone) / widthOf(body.zone) - 1) > 0.06;
  if (margin > 0)
    return isSetApart || precedesIntroduction(context) || front.zones.some((other) => other.own.lead === "keywords");
  if (depth > 0 || own.allWords < 20 || (texts[0] && zones.indexOf(texts[0]) < zones.indexOf(context))) return false;
  const isWhole = /^\p{Lu}/u.test(own.text) && isFinished(context) && own.first.size > 0.75 * context.textSize;
  return precedesIntroduction(context) || (isSetApart && isWhole && !isUnderHeading(context));
}

/** Neither a notice nor a margin's text. */
function mayBeText(front: Front, context: ZoneContext): boolean {
  const { own, zone, under, opening, depth } = context;
  if (own.lead || NO_ABSTRACT.test(own.text)) return false;
  const isSentences = own.count("verb") > 1 && !own.mentions("rights", "institution", "serial", "contact", "history");
  if (zone.label && zone.label !== "abstract" && !(isSentences && front.margin(context, zone.label) < 0.5))
    return false;
  if (depth === 0 && opening.title && zone.bottom < opening.title.top) return false;
  if (zone.label === "abstract") return !(under?.own.lead === "note" && isUnderHeading(context));
  return own.count("rights") + own.count("support") < 2 && !(under?.own.lead === "note" && isUnderHeading(context));
}

function isUnderHeading({ previous, zone, own }: ZoneContext): boolean {
  if (!previous || previous.own.allWords > 5 || previous.own.characters < 4 || previous.zone.label === "author")
    return false;
  const gap = zone.top - previous.zone.bottom;
  return (
    gap > -2 &&
    gap < 1.5 * own.first.size &&
    previous.zone.left < zone.right &&
    (previous.own.lead === "note" || (previous.own.first.font.bold && !previous.own.lead))
  );
}

function textOf(front: Front, run: readonly ZoneContext[]): string {
  const lines = linesOf(run).map((line) => withScripts(line).text);
  if (run[0]!.own.lead === "abstract") lines[0] = lines[0]!.slice(readLead(run[0]!.own.first.text)?.end ?? 0);
  return front.join(lines.filter(Boolean)).replace(AFTERWORD, "").trim();
}
