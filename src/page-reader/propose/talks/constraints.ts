import { best, countWhile } from "../../../collections.ts";
import { parseDateTime } from "../../../values/parse-date-time.ts";
import { cueOf } from "../tagger/cues.ts";
import { type Mention, type MentionTree, mapMentions, mentionsOf, withoutOverlaps } from "../tagger/mentions.ts";
import { lineIndexOf, type PageText, rangeOf } from "../tagger/page-text.ts";

/** The boundaries of abstracts and affiliations are the least reliable, so they have thresholds of their own. */
const LEAST_PROBABILITIES: Readonly<Record<string, number>> = { abstract: 0.6, affiliation: 0.4 };
/** In words: from a name to its affiliation, and to the next speaker's name. */
const [AFFILIATION_REACH, SPEAKER_REACH] = [15, 25];
/** The threshold for a speaker beyond `SPEAKER_REACH` of the others. */
const LEAST_FOR_DISTANT_SPEAKER = 0.95;

/** Drops mentions that do not fit their element's type or position. Of those that overlap, the likeliest is kept. */
export function applyConstraints(pageText: PageText, found: readonly MentionTree[]): MentionTree[] {
  const names = mentionsOf(found, (key) => key === "name");
  const fits = (key: string, mention: Mention): boolean => {
    if (mention.probability < (LEAST_PROBABILITIES[key] ?? 0)) return false;
    if (key === "name" && isHost(pageText, mention)) return false;
    if (key !== "affiliation") return readsAs(key, pageText.page.print(rangeOf(pageText, mention)));
    const name = names[countWhile(names.length, (at) => names[at]!.end <= mention.first) - 1];
    return name !== undefined && mention.first - name.end <= AFFILIATION_REACH;
  };
  const fitting = mapMentions(found, (key, own) => own.filter((mention) => fits(key, mention)));
  const kept = new Set(withoutOverlaps(mentionsOf(fitting, (key) => key !== "abstract")));
  return mapMentions(fitting, (key, own) => own.filter((mention) => key === "abstract" || kept.has(mention)));
}

/** Whether its label, on its own line or alone on the line above, names a host or a contact. */
function isHost(pageText: PageText, mention: Mention): boolean {
  const { lines, words } = pageText;
  const at = lineIndexOf(pageText, mention);
  const [own, above] = [lines[at]!, lines[at - 1]];
  const { first, content } = own.content === own.first && above && above.content === above.end ? above : own;
  return words.slice(first, content).some(({ folded }) => cueOf(folded)?.name === "host");
}

function readsAs(key: string, text: string): boolean {
  if (key === "date") return Boolean(parseDateTime(text, "date")?.dates?.length);
  if (key.endsWith("Time")) return parseDateTime(text, "time")?.time !== undefined;
  return key === "name" ? !/\d/.test(text) : key === "location" ? !/\p{Sc}/u.test(text) : /\p{L}/u.test(text);
}

/** The speakers of one talk are named together, so names far from the likeliest one are dropped. */
export function keepAdjacentSpeakers(parts: readonly MentionTree[]): MentionTree[] {
  return mapMentions(parts, (key, own) => {
    if (key !== "name") return own;
    const sure = own.filter(({ probability }) => probability >= 0.5);
    const runs: Mention[][] = [];
    for (const [at, name] of sure.entries()) {
      if (at > 0 && name.first - sure[at - 1]!.end <= SPEAKER_REACH) runs.at(-1)!.push(name);
      else runs.push([name]);
    }
    const surest = best(sure, ({ probability }) => probability);
    const main = runs.find((run) => run.includes(surest!));
    return main ? own.filter((name) => main.includes(name) || name.probability >= LEAST_FOR_DISTANT_SPEAKER) : own;
  });
}
