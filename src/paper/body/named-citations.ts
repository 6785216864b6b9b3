import { addTo } from "../../collections.ts";
import type { Citation, Reference } from "../../scholarly/record.ts";
import { matchesIn } from "../../text/patterns.ts";

interface Cited {
  readonly index: number;
  /** The names that a citation may start with: the first author's, and its last word. */
  readonly names: string[];
  readonly second?: string;
  readonly authors: number;
  /** The `b` of `2019b`. */
  readonly letter?: string;
}

const YEAR = /(?<![\d./–-])((?:1[6-9]|20)\d\d)((?:[a-z](?:, ?[a-z])*)(?!\p{L}))?(?![\d%])/gu;
/** How far before its year a citation's first name may start. */
const REACH = 90;
/** What may stand between the first name and the year. */
const BETWEEN =
  /^(?:['’]s?|[\s,.&([]|\b(?:et|al|and|e|y|und|colleagues|co-?workers|others|in|de|van|von|der|da|del|eds?)\b|\p{Lu}[\p{L}\p{M}'’-]*(?![\p{L}\p{M}'’-]))*$/u;

/** Finds citations by author and year, such as `Byron et al., 1843` and `Byron and Babbage (1843a, b)`. */
export function nameFinder(references: readonly Reference[]): (joined: { text: string }) => Citation[] {
  const byYear = new Map<string, Cited[]>();
  for (const [index, reference] of references.entries()) {
    const year = /\d{4}/.exec(reference.year ?? reference.text)?.[0];
    if (year) addTo(byYear, year, citedOf(reference, index));
  }
  return ({ text }) => {
    const citations: Citation[] = [];
    let names = "";
    let previous = 0;
    for (const match of matchesIn(text, YEAR)) {
      const from = Math.max(previous, match.index - REACH);
      const preceding = text.slice(from, match.index);
      // A second year for the same authors.
      const follows = previous > 0 && /^(?:[,;] ?|,? and )$/.test(preceding);
      if (!follows) names = preceding;
      previous = match.index + match[0].length;
      const found = bestCited(byYear.get(match[1]!) ?? [], names, match[2]?.split(/, ?/) ?? []);
      if (!found) continue;
      const start = follows ? match.index : from + found.offset;
      const closed = /[([]/.test(text.slice(start, match.index)) && /[)\]]/.test(text[previous] ?? "");
      citations.push({ text: text.slice(start, previous + (closed ? 1 : 0)), start, references: found.references });
    }
    return citations;
  };
}

function citedOf({ authors, editors, text }: Reference, index: number): Cited {
  const people = authors?.length ? authors : (editors ?? []);
  const opening = /^[^,.(]*/
    .exec(text)![0]
    .replace(/ \p{Lu}{1,3}$| \d{4}.*/u, "")
    .trim();
  const family = people[0]?.family ?? opening;
  const initials = family.match(/\b\p{Lu}/gu)?.join("") ?? "";
  const acronym = /^[^.]*?[([](\p{Lu}{2,})[)\]]/u.exec(text)?.[1] ?? (initials.length > 2 ? initials : "");
  const names = [family, opening, family.split(/[ -]/).at(-1)!, family.split(/[ -]/)[0]!, acronym].map(plain);
  const letter = /\b(?:19|20|18)\d\d([a-z])\b/.exec(text)?.[1];
  const count = /\bet al\b/.test(text) ? 3 : people.length;
  return {
    index,
    names: [...new Set(names)].filter((name) => name.length > 1),
    second: people[1] && plain(people[1].family),
    authors: count,
    letter,
  };
}

/** In lower case and without accents, at the same length. */
function plain(text: string): string {
  return text.replace(/[^\0-\x7f]/g, (letter) => (letter === "’" ? "'" : letter.normalize("NFD")[0]!)).toLowerCase();
}

function bestCited(
  candidates: Cited[],
  preceding: string,
  letters: string[],
): { offset: number; references: number[] } | undefined {
  if (!candidates.length) return undefined;
  const folded = plain(preceding);
  const fits = candidates.flatMap((cited) => {
    const offset = nameOffset(cited, preceding, folded);
    return offset < 0 ? [] : [{ cited, offset, score: agreement(cited, folded.slice(offset)) - offset / REACH }];
  });
  const [best] = fits.sort((a, b) => b.score - a.score);
  if (!best) return undefined;
  const namesakes = fits.filter(({ offset }) => offset === best.offset).map(({ cited }) => cited);
  const lettered = letters.flatMap(
    (letter) => namesakes.find((cited) => cited.letter === letter) ?? namesakes[letter.charCodeAt(0) - 97] ?? [],
  );
  return { offset: best.offset, references: (lettered.length ? lettered : [best.cited]).map(({ index }) => index) };
}

function nameOffset({ names }: Cited, preceding: string, folded: string): number {
  for (const name of names) {
    const offset = folded.lastIndexOf(name);
    const end = offset + name.length;
    if (offset < 0 || /[a-z]/.test((folded[offset - 1] ?? "") + (folded[end] ?? ""))) continue;
    if (/\p{Lu}/u.test(preceding.slice(offset, end)) && BETWEEN.test(preceding.slice(end).replace(/^-/, "")))
      return offset;
  }
  return -1;
}

/** How well the number of authors fits the form of the citation. */
function agreement({ authors, second }: Cited, names: string): number {
  if (second && names.includes(second, 2)) return authors === 2 ? 3 : 2.5;
  if (/\bet al|colleagues|workers/.test(names)) return authors > 2 ? 2 : 0;
  return authors <= 1 ? 1 : 0;
}
