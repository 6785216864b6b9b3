import type { Line } from "../../annotation/layout.ts";
import { isProse, type ZoneContext } from "../zones/context.ts";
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
  /^(?:background|context|introduction|importance|rationale|objectives?|aims?|purpose|design|setting|participants|patients|subjects|interventions?|(?:main |primary )?(?:and secondary )?outcomes?|measurements|(?:materials? and )?method(?:s|ology)?|results?|(?:principal |main |key )?findings|discussion|conclusions?|interpretation|significance|implications|limitations|(?:clinical )?trial registration|(?:systematic review )?registration|case (?:presentation|report|description)|level of evidence|availability|motivation)\b/i;
const AFTERWORD = / (?:©|\(c\) \d{4}|Copyright ©|\[?(?:Key ?words?|KEY ?WORDS?|Key Words?) ?:).*$/;
const FEWEST_WORDS = 15;

/** Every abstract of the paper, in order: one for each language. */
export function readAbstracts(front: Front, taken: ReadonlySet<ZoneContext>): Abstract[] {
  const zones = front.zones.filter((context) => !taken.has(context));
  const abstracts: Abstract[] = [];
  const headings = zones.filter((context) => isHeading(front, context));
  const unheaded = zones.filter(
    ({ zone, own, depth }) => zone.label === "abstract" && !own.lead && own.allWords > 8 && depth <= 1,
  );
  for (const start of [...headings, ...unheaded]) {
    if (abstracts.some((other) => other.zones.includes(start))) continue;
    const run = runFrom(front, start, zones);
    const value = textOf(front, run);
    const language = languageOf(value);
    if (value.split(" ").length < FEWEST_WORDS && value.length < 80) continue;
    if (abstracts.some((other) => other.language === language || !language)) continue;
    abstracts.push({
      ...front.found(value, run, "abstract"),
      language,
      zones: run,
      headed: start.own.lead === "abstract",
    });
  }
  return abstracts;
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
  let last = isBare(start) ? undefined : start;
  let skipped = false;
  for (const context of zones.slice(zones.indexOf(start) + 1)) {
    const { own, depth } = context;
    if (depth > start.depth + 1) break;
    if (last ? goesOn(front, last, context, skipped) : opens(front, start, context)) {
      run.push(context);
      if (!last || own.allWords > 5) last = context;
      skipped = false;
    } else if (last && endsAbstract(context, last)) break;
    else skipped = true;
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
  return isInColumn && (own.lead === "keywords" || (zone.category === "body" && isFinished(last)));
}

function isFinished({ zone }: ZoneContext): boolean {
  return /[.?!][)”"\]]?\d*$/.test(zone.lines.at(-1)!.text);
}

function goesOn(front: Front, last: ZoneContext, context: ZoneContext, skipped: boolean): boolean {
  const { own, zone } = context;
  const margin = front.margin(context, "abstract");
  const sameSize = Math.abs(zone.lines.at(-1)!.size - last.zone.lines.at(-1)!.size) < 0.3;
  const isPart = PART.test(own.text) && (own.allWords > 6 || margin > 0);
  if (own.lead) return own.lead === "introduction" && isPart && margin > 0;
  if (isProse(own) && isProse(last.own) && (languageOf(own.text) ?? "") !== (languageOf(last.own.text) ?? ""))
    return false;
  if (!sameSize) return own.allWords <= 6 && margin > 0 && PART.test(own.text);
  if (!isFinished(last) && own.small > own.words / 3 && own.first.font.bold === last.zone.lines.at(-1)!.font.bold) {
    if (zone.label ? zone.label === "abstract" : !skipped || /^\p{Ll}/u.test(own.text)) return true;
  }
  if (
    isPart &&
    (PART.test(last.own.text) || PART.test(last.previous?.own.text ?? "")) &&
    !/^(?:introduction|background)/i.test(own.text)
  )
    return true;
  return margin > (skipped ? 0.3 : 0) && context.under?.own.lead !== "note";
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
