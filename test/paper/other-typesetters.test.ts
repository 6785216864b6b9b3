// Papers from LibreOffice Writer, groff and Chromium, which share no generator with the training papers.
// other-typesetters/build makes them from their sources.
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { extractPaper, fileSource, toRecord } from "../../src/index.ts";
import { TRUTH } from "./other-typesetters/truth.ts";

/** Fields that are read wrongly today. Their tests fail once the reader is right, and the entry must then go. */
const KNOWN_WRONG = {
  // The author note and the repeated title count as headings, and left-aligned headings are not put under centred ones.
  "writer-manuscript": ["headings"],
  // No comma is put between the laboratory's line and the town's.
  "groff-report": ["affiliations"],
  // A kerned pair splits a word: "Pr ecision".
  "groff-columns": ["references"],
  // The site's banner is taken for the title.
  "chromium-journal": ["title"],
  // The first of two surnames is taken for a given name, and the heading near the foot of page 1 is lost.
  "chromium-spanish": ["authors", "headings"],
};

const outline = (sections = [], indent = "") =>
  sections.flatMap(({ heading, sections }) => [
    ...(heading ? [indent + heading] : []),
    ...outline(sections, `${indent}  `),
  ]);

const FIELDS = {
  title: ({ title }) => title,
  authors: ({ authors }) => authors?.map(({ given, family }) => `${given} | ${family}`),
  affiliations: ({ authors }) => authors?.map(({ affiliations }) => affiliations),
  abstract: ({ abstract }) => abstract,
  headings: ({ body }) => outline(body),
  references: ({ references }) =>
    references?.map(
      ({ authors = [], year, title }) => `${authors.map(({ family }) => family).join(", ")} | ${year} | ${title}`,
    ),
};

/** Small capitals leave letter case open, and an abstract may keep its paragraphs. */
const normalised = (value) =>
  Array.isArray(value) ? value.map(normalised) : value?.toLowerCase().replace(/\n+/g, " ");

describe.each(Object.keys(TRUTH))("%s", (name) => {
  let record = {};
  beforeAll(async () => {
    const { root } = await extractPaper(fileSource(join(import.meta.dirname, "other-typesetters", `${name}.pdf`)));
    record = toRecord(root);
  });

  for (const [field, read] of Object.entries(FIELDS)) {
    (KNOWN_WRONG[name]?.includes(field) ? it.fails : it)(field, () => {
      expect(normalised(read(record))).toEqual(normalised(TRUTH[name][field]));
    });
  }
});
