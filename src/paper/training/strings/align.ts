import type { PersonName } from "../../../scholarly/record.ts";
import { monthNumber } from "../../../text/calendar-names.ts";
import { anyOf } from "../../../text/patterns.ts";
import { findLinks } from "../../strings/links.ts";
import { Pause, Shape, type Token, tokenise } from "../../strings/tokens.ts";
import { foldText } from "../../zones/text.ts";
import type { KnownReference } from "./jats-references.ts";
import type { LabelledSpan, LabelledString } from "./sample.ts";

/** From one word up to but not including another. */
type TokenRange = readonly [number, number];

const CUE =
  /^(?:in|pp?|pages?|vol|volume|v|n|no|issue|eds?|editors?|edited|by|doi|crossref|pii|pubmed|medline|article|id|url|and|abstract|publisher|free|full|text)$/;
const REMARK_WORDS = anyOf(
  "available|accessed|retrieved|cited|last|internet|online|epub|pmid|pmcid|isbn|published|updated",
  "suppl|supplement|pt|discussion|quiz|press|review|chapter|edn|edition|phd|ph|thesis|dissertation",
  "master|version|preprint|acesso|disponivel|citado",
);
const REMARK = new RegExp(`^${REMARK_WORDS}$`);
const COUNT = /^\d+ ?(?:(?:st|nd|rd|th) ed|pages|pp?\b)/i;

/** No one value counts for more letters than this, and a match needs more. */
const [MOST_LETTERS_A_VALUE, FEWEST_LETTERS] = [10, 12];

/** Tells which of a paper's known references a printed one is. */
export function referenceMatcher(known: readonly KnownReference[]): (text: string) => KnownReference | undefined {
  const clues = known.map(({ authors, values: { title, date, volume, issue, firstPage } }) =>
    [authors[0]?.family ?? "", title, title.slice(0, 25), date, volume + issue, firstPage].map(foldText),
  );
  return (text) => {
    const printed = foldText(text);
    const scores = clues.map((own) =>
      own.reduce((sum, clue) => sum + (printed.includes(clue) ? Math.min(clue.length, MOST_LETTERS_A_VALUE) : 0), 0),
    );
    const best = Math.max(...scores);
    return best >= FEWEST_LETTERS ? known[scores.indexOf(best)] : undefined;
  };
}

/** Labels a printed reference by its publisher's values. Returns nothing unless they account for every word. */
export function alignReference(text: string, { authors, editors, values }: KnownReference): LabelledString | undefined {
  const printed = new ReferenceTokens(text);
  const title = printed.claim("title", printed.find(values.title) ?? printed.findByEnds(values.title));
  printed.claim("author", printed.findPeople(authors));
  const label = values.book ? "book" : "journal";
  const name = values.book || values.journal;
  const source = printed.claim(
    label,
    printed.find(name) ?? printed.findByEnds(name) ?? printed.findAbbreviated(name, title?.[1]),
  );
  printed.claim("editor", printed.findPeople(editors));
  printed.claim("publisher", printed.find(values.publisher));
  printed.claim("place", printed.find(values.place));
  // Some journals number their volumes by the year.
  const yearFirst = !text.includes(`vol. ${values.date}`);
  const earlyDate = yearFirst && printed.claim("date", printed.withMonth(printed.find(values.date)));
  const volume = printed.claim("volume", printed.find(values.volume, source?.[1]));
  const date = earlyDate || printed.claim("date", printed.withMonth(printed.find(values.date)));
  printed.claim("issue", printed.findIssue(values.issue, volume?.[1] ?? source?.[1]));
  printed.claim("pages", printed.findPages(values.firstPage, volume?.[1]));
  const isWhole = (title || source) && (date || !values.date) && printed.claimRemarks();
  return isWhole ? { text, spans: printed.spans.sort((a, b) => a.start - b.start) } : undefined;
}

class ReferenceTokens {
  readonly spans: LabelledSpan[] = [];
  readonly #words: Token[];
  readonly #forms: string[];
  readonly #free: boolean[];

  constructor(private readonly text: string) {
    this.#words = tokenise(text, findLinks(text)).slice(0, -1);
    this.#forms = this.#words.map(({ start, end }) => foldText(text.slice(start, end)));
    this.#free = this.#words.map(({ shape }) => shape !== Shape.link);
  }

