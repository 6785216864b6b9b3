import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  bytesSource,
  exampleSet,
  FORMATS,
  learn,
  loadOntology,
  parseRules,
  readExamples,
  readRules,
  serialiseRules,
  TalkReader,
  Wrapper,
} from "../../src/index.ts";
import { Page } from "../../src/page/page.ts";
import { Language } from "../../src/page-reader/rules/language/language.ts";
import { cursorIn } from "../../src/page-reader/rules/language/steps.ts";
import { fixture, projectRoot, scratchFolder } from "../support/cli.ts";
import { damagedJson, damagedText, doneOrRefused, runs, stringOf } from "./support.ts";

const VALUES = [
  "a",
  "1",
  "-",
  ":",
  ",",
  "'",
  "é",
  "İß",
  "😀",
  "Ada",
  "Ada Byron",
  "Byron, Ada",
  "4 Dec 2018",
  "4:30",
  "x.pdf",
  "(a)",
  '"a"',
];
const MARKUP = [
  ..."<p> </p> <b> </b> <li> <ul> </ul> <td> <tr> <table> <br> <title> </title> <h1> </h1> </a> <svg> <!-- --> <".split(
    " ",
  ),
  ...["&amp;", "&nbsp;", "&#x1F600;", "&NotEqualTilde;", "\u00ad", "\u200b", "\u2003", "\0", " ", " ", ", ", "\n"],
  ...[
    '<a href="x.pdf">',
    "<div class='a b'>",
    '<time datetime="1">',
    "<img src=a>",
    "<x'y a(b)=\"'\" c=''>",
    '<p class="\'>">',
  ],
];
const soup = stringOf([...VALUES, ...MARKUP], 30);
const talkPage = readFileSync(fixture("talks/pages/fair-queues.html"), "utf8");
const talkRules = readRules(`${projectRoot}/rules/talks.json`);

async function writeEveryFormat(annotation) {
  for (const format of FORMATS) {
    await doneOrRefused(async () => (await format.open({ element: annotation.root.element })).render(annotation));
  }
}

/** Learning may be refused. What is learned must load again and apply to any page. */
async function learnAndApply(makeExamples, others) {
  const unlabelled = others.map((html) => bytesSource(html, "other.html"));
  const examples = await doneOrRefused(makeExamples);
  const learned = examples && (await doneOrRefused(() => learn(examples, { unlabelled })));
  if (!learned) return 0;
  const wrapper = new Wrapper(parseRules(serialiseRules(learned.rules)));
  for (const source of [...examples.examples.map(({ source }) => source), ...unlabelled]) {
    const annotation = await doneOrRefused(() => wrapper.extract(source));
    if (annotation) await writeEveryFormat(annotation);
  }
  return 1;
}

