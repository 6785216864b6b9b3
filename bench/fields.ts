// Scores the fields of papers against their publishers' metadata, and those of pasted strings against their labels.
//
//   npx tsx bench/fields.ts CORPORA [papers|strings] [train]
//
// CORPORA holds papers/ and strings/. What no model was trained on is scored, unless `train` is named.
import { join } from "node:path";
import { scorePapers } from "./fields/papers.ts";
import { scoreKinds, scoreReferenceLists } from "./fields/references.ts";
import { scoreStrings } from "./fields/strings.ts";
import { extractCorpus } from "./papers/extraction.ts";

const [corpora, ...words] = process.argv.slice(2);
if (!corpora) throw new Error("Name the folder of the corpora.");
const fold = words.includes("train") ? "train" : "test";

if (!words.includes("strings")) {
  const papers = extractCorpus(join(corpora, "papers"), fold);
  for (const score of [scorePapers, scoreReferenceLists, scoreKinds]) score(papers);
}
if (!words.includes("papers")) scoreStrings(join(corpora, "strings", fold));
