// Invented sites that are edited by hand: now and then a page or an item departs from the site's style.
import { bytesSource, type RecordObject } from "../../src/index.ts";
import type { LabelledPage, Site } from "../corpora.ts";
import { Random } from "../random.ts";
import * as words from "../words.ts";

type Text = (random: Random) => string;

interface Field {
  /** Without one, it is a line that no record has. */
  readonly key?: string;
  /** The wordings of its label. */
  readonly labels: string;
  readonly text: Text;
  /** The key and the text of a second value that shares the line. */
  readonly second?: readonly [key: string, text: Text];
}

/** The chance of each departure. */
const IRREGULARITY = 0.12;

const date: Text = (random) => words.date(random);
const time: Text = (random) => words.clock24(words.slot(random)[0]);
const code: Text = (random) => random.hash().toUpperCase();
const institution: Text = (random) =>
  random.chance(0.2)
    ? code(random).replace(/\d/g, "I").slice(0, 4)
    : words.institution(random) + (random.chance(0.15) ? `, ${words.city(random)}` : "");

const SUBJECTS: readonly { heading: string; title: Text; prose: string; fields: readonly Field[] }[] = [
  {
    heading: "title",
    title: words.title,
    prose: "abstract",
    fields: [
      {
        key: "speaker",
        labels: "Speaker|Presenter|Who|Lecturer|Guest",
        text: words.person,
        second: ["affiliation", institution],
      },
      { key: "date", labels: "Date|When|Day|Datum", text: date },
      { key: "beginTime", labels: "Time|Starts|Begins|At", text: time },
      { key: "location", labels: "Room|Venue|Where|Location|Place", text: words.room },
    ],
  },
  {
    heading: "name",
    title: words.product,
    prose: "description",
    fields: [
      { key: "price", labels: "Price|Our price|Cost|Now", text: (random) => words.price(random) },
      { key: "sku", labels: "SKU|Item SKU|Code|Article", text: code },
      { key: "maker", labels: "Maker|Made by|Maker's name", text: institution, second: ["city", words.city] },
      { key: "released", labels: "Released|Release date|Since", text: date },
    ],
  },
  {
    heading: "title",
    title: words.title,
    prose: "summary",
    fields: [
      { key: "author", labels: "Author|Authors|By|Written by", text: words.person, second: ["employer", institution] },
      { key: "email", labels: "Email|E-mail|Write to", text: words.email },
      { key: "place", labels: "Place|Location|Town|Where", text: words.city },
      { key: "deadline", labels: "Deadline|Closing date|Final deadline", text: date },
    ],
  },
];

const OTHER_LINES: readonly Field[] = [
  { labels: "Host|Contact|Chair|Editor|Reviewed by", text: words.person },
  { labels: "Posted|Updated|Next|Register by", text: date },
  { labels: "Note|Please note|Remark", text: words.sentence },
  { labels: "Shipping|Fee|Was", text: (random) => words.price(random) },
  { labels: "Doors open|Coffee|Special time", text: time },
  { labels: "Sponsor|Partner|Dinner", text: institution },
];

/** The markup of a field, from its label, its value and its class. */
const LINES: readonly ((label: string, value: string, name: string) => string)[] = [
  (label, value) => `<p><b>${label}:</b> ${value}</p>`,
  (label, value) => `${label}: ${value}<br>`,
  (label, value) => `<dl><dt>${label}</dt><dd>${value}</dd></dl>`,
  (label, value) => `<table><tr><th>${label}</th><td>${value}</td></tr></table>`,
  (label, value, name) => `<div class="${name}"><span class="key">${label}:</span> <span>${value}</span></div>`,
  (label, value) => `<div><strong>${label}</strong>: ${value}</div>`,
  (_, value, name) => `<div class="${name}">${value}</div>`,
  (_, value) => `<p>${value}</p>`,
];
const JOINERS = ["* (*)", "*, *", "* - *", "* – *", "* | *", "* / *", "*; *", "* [*]", "*, <i>*</i>", "<a>*</a> (*)"];
const REMARKS = [" (slides)", " [<a>PDF</a>]", " <a>video</a>", " (cancelled)", " <em>NEW</em>", " (note the change)"];
const PLACEHOLDERS = ["TBA", "To be announced", "n/a", "-", "See below", "Not yet known"];

/** The markup of running text, from its paragraphs and a sentence that is no part of it. */
const PROSE: readonly ((paragraphs: string, other: string) => string)[] = [
  (paragraphs) => `<div class="text"><p>${paragraphs}</p></div>`,
  (paragraphs) => `<h4>About</h4><p>${paragraphs}</p>`,
  (paragraphs) => `<p>${paragraphs}</p>`,
  (paragraphs) => `<p><b>Summary:</b> ${paragraphs}</p>`,
  (paragraphs, other) => `<h4>Summary</h4><p>${paragraphs}</p><h4>Background</h4><p>${other}</p>`,
  (paragraphs, other) => `<p>${paragraphs}</p><p class="note">${other}</p>`,
];
const NO_ENTRIES = ["No seminar", "Coffee break", "Holiday", "Lunch", "Closed this week", "More to follow"];

type Entry = { html: string; record: RecordObject };
/** Whether a page departs from the site's style in one respect. `weight` makes that more or less likely. */
type Departs = (weight?: number) => boolean;