describe("learning gives sound rules, or a refusal,", () => {
  it("from values that are empty, tiny, repeated, overlapping, out of order or in attributes", async () => {
    const example = fc.tuple(soup, fc.constantFrom("a.html", "a.html", "a.txt")).chain(([html, name]) => {
      const value = fc.constantFrom("", ...VALUES.filter((text) => html.includes(text)));
      const parts = fc.record({ "@text": value, x: value, y: fc.array(value, { maxLength: 2 }) }, { requiredKeys: [] });
      const record = fc.record(
        {
          one: value,
          two: value,
          whole: parts,
          list: fc.array(value, { maxLength: 4 }),
          rows: fc.array(parts, { maxLength: 3 }),
        },
        { requiredKeys: [] },
      );
      return fc.record({ html: fc.constant(html), name: fc.constant(name), record, complete: fc.boolean() });
    });
    let learned = 0;
    await fc.assert(
      fc.asyncProperty(
        fc.array(example, { minLength: 1, maxLength: 2 }),
        fc.array(soup, { maxLength: 2 }),
        async (pages, others) => {
          const examples = pages.map(({ html, name, ...rest }) => ({ source: bytesSource(html, name), ...rest }));
          learned += await learnAndApply(() => exampleSet(examples), others);
        },
      ),
      runs(120),
    );
    expect(learned).toBeGreaterThan(20);
  });

  it("from labels in any place", async () => {
    const paths = ["Talk", "Talk:Title", "Talk:Speaker", "Speaker:FirstName", "Talk:Date", "Talk:BeginTime", "Hour"];
    const short = stringOf([...VALUES, ...VALUES, ...MARKUP], 4);
    const labelled = (content) =>
      fc
        .tuple(short, fc.constantFrom(...paths), content, short)
        .map(([before, path, text, after]) => `${before}<<${path}>>${text}<</${path}>>${after}`);
    const page = fc.array(labelled(fc.oneof(short, short, labelled(short))), { minLength: 1, maxLength: 4 });
    const ontology = await loadOntology("talk");
    let learned = 0;
    await fc.assert(
      fc.asyncProperty(page, fc.boolean(), soup, async (pieces, typed, other) => {
        const file = `${scratchFolder({ "a.html": pieces.join("") })}/a.html`;
        learned += await learnAndApply(() => readExamples([file], typed ? { ontology } : {}), [other]);
      }),
      runs(80),
    );
    expect(learned).toBeGreaterThan(10);
  });

  it.each([
    [
      "a.csv",
      'page,title,speaker.name,complete\na.html,"Why, PA?",Ada,true\n,,Tom,\n',
      [",", ";", '"', "\n", ".", "@text", "page"],
    ],
    [
      "a.jsonl",
      '{"page":"a.html","record":{"title":"Why, PA?","speaker":[{"name":"Ada"},{"name":"Tom"}]}}\n',
      ["[", "]", "{}", '"', ",", "1e999", "null"],
    ],
  ])("from a damaged %s", async (name, text, pieces) => {
    await fc.assert(
      fc.asyncProperty(damagedText(text, pieces), async (damaged) => {
        const folder = scratchFolder({ [name]: damaged, "a.html": "<h1>Why, PA?</h1><li>Ada<li>Tom" });
        await learnAndApply(() => readExamples([`${folder}/${name}`]), []);
      }),
      runs(100),
    );
  });
});

describe("a damaged page is read or refused", () => {
  const dates = ["31 Feb 2019", "0/0/0", "99:99", "12:00 am", "24:00", "9999-12-31", "0000", "1e999", "٣", "–"];
  it.each([
    ["by rules", () => new Wrapper(talkRules)],
    ["without rules", () => new TalkReader()],
  ])("%s", async (_, makeReader) => {
    const reader = makeReader();
    const page = fc.oneof(soup, damagedText(talkPage, [...MARKUP, ...dates]));
    await fc.assert(
      fc.asyncProperty(page, async (html) => {
        const source = bytesSource(html, "a.html");
        const annotation = await doneOrRefused(() => reader.extract(source, { year: 2024, timezone: "Europe/Paris" }));
        if (annotation) await writeEveryFormat(annotation);
      }),
      runs(40),
    );
  });
});

it("any rule is refused, or stops within the page", async () => {
  const steps = "SkipTo SkipUntil SkipInto BackTo BackUntil BackInto Within StopAt Take Read SkipToEnd".split(" ");
  const terms = [
    "<p>",
    "</p>",
    "<a href>",
    "</a href>",
    "<br>",
    "'a'",
    "''",
    "' '",
    "'",
    "^",
    "$",
    "TEXT",
    "TAG",
    "LINE",
    "DATE",
    "WORD",
    "href",
    "<",
    " ",
  ];
  const step = fc.tuple(fc.constantFrom(...steps), stringOf(terms, 2), fc.constantFrom("", "", "*2", "*9999"));
  const language = new Language();
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 2 }), soup, async (written, html) => {
      const rule = await doneOrRefused(() =>
        language.rule(written.map(([name, landmark, times]) => `${name}(${landmark})${times}`).join(" ")),
      );
      const page = new Page(bytesSource(html, "a.html"));
      const at = rule?.(page, cursorIn(page.whole, html.length >> 1))?.at ?? 0;
      expect(at >= 0 && at <= html.length).toBe(true);
    }),
    runs(1000),
  );
});

it("a damaged rules file is refused, or works", async () => {
  const source = bytesSource(talkPage, "a.html");
  await fc.assert(
    fc.asyncProperty(damagedJson(talkRules), async ({ text }) => {
      const rules = await doneOrRefused(() => parseRules(text));
      const annotation = rules && (await doneOrRefused(() => new Wrapper(rules).extract(source)));
      if (annotation) await writeEveryFormat(annotation);
    }),
    runs(60),
  );
});
