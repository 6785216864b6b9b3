import type { Dimension } from "./dimension.ts";
import { type Files, repeat } from "./run.ts";

const NAMES = ["Ada Byron", "Wen Xu", "Noor Haddadin", "Tom Kay", "Eva Lindqvist"];
const SENTENCE = "Tea &amp; biscuits are served at 4:30, in the hall.\n";
const LEARN = "learn examples.jsonl --unlabelled other.html --output rules.json";
/** Under the default memory limit a large page gets a process of its own, which would go unmeasured. */
const EXTRACT = "extract other.html --rules rules.json --provenance --memory-megabytes 4096";
const MARK_UP = "extract other.html --rules rules.json --format rdfa";
const WITHOUT_RULES = "extract other.html --ontology talk --format jsonl";

interface Example {
  readonly html: string;
  readonly record: object;
}

function talk(day: number, filler = "", abstract = `We count to ${day}.`): Example {
  const [title, date, speaker] = [`On the number ${day}`, `${1 + (day % 28)} June 2024`, NAMES[day % NAMES.length]];
  const facts = `<p>Date: ${date}</p><p>Speaker: <b>${speaker}</b></p><div class="abstract">${abstract}</div>`;
  return {
    html: `<html><body><h1>${title}</h1>${filler}${facts}</body></html>`,
    record: { title, date, speaker, abstract: abstract.replaceAll("&amp;", "&") },
  };
}

function timetable(day: number, rows: number, labelled: number): Example {
  const talks = Array.from({ length: rows }, (_, row) => ({
    title: `On the number ${row} of day ${day}`,
    speaker: NAMES[(row + day) % NAMES.length],
    time: `${9 + (row % 9)}:30`,
  }));
  const cells = talks.map(({ title, speaker, time }) => `<tr><td>${time}<td><a href="#">${title}</a><td>${speaker}`);
  return { html: `<h1>Programme</h1><table>${cells.join("\n")}</table>`, record: { talk: talks.slice(0, labelled) } };
}

/** Every row takes its date from under the table. */
function datedAtTheFoot(day: number, rows: number): Example {
  const { html, record } = timetable(day, rows, 4);
  const date = `${day} June 2024`;
  const talk = (record as { talk: object[] }).talk.map((row) => ({ ...row, date }));
  return { html: `${html}<p>Date: ${date}</p>`, record: { talk } };
}

function plainList(day: number, count: number): Example {
  const talks = Array.from({ length: count }, (_, at) => ({ title: `On ${at} of ${day}`, host: NAMES[at % 5] }));
  const entries = talks.map(({ title, host }) => `<h3>${title}</h3>Host: ${host}<br>${SENTENCE}`);
  return { html: entries.join(""), record: { talk: talks.slice(0, 4) } };
}

function signedBy(day: number, count: number, labelled: number): Example {
  const names = Array.from({ length: count }, (_, index) => NAMES[(index + day) % NAMES.length]!);
  return {
    html: `<h1>Letter ${day}</h1><p>Signed: ${names.join(", ")}</p>`,
    record: { name: names.slice(0, labelled) },
  };
}

function specifications(day: number, count: number): Example {
  const fields = Array.from({ length: count }, (_, index) => [`field${index}`, `Grade ${day}x${index}y`]);
  const rows = fields.map(([key, value]) => `<tr><th>${key}</th><td>${value}</td></tr>`);
  return { html: `<table>${rows.join("")}</table>`, record: Object.fromEntries(fields) };
}

/** Labelled pages, and one other. */
function site(page: (day: number) => Example, examples = 2): Files {
  const pages = Array.from({ length: examples }, (_, index) => page(index + 1));
  return {
    ...Object.fromEntries(pages.map(({ html }, index) => [`${index}.html`, html])),
    "examples.jsonl": repeat(examples, (at) => JSON.stringify({ page: `${at}.html`, record: pages[at]!.record }), "\n"),
    "other.html": page(examples + 1).html,
  };
}

function labelledInPlace(rows: number): Files {
  const row = (index: number): string =>
    `<li><b><<Talk:Title>>On the number ${index}<</Talk:Title>></b> <i><<Talk:Host>>${NAMES[index % 5]}<</Talk:Host>></i>`;
  const html = `<ul>${repeat(rows, (index) => `<<Talk>>${row(index)}<</Talk>></li>\n`)}</ul>`;
  return { "labelled.html": html };
}