/** The style of one site, and its entries. */
class Editor {
  readonly subject: (typeof SUBJECTS)[number];
  private readonly fields: readonly (Field & { readonly label: string })[];
  private readonly usual;

  constructor(style: Random, seed: number) {
    this.subject = SUBJECTS[Math.max(0, (seed % 5) - 2)]!;
    const fields = style.shuffle([...style.some(this.subject.fields, 2, 4), ...style.some(OTHER_LINES, 0, 1)]);
    this.fields = fields.map((field) => ({ ...field, label: style.pick(field.labels.split("|")) }));
    this.usual = {
      line: style.pick(LINES),
      joiner: style.pick(JOINERS),
      heading: style.pick(["h2", "h3"]),
      prose: style.maybe(style.pick(PROSE), 0.7),
      hasSecond: style.chance(0.8),
      namesClasses: style.chance(0.4),
    };
  }

  entry(random: Random, departs: Departs): Entry {
    const { subject, usual } = this;
    const [isReworded, isRestyled] = [departs(), departs(0.7)];
    const markup = isRestyled ? random.pick(LINES) : usual.line;
    const values = this.fields.map((field) => this.value(field, random, departs));
    const lines = this.fields.map(({ key, label, labels }, at) => {
      const name = usual.namesClasses && key ? key : `f${"abcdef"[at]}`;
      const wording = isReworded || departs(0.3) ? random.pick(labels.split("|")) : label;
      return values[at]!.html && markup(wording, values[at]!.html, isRestyled ? "row" : name);
    });
    const other = random.pick(OTHER_LINES);
    const extra = markup(random.pick(other.labels.split("|")), other.text(random), "extra");
    if (departs(1.5)) lines.splice(random.int(0, lines.length), 0, extra);
    const [title, prose] = [subject.title(random), this.prose(random, departs)];
    const heading = isRestyled ? random.pick(["h1", "h2", "h3"]) : usual.heading;
    const remark = departs(0.5) ? random.pick(REMARKS) : "";
    const body = (departs(0.5) ? random.shuffle(lines) : lines).join("\n");
    return {
      html: `<div class="entry"><${heading}>${title}${remark}</${heading}>\n${body}${prose.html}</div>`,
      record: Object.assign({ [subject.heading]: title }, ...values.map(({ record }) => record), prose.record),
    };
  }

  /** What stands in a list in place of an entry. */
  gap(random: Random): string {
    const { line, heading } = this.usual;
    const dated = this.fields.filter(({ text }) => text === date || text === time);
    const lines = dated.map(({ key = "extra", label, text }) => line(label, text(random), key));
    return `<div class="entry"><${heading}>${random.pick(NO_ENTRIES)}</${heading}>${lines.join("\n")}</div>`;
  }

  private value({ key, text, second }: Field, random: Random, departs: Departs): Entry {
    if (departs(0.7)) return { html: random.chance(0.3) ? random.pick(PLACEHOLDERS) : "", record: {} };
    const [first, remark] = [text(random), departs(0.2) ? random.pick(REMARKS) : ""];
    const other = second && this.usual.hasSecond && !departs(0.7) ? second[1](random) : undefined;
    const joiner = departs(2.5) ? random.pick(JOINERS) : this.usual.joiner;
    const html = (other ? joiner.replace("*", first).replace("*", other) : first) + remark;
    const parts = other ? { [second![0]]: other } : {};
    if (!key) return { html, record: {} };
    return { html, record: key === "speaker" ? { speaker: [{ name: first, ...parts }] } : { [key]: first, ...parts } };
  }

  private prose(random: Random, departs: Departs): Entry {
    if (!this.usual.prose || departs(0.5)) return { html: "", record: {} };
    const paragraphs = random.list(1, departs(4) ? 4 : 1, () => words.paragraph(random));
    const html = this.usual.prose(paragraphs.join("</p>\n<p>"), words.paragraph(random));
    return { html, record: { [this.subject.prose]: paragraphs.join(" ") } };
  }
}

/** The first pages keep to the site's style. */
export function inventedSite(seed: number, count: number): Site {
  const style = new Random("judge", seed);
  const editor = new Editor(style, seed);
  const [isTalks, isList] = [editor.subject === SUBJECTS[0], style.chance(0.3)];
  const menu = style.chance(0.7) ? `<div class="menu"><a href="/">Home</a> <a href="/all">Archive</a></div>` : "";
  const foot = style.chance(0.7) ? `<div class="foot">${words.institution(style)}</div>` : "";
  const page = (number: number): LabelledPage => {
    const random = new Random(`judge/${seed}`, number);
    const departs: Departs = (weight = 1) => number >= (isList ? 1 : 3) && random.chance(weight * IRREGULARITY);
    const entries = random.list(isList ? 4 : 1, isList ? 6 : 1, () => editor.entry(random, departs));
    const main = entries.map(({ html }) => (isList && departs() ? html + editor.gap(random) : html)).join("\n");
    const records = entries.map(({ record }) => record);
    return {
      source: bytesSource(`<html><body>${menu}<div class="main">${main}</div>${foot}</body></html>`, `${number}.html`),
      record: isList ? { [isTalks ? "talk" : "item"]: records } : records[0]!,
    };
  };
  const pages = Array.from({ length: isList ? Math.ceil(count / 4) : count }, (_, number) => page(number));
  return { name: `invented-${seed}`, isTalks, pages };
}
