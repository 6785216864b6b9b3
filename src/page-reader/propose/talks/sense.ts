import { best, countWhile } from "../../../collections.ts";
import { readMoment } from "../../../values/reading.ts";
import { cueOf } from "../tagger/cues.ts";
import { type Passage, rangeOf } from "../tagger/passage.ts";
import type { Mentions } from "../tagger/reader.ts";
import { type Mention, withoutOverlaps } from "../tagger/tagger.ts";

/** An abstract's end is the hardest thing to tell, and an affiliation's the next. */
const LEAST: Readonly<Record<string, number>> = { abstract: 0.6, affiliation: 0.4 };
/** In words: from a name to its affiliation, and to the next speaker's name. */
const [AFFILIATION_REACH, SPEAKER_REACH] = [15, 25];
/** Further from the others than that, a speaker must be this sure. */
const LEAST_FOR_STRAY = 0.95;

type Edit = (key: string, own: readonly Mention[]) => readonly Mention[];

export function edited(parts: readonly Mentions[], edit: Edit): Mentions[] {
  return parts.map(({ key, own, parts: inner }) => ({ key, own: own && edit(key, own), parts: edited(inner, edit) }));
}

export function mentionsOf(parts: readonly Mentions[], wanted: (key: string) => boolean): Mention[] {
  return parts.flatMap(({ key, own = [], parts: inner }) => [
    ...(wanted(key) ? own : []),
    ...mentionsOf(inner, wanted),
  ]);
}

/** Each value must read as what it claims to be, and words belong to the likeliest of the elements that claim them. */
export function sensible(passage: Passage, found: readonly Mentions[]): Mentions[] {
  const names = mentionsOf(found, (key) => key === "name");
  const fits = (key: string, mention: Mention): boolean => {
    if (mention.probability < (LEAST[key] ?? 0)) return false;
    if (key === "name" && isHost(passage, mention)) return false;
    if (key !== "affiliation") return readsAs(key, passage.page.print(rangeOf(passage, mention)));
    const name = names[countWhile(names.length, (at) => names[at]!.end <= mention.first) - 1];
    return name !== undefined && mention.first - name.end <= AFFILIATION_REACH;
  };
  const fitting = edited(found, (key, own) => own.filter((mention) => fits(key, mention)));
  const upheld = new Set(withoutOverlaps(mentionsOf(fitting, (key) => key !== "abstract")));
  return edited(fitting, (key, own) => own.filter((mention) => key === "abstract" || upheld.has(mention)));
}

/** Whether its label, on its own line or alone on the line above, names a host or a contact. */
function isHost({ lines, words }: Passage, mention: Mention): boolean {
  const at = countWhile(lines.length, (line) => lines[line]!.end <= mention.first);
  const [own, above] = [lines[at]!, lines[at - 1]];
  const { first, content } = own.content === own.first && above && above.content === above.end ? above : own;
  return words.slice(first, content).some(({ folded }) => cueOf(folded)?.name === "host");
}

function readsAs(key: string, text: string): boolean {
  if (key === "date") return Boolean(readMoment(text, "date")?.dates?.length);
  if (key.endsWith("Time")) return readMoment(text, "time")?.time !== undefined;
  return key === "name" ? !/\d/.test(text) : key === "location" ? !/\p{Sc}/u.test(text) : /\p{L}/u.test(text);
}

/** The speakers of one talk are named together. Any other name on its page is less likely to be one. */
export function speakersTogether(parts: readonly Mentions[]): Mentions[] {
  return edited(parts, (key, own) => {
    if (key !== "name") return own;
    const sure = own.filter(({ probability }) => probability >= 0.5);
    const runs: Mention[][] = [];
    for (const [at, name] of sure.entries()) {
      if (at > 0 && name.first - sure[at - 1]!.end <= SPEAKER_REACH) runs.at(-1)!.push(name);
      else runs.push([name]);
    }
    const surest = best(sure, ({ probability }) => probability);
    const main = runs.find((run) => run.includes(surest!));
    return main ? own.filter((name) => main.includes(name) || name.probability >= LEAST_FOR_STRAY) : own;
  });
}
