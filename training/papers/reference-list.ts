import type { Reference } from "../../src/scholarly/record.ts";
import type { BibliographyStyle } from "./bibliography.ts";
import type { CitedWork } from "./draft.ts";
import { styledTex, unstyled } from "./latex.ts";

/** A stretch of a call-out. One with `references` is a citation, and one without is its punctuation. */
export interface CallOut {
  text: string;
  references?: number[];
}

/** The works of a draft as one style lists and cites them. */
export class ReferenceList {
  readonly references: Reference[] = [];
  readonly #entries: string[] = [];
  /** For each work of the draft, its place in the list. */
  readonly #places: number[];

  constructor(
    works: readonly CitedWork[],
    readonly style: BibliographyStyle,
    dashes: boolean,
  ) {
    const key = ({ authors, year }: CitedWork): string => `${authors!.map(({ family }) => family).join(" ")} ${year}`;
    const listed = style.sorted ? works.toSorted((a, b) => key(a).localeCompare(key(b), "en")) : works;
    this.#places = works.map((work) => listed.indexOf(work));
    listed.forEach((work, index) => {
      const authors = work.authors!.map(({ given, family }) => ({ given: style.given(given!), family }));
      const printed = { ...work, authors };
      for (const field of style.omits?.(work) ?? []) delete printed[field];
      const isRepeat = dashes && listed[index - 1]?.authors === work.authors;
      const entry = style.entry(isRepeat ? "———" : style.names(authors), printed);
      this.#entries.push(entry);
      this.references.push({ ...printed, label: style.label && `${index + 1}`, text: unstyled(entry) });
    });
  }

  callOut(works: readonly number[]): CallOut[] {
    const places = works.map((work) => this.#places[work]!).sort((a, b) => a - b);
    if (!this.style.label) {
      const parts = places.map((place) => ({ text: this.#authorAndYear(place), references: [place] }));
      return [...parts.flatMap((part, index) => [{ text: index > 0 ? "; " : " (" }, part]), { text: ")" }];
    }
    const isRange = places.length > 2 && places.at(-1)! - places[0]! === places.length - 1;
    const numbers = places.map((place) => place + 1);
    const text = isRange ? `${numbers[0]}–${numbers.at(-1)}` : numbers.join(this.style.superscript ? "," : ", ");
    return this.style.superscript
      ? [{ text, references: places }]
      : [{ text: " " }, { text: `[${text}]`, references: places }];
  }

  latex(): string {
    const { label } = this.style;
    const shape = label
      ? "\\leftmargin 2.2em \\labelwidth 1.8em \\labelsep .4em \\itemindent 0pt"
      : "\\leftmargin 1.2em \\labelwidth 0pt \\labelsep 0pt \\itemindent -1.2em";
    const items = this.#entries.map(
      (entry, index) => `\\item[{${label?.replace("#", `${index + 1}`) ?? ""}}] ${styledTex(entry)}`,
    );
    return `\\begin{list}{}{${shape} \\itemsep 0pt \\parsep 1pt}\\sloppy\\frenchspacing\n${items.join("\n")}\n\\end{list}`;
  }

  #authorAndYear(place: number): string {
    const { authors, year } = this.references[place]!;
    const [first, second, third] = authors!.map(({ family }) => family);
    return `${first}${third ? " et al." : second ? ` and ${second}` : ""}, ${year}`;
  }
}