  claim(label: string, run: TokenRange | undefined): TokenRange | undefined {
    if (!run || this.#free.slice(...run).includes(false)) return undefined;
    this.#free.fill(false, ...run);
    this.spans.push({ label, start: this.#words[run[0]]!.start, end: this.#words[run[1] - 1]!.end });
    return run;
  }

  find(value: string, from = 0): TokenRange | undefined {
    const wanted = foldText(value);
    for (let first = from; wanted && first < this.#forms.length; first++) {
      let length = 0;
      for (let at = first; this.#free[at] && wanted.startsWith(this.#forms[at]!, length); at++) {
        length += this.#forms[at]!.length;
        if (length === wanted.length) return [first, at + 1];
      }
    }
    return undefined;
  }

  /** A long value that is printed a little differently in its middle. */
  findByEnds(value: string): TokenRange | undefined {
    const words = value.split(" ");
    const head = words.length >= 6 ? this.find(words.slice(0, 2).join("")) : undefined;
    const tail = head && this.find(words.slice(-2).join(""), head[0] + words.length - 4);
    return tail ? [head[0], tail[1]] : undefined;
  }

  /** The words between a title and the numbers, if they start as the journal's name does. */
  findAbbreviated(name: string, from: number | undefined): TokenRange | undefined {
    if (from === undefined || foldText(name.replace(/^the /i, ""))[0] !== this.#forms[from]?.[0]) return undefined;
    let end = from;
    while (this.#free[end] && !this.#isNumber(end) && !/^(?:vol|v|pp)$/.test(this.#forms[end]!)) end++;
    return end > from && end - from <= 8 && this.#isNumber(end) ? [from, end] : undefined;
  }

  findPeople(people: readonly PersonName[]): TokenRange | undefined {
    let run: TokenRange | undefined;
    for (const person of people) {
      const family = this.find(person.family, run?.[1]);
      if (!family || (run && family[0] > run[1] + 6)) continue;
      run = [run?.[0] ?? family[0], family[1]];
    }
    if (!run) return undefined;
    const names = new Set(people.flatMap(({ given = "" }) => [given, ...given.split(/[ .-]/)].map(foldText)));
    const belongs = (at: number): boolean =>
      Boolean(this.#free[at]) &&
      (names.has(this.#forms[at]!) ||
        this.#words[at]!.shape <= Shape.initials ||
        /^(?:et|al|jr|sr|others)$/.test(this.#forms[at]!));
    let [first, end] = run;
    while (belongs(first - 1)) first--;
    // In "Byron A. J Biol Chem" the J is no initial.
    while (
      belongs(end) &&
      !(
        this.#words[end]!.pause === Pause.stop &&
        this.#words[end + 1]?.pause === Pause.none &&
        this.#forms[end] !== "et"
      )
    )
      end++;
    return [first, end];
  }

  withMonth(year: TokenRange | undefined): TokenRange | undefined {
    if (!year) return undefined;
    let [first, end] = year;
    if (this.#words[end]?.shape === Shape.letter && this.#gapBefore(end) === "") end++;
    while (this.#free[first - 1] && monthNumber(this.#forms[first - 1]!)) first--;
    while (this.#free[end] && monthNumber(this.#forms[end]!)) end++;
    if (end > year[1] && this.#isNumber(end) && this.#gapBefore(end) === " " && /^[;)]/.test(this.#gapBefore(end + 1)))
      end++;
    return [first, end];
  }

  /** Publishers often leave out an issue that the page prints in brackets. */
  findIssue(issue: string, from: number | undefined): TokenRange | undefined {
    if (from === undefined) return undefined;
    const known = this.find(issue, from);
    if (known && known[0] <= from + 1) return known;
    if (this.#gapBefore(from).trim() !== "(" || this.#words[from]?.shape === Shape.year) return undefined;
    const length = [1, 2, 3, 4].find((count) => this.#gapBefore(from + count).startsWith(")"));
    return length && from + length <= this.#words.length ? [from, from + length] : undefined;
  }

  findPages(firstPage: string, from: number | undefined): TokenRange | undefined {
    const run = this.find(firstPage, from);
    if (!run || !/^ ?[-‐-―−] ?$/.test(this.#gapBefore(run[1])) || run[1] === this.#words.length) return run;
    let end = run[1] + 1;
    while (end < this.#words.length && this.#gapBefore(end) === "") end++;
    return [run[0], end];
  }

  /** Labels what is left as notes, such as "Accessed 3 May 2020". Says whether that was all. */
  claimRemarks(): boolean {
    for (let at = 0; at < this.#forms.length; at++) {
      if (!this.#free[at] || CUE.test(this.#forms[at]!)) continue;
      if (!REMARK.test(this.#forms[at]!) && !COUNT.test(this.text.slice(this.#words[at]!.start))) return false;
      let end = at;
      while (this.#free[end]) end++;
      if (end - at > 9) return false;
      this.claim("note", [at, end]);
    }
    return true;
  }

  #isNumber(at: number): boolean {
    return at < this.#words.length && this.#words[at]!.shape >= Shape.year;
  }

  #gapBefore(at: number): string {
    return this.text.slice(this.#words[at - 1]?.end, this.#words[at]?.start);
  }
}
