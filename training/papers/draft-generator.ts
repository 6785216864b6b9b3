import { capitalise } from "../../src/ontology/names.ts";
import type { Affiliation, Author, PaperDate, PersonName } from "../../src/scholarly/record.ts";
import type { Random } from "../random.ts";
import type { Block, CitedWork, Draft, DraftHeader, DraftSection, Piece } from "./draft.ts";
import * as words from "./words.ts";

const SMALL_WORD = /^(a|an|and|at|by|for|from|in|of|on|the|with)$/;

/** Makes up the content of papers. */
export class DraftGenerator {
  constructor(private readonly random: Random) {}

  /** `size` is the number of sections. */
  draft(size: number, year = this.random.int(2008, 2025), alsoCited: readonly CitedWork[] = []): Draft {
    const { random } = this;
    const header = this.#header(year);
    const works = [...this.works(random.int(3 * size, 7 * size), year), ...alsoCited];
    const headings = ["Introduction", ...random.some(words.HEADINGS, size - 2, size - 2), "Conclusion"];
    const body = headings.map((heading, index) => this.#section(heading, works.length, index > 0 && index < size - 1));
    return {
      header,
      firstPage: random.int(1, 900),
      proceedings: this.#proceedings(),
      body: [{ blocks: [this.#paragraph(works.length)] }, ...body],
      appendix: this.#section(random.pick(["Appendix", "Appendix: Further Results"]), works.length, false),
      works,
    };
  }

  /** Some neighbours have the same authors, so that a dash can stand for them. */
  works(count: number, before: number): CitedWork[] {
    const works: CitedWork[] = [];
    while (works.length < count) {
      const work = this.#work(before - this.random.int(1, 30));
      const last = works.at(-1);
      const sameAuthors = last &&
        (works.length === 3 || this.random.chance(0.1)) && { authors: last.authors, year: `${Number(last.year) - 1}` };
      works.push({ ...work, ...sameAuthors });
    }
    return works;
  }

  prose(least: number, most: number): string {
    return this.random.list(least, most, () => `${this.#fill(words.SENTENCES)}.`).join(" ");
  }

  #header(year: number): DraftHeader {
    const { random } = this;
    const affiliations = random.list(1, 3, () => this.#affiliation());
    const authors = random.list(affiliations.length, 5, (index) => this.#author(index, affiliations.length));
    const { language, title, sentences, keywords } = random.pick(words.LANGUAGES);
    const terms = [...words.SLOTS.thing!, ...words.SLOTS.method!, ...words.SLOTS.task!];
    return {
      title: random.chance(0.6) ? titleCase(this.#fill(words.TITLES)) : this.#fill(words.TITLES),
      authors,
      affiliations,
      abstract: this.prose(4, 9),
      keywords: random.some(terms, 3, 6),
      translations: [
        { language, title, abstract: random.shuffle(sentences).join(" "), keywords: random.some(keywords, 3, 4) },
      ],
      journal: this.#named(words.JOURNALS),
      year: `${year}`,
      volume: `${random.int(2, 120)}`,
      issue: `${random.int(1, 12)}`,
      doi: this.#doi(year),
      arxiv: this.#arxiv(year),
      type: random.pick(["Research Article", "Original Paper", "Review"]),
      licence: "https://creativecommons.org/licenses/by/4.0/",
      received: this.#date(year - 1, 1, 12),
      accepted: this.#date(year, 1, 5),
      published: this.#date(year, 6, 12),
    };
  }

  #author(index: number, affiliations: number): Author {
    const { random } = this;
    const name = this.#name();
    const user = `${name.given![0]}.${name.family}`.normalize("NFD").toLowerCase();
    const email = `${user.replace(/[^a-z.]/g, "").replace(/^\./, "")}@${random.pick(["", "cs.", "mail."])}example.org`;
    const own = [index % affiliations, ...(random.chance(0.2) ? [random.int(0, affiliations - 1)] : [])];
    return { ...name, email, orcid: this.#orcid(), affiliations: [...new Set(own)].sort() };
  }

  /** From a block that ORCID does not assign, with a right check digit. */
  #orcid(): string {
    const digits = `00000000${this.random.int(1_000_000, 9_999_999)}`;
    const sum = [...digits].reduce((total, digit) => ((total + Number(digit)) * 2) % 11, 0);
    return `${digits}${"0123456789X"[(12 - sum) % 11]}`.replace(/(.{4})(?=.)/g, "$1-");
  }

  #affiliation(): Affiliation {
    const { random } = this;
    const [city, postcode, country] = random.pick(words.PLACES) as [string, string, string];
    const department = random.chance(0.8) ? [this.#named(words.DEPARTMENTS)] : [];
    const institution = random.pick(words.INSTITUTIONS).replace("#", city);
    const address = random.chance(0.5) ? [postcode] : [];
    const text = [...department, institution, [city, ...address].join(" "), country].join(", ");
    return { text, department, institution: [institution], city: [city], address, country: [country] };
  }

  #work(year: number): CitedWork {
    const { random } = this;
    const first = random.int(1, 1500);
    const pages = `${first}-${first + random.int(3, 30)}`;
    const work = { authors: random.list(1, 4, () => this.#name()), title: this.#fill(words.TITLES), year: `${year}` };
    const imprint = { publisher: random.pick(words.PUBLISHERS), place: random.pick(words.PLACES)[0] };
    const draw = random.int(1, 20);
    if (draw <= 2) return { ...work, kind: "book", title: titleCase(work.title), ...imprint };
    if (draw <= 7) return { ...work, kind: "conference-paper", source: this.#proceedings(), pages };
    if (draw === 8 && year > 2007) return { ...work, kind: "preprint", arxiv: this.#arxiv(year) };
    const [volume, issue] = [`${random.int(1, 90)}`, random.maybe(`${random.int(1, 12)}`)];
    const doi = random.maybe(this.#doi(year), 0.3);
    return { ...work, kind: "article", source: this.#named(words.JOURNALS), volume, issue, pages, doi };
  }

  #section(heading: string, works: number, isRich: boolean): DraftSection {
    const { random } = this;
    const blocks = random.list(1, 3, () => this.#paragraph(works));
    if (!isRich) return { heading, blocks };
    if (random.chance(0.8)) blocks.splice(1, 0, random.chance(0.5) ? this.#figure() : this.#table());
    const part = (): DraftSection => this.#section(this.#fill(words.SUBHEADINGS), works, false);
    return { heading, blocks, sections: random.chance(0.5) ? random.list(2, 3, part) : [] };
  }

  #paragraph(works: number): Block {
    const { random } = this;
    const sentence = (index: number): Piece[] => {
      const first = random.int(0, works - 1);
      const cite = random.pick([[first], [first], [first, random.int(0, works - 1)], [first, first + 1, first + 2]]);
      return [
        `${index > 0 ? " " : ""}${this.#fill(words.SENTENCES)}`,
        ...(random.chance(0.3) ? [{ cite: [...new Set(cite)].filter((work) => work < works) }] : []),
        ".",
        ...(random.chance(0.025) ? [{ footnote: this.prose(1, 2) }] : []),
      ];
    };
    return { paragraph: random.list(3, 8, sentence).flat() };
  }

  #figure(): Block {
    const bars = this.random.list(4, 7, () => this.random.int(10, 60));
    return { figure: this.#caption(), bars, axis: this.#fill(["{measure}"]) };
  }

  #table(): Block {
    const { random } = this;
    const row = (): string[] => [this.#fill(["{method}"]), ...random.list(2, 2, () => `${random.int(10, 999) / 10}`)];
    const head = ["Method", this.#fill(["{measure}"]), this.#fill(["{measure}"])];
    return { table: this.#caption(), rows: [head, ...random.list(3, 6, row)] };
  }

  #caption(): string {
    return `${this.#fill(["The {measure} of {method} on {quality} {thing}"])}. ${this.prose(0, 1)}`.trim();
  }

  #name(): PersonName {
    return { given: this.random.pick(words.GIVEN_NAMES), family: this.random.pick(words.FAMILY_NAMES) };
  }

  #named(patterns: readonly string[]): string {
    return this.random.pick(patterns).replace("#", this.random.pick(words.FIELDS));
  }

  #proceedings(): string {
    return `Proceedings of the ${this.random.int(4, 20)}th ${this.#named(words.MEETINGS)}`;
  }

  /** 10.5555 is the prefix that Crossref keeps for examples. */
  #doi(year: number): string {
    return `10.5555/${this.random.hash().slice(0, 4)}.${year}.${this.random.int(1000, 99999)}`;
  }

  #arxiv(year: number): string {
    return `${`${year}`.slice(2)}0${this.random.int(1, 9)}.${this.random.int(90000, 99999)}`;
  }

  #date(year: number, firstMonth: number, lastMonth: number): PaperDate {
    const [month, day] = [this.random.int(firstMonth, lastMonth), this.random.int(1, 28)];
    const iso = new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
    return { text: `${day} ${words.MONTHS[month - 1]} ${year}`, iso };
  }

  #fill(patterns: readonly string[]): string {
    const { random } = this;
    const word = (_: string, slot: string): string =>
      slot === "number" ? `${random.int(3, 64)}` : random.pick(words.SLOTS[slot]!);
    return capitalise(random.pick(patterns).replace(/\{(\w+)\}/g, word));
  }
}

function titleCase(text: string): string {
  return text.replace(/[\p{L}]+/gu, (word) => (SMALL_WORD.test(word) ? word : capitalise(word)));
}