const padded = (name: string, size: number, filler: (size: number) => string): Dimension => ({
  name,
  size,
  files: (count) => site((day) => talk(day, filler(count))),
  commands: [LEARN, EXTRACT],
});

const story = (index: number): string =>
  `<div class="story"><a href="/news/${index}">Story ${index}</a><p>${SENTENCE}</p></div>`;

function ontology(classes: number): Files {
  const prefixes = "@prefix : <https://example.org/o#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n";
  const terms = (index: number): string =>
    `:C${index} a rdfs:Class ; rdfs:subClassOf :C${Math.floor(index / 4)} .\n` +
    `:p${index} rdfs:domain :C${index} ; rdfs:range ${index % 3 ? "rdfs:Literal" : `:C${(index * 7) % classes}`} .\n`;
  return { "large.ttl": prefixes + repeat(classes, terms) };
}

export const PAGE_DIMENSIONS: readonly Dimension[] = [
  padded("stories on a page, 120 bytes each", 13_000, (count) => repeat(count, story)),
  padded("sentences in one run of text", 4000, (count) => `<p>${SENTENCE.repeat(count)}</p>`),
  padded("inline tags in one line", 4000, (count) => `<p>${"<i>and</i> so on, ".repeat(count)}</p>`),
  padded("letters in one word", 50_000, (count) => `<p>${"Ab3".repeat(count / 3)}</p>`),
  padded("nested elements", 5000, (count) => "<div><span>deeper ".repeat(count / 2)),
  padded("attributes of one tag", 5000, (count) => `<div ${repeat(count, (index) => `data-a${index}="v" `)}>`),
  padded("classes of one tag", 2000, (count) => `<div class="${repeat(count, (index) => `c${index} `)}">`),
  padded("bytes of an embedded image", 1_000_000, (count) => `<img src="data:image/png;base64,${"A".repeat(count)}">`),
  { ...padded("stories on a page of free text", 800, (count) => repeat(count, story)), commands: [WITHOUT_RULES] },
  {
    name: "rows of a list in free text",
    size: 1000,
    files: (count) => site((day) => timetable(day, count, 4)),
    commands: [WITHOUT_RULES],
  },
  {
    name: "sentences in one value",
    size: 2000,
    files: (count) => site((day) => talk(day, "", `We count to ${day}. ${SENTENCE.repeat(count)}`)),
    commands: [LEARN, EXTRACT, MARK_UP],
  },
  {
    name: "rows of a list",
    size: 2000,
    files: (count) => site((day) => timetable(day, count, 4)),
    commands: [LEARN, EXTRACT, MARK_UP],
  },
  {
    name: "rows that share a value",
    size: 2000,
    files: (count) => ({ ...site((day) => datedAtTheFoot(day, 9)), "long.html": datedAtTheFoot(9, count).html }),
    commands: [LEARN, "extract long.html --rules rules.json"],
  },
  {
    name: "items with no element of their own",
    size: 2000,
    files: (count) => site((day) => plainList(day, count)),
    commands: [LEARN, MARK_UP],
  },
  {
    name: "unlabelled pages of 2 MB",
    size: 6,
    files: (count) => {
      const pages = Array.from({ length: count }, (_, day) => [
        `site/${day}.html`,
        talk(day, repeat(17_000, story)).html,
      ]);
      return { ...site(talk), ...Object.fromEntries(pages) };
    },
    commands: ["learn examples.jsonl --unlabelled site --output rules.json"],
  },
  {
    name: "labelled rows of a list",
    size: 200,
    files: (count) => site((day) => timetable(day, count, count)),
    commands: [LEARN],
  },
  {
    name: "rows labelled in place",
    size: 200,
    files: labelledInPlace,
    commands: ["learn labelled.html --output rules.json"],
  },
  {
    name: "names in one text",
    size: 2000,
    files: (count) => site((day) => signedBy(day, count, 4)),
    commands: [LEARN, EXTRACT, MARK_UP],
  },
  {
    name: "fields of a record",
    size: 30,
    files: (count) => site((day) => specifications(day, count)),
    commands: [LEARN, EXTRACT],
  },
  { name: "examples", size: 100, files: (count) => site(talk, count), commands: [LEARN] },
  {
    name: "classes of an ontology",
    size: 2000,
    files: ontology,
    commands: ["ontology large.ttl", "ontology large.ttl --class C1999"],
  },
];
