// Scores in-text citations against the <xref>s of the publishers' JATS.
//
//   npx tsx bench/citations.ts CORPUS [FOLD]
//
// CORPUS holds truth.jsonl, pdf/ and jats/. Papers outside the train fold are scored, unless FOLD is `train`.
import { readFileSync } from "node:fs";
import type { PaperRecord } from "../src/scholarly/record.ts";
import { extractCorpus } from "./papers/extraction.ts";
import { countLinks } from "./papers/links.ts";
import { rounded } from "./support.ts";

const [corpus, fold] = process.argv.slice(2);
if (!corpus) throw new Error("Name the folder of the corpus.");

/** JSON Lines has a citation's numbers as strings, and counts its references from 1. */
const typed = (record: object): PaperRecord =>
  JSON.parse(JSON.stringify(record), (key, value) =>
    key === "citations"
      ? value.map(({ text, start, references = [] }: { text: string; start: string; references?: string[] }) => ({
          text,
          start: Number(start),
          references: references.map((place) => Number(place) - 1),
        }))
      : value,
  );

const total = { right: 0, found: 0, wanted: 0 };
for (const { jats, record } of extractCorpus(corpus, fold)) {
  if (!jats) continue;
  const counts = countLinks(readFileSync(jats, "utf8"), typed(record));
  if (counts.wanted === 0) continue;
  total.right += counts.right;
  total.found += counts.found;
  total.wanted += counts.wanted;
}
const percent = (part: number, whole: number): number => rounded((100 * part) / whole);
const { right, found, wanted } = total;
console.table({
  links: {
    wanted,
    precision: percent(right, found),
    recall: percent(right, wanted),
    f1: percent(2 * right, found + wanted),
  },
});
