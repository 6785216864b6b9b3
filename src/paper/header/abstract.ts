import { best } from "../../collections.ts";
import { widthOf } from "../boxes.ts";
import { withScripts } from "../layout/scripts.ts";
import { isProse, precedesIntroduction, type ZoneContext } from "../zones/context.ts";
import { readCue } from "../zones/cues.ts";
import { abstractZones, isFinished, isSameFont, NO_ABSTRACT, PART_LABEL } from "./abstract-extent.ts";
import { type Found, type FrontMatter, linesOf } from "./front-matter.ts";
import { languageOf } from "./language.ts";

export interface Abstract extends Found<string> {
  readonly language: string | undefined;
  readonly zones: readonly ZoneContext[];
  /** Whether a heading says that it is an abstract. */
  readonly headed: boolean;
}

const TRAILING_NOTICE =
  / (?:©|\(c\) \d{4}|Copyright ©|[&#Ó] (?:19|20)\d\d \p{Lu}|\[?(?:Key ?words?|KEY ?WORDS?|Key Words?) ?:).*$/u;
const FEWEST_WORDS = 15;

/** Every abstract of the paper: one for each language. */
export function readAbstracts(front: FrontMatter, taken: ReadonlySet<ZoneContext>): Abstract[] {
  const zones = front.firstPages.filter((context) => !taken.has(context));
  const abstracts: Abstract[] = [];
  const headings = zones.filter((context) => isHeading(front, context));
  for (const start of [...headings, ...zones.filter((context) => startsUnheaded(front, context, zones))]) {
    if (abstracts.some((other) => other.zones.includes(start))) continue;
    const run = abstractZones(front, start, zones);
    const value = textOf(front, run);
    const language = languageOf(value);
    if (value.split(" ").length < FEWEST_WORDS && value.length < 80) continue;
    if (abstracts.some((other) => other.language === language || !language)) continue;
    const headed = start.stats.cue === "abstract";
    abstracts.push({ ...front.found(value, run, "abstract"), language, zones: run, headed });
  }
  return abstracts;
}

/** The abstract in the title's language, or else the first. */
export function mainAbstract(abstracts: readonly Abstract[], language: string | undefined): Abstract | undefined {
  return best(abstracts, (abstract) => Number(abstract.language === (language ?? "en")));
}

/** "Summary" also heads a section, so it counts only before the introduction, and where there is no "Abstract". */
function isHeading(front: FrontMatter, context: ZoneContext): boolean {
  const { stats, cuesSeen } = context;
  if (stats.cue !== "abstract") return false;
  if (!/^summary/i.test(stats.text)) return true;
  if (
    cuesSeen.has("introduction") ||
    front.firstPages.some((other) => other.stats.cue && /^abstract/i.test(other.stats.text))
  )
    return false;
  return front.margin(context, "abstract") > -0.5 || precedesIntroduction(context);
}

/** An abstract with no heading differs from the text after it in font or width, or that text has a heading. */
function startsUnheaded(front: FrontMatter, context: ZoneContext, zones: readonly ZoneContext[]): boolean {
  const { stats, pageOffset, cuesSeen } = context;
  if (pageOffset > 1 || cuesSeen.has("introduction") || !mayBeText(front, context)) return false;
  const margin = front.margin(context, "abstract");
  if (margin > -0.5 && PART_LABEL.test(stats.text) && PART_LABEL.test(context.next?.stats.text ?? "")) return true;
  if (stats.totalWords < FEWEST_WORDS || stats.small < 0.4 * stats.words) return false;
  const texts = zones.filter((other) => isProse(other.stats) && mayBeText(front, other));
  const body = texts.find((other) => other.zone.category === "body" && zones.indexOf(other) > zones.indexOf(context));
  const isSetApart =
    !body || !isSameFont(context, body) || Math.abs(widthOf(context.zone) / widthOf(body.zone) - 1) > 0.06;
  if (margin > 0)
    return (
      isSetApart || precedesIntroduction(context) || front.firstPages.some((other) => other.stats.cue === "keywords")
    );
  if (pageOffset > 0 || stats.totalWords < 20 || (texts[0] && zones.indexOf(texts[0]) < zones.indexOf(context)))
    return false;
  const isWhole = /^\p{Lu}/u.test(stats.text) && isFinished(context) && stats.firstLine.size > 0.75 * context.textSize;
  return precedesIntroduction(context) || (isSetApart && isWhole && !isUnderHeading(context));
}

/** Whether a zone may be running text, and not a notice or a note in the margin. */
function mayBeText(front: FrontMatter, context: ZoneContext): boolean {
  const { stats, zone, lastCued, paperStart, pageOffset } = context;
  if (stats.cue || NO_ABSTRACT.test(stats.text)) return false;
  const isSentences =
    stats.count("verb") > 1 && !stats.mentions("rights", "institution", "serial", "contact", "history");
  if (zone.label && zone.label !== "abstract" && !(isSentences && front.margin(context, zone.label) < 0.5))
    return false;
  if (pageOffset === 0 && paperStart.title && zone.bottom < paperStart.title.top) return false;
  if (zone.label === "abstract") return !(lastCued?.stats.cue === "note" && isUnderHeading(context));
  return (
    stats.count("rights") + stats.count("support") < 2 && !(lastCued?.stats.cue === "note" && isUnderHeading(context))
  );
}

function isUnderHeading({ previous, zone, stats }: ZoneContext): boolean {
  if (!previous || previous.stats.totalWords > 5 || previous.stats.characters < 4 || previous.zone.label === "author")
    return false;
  const gap = zone.top - previous.zone.bottom;
  return (
    gap > -2 &&
    gap < 1.5 * stats.firstLine.size &&
    previous.zone.left < zone.right &&
    (previous.stats.cue === "note" || (previous.stats.firstLine.font.bold && !previous.stats.cue))
  );
}

function textOf(front: FrontMatter, run: readonly ZoneContext[]): string {
  const lines = linesOf(run).map((line) => withScripts(line).text);
  if (run[0]!.stats.cue === "abstract") lines[0] = lines[0]!.slice(readCue(run[0]!.stats.firstLine.text)?.end ?? 0);
  return front.join(lines.filter(Boolean)).replace(TRAILING_NOTICE, "").trim();
}
