import { linkSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { rounded } from "../support.ts";
import { folderOf, ontomark } from "./run.ts";

const ROOT = join(import.meta.dirname, "../..");
const FILES_A_FOLDER = 1000;
const MOST_SECONDS = 7200;
/** The heap takes a while to reach its working size. */
const MOST_GROWTH = 1.5;

/** A folder of so many documents, which are the originals in turn. */
function copiesOf(originals: readonly string[], count: number): string {
  const folder = folderOf(Object.fromEntries(originals.map((path, index) => [index, readFileSync(path)])));
  for (let index = 0; index < count; index++) {
    const [shelf, original] = [join(folder, "in", `${Math.floor(index / FILES_A_FOLDER)}`), index % originals.length];
    if (index % FILES_A_FOLDER === 0) mkdirSync(shelf, { recursive: true });
    linkSync(join(folder, `${original}`), join(shelf, `${index}-${basename(originals[original]!)}`));
  }
  return folder;
}

function isFlat(name: string, source: string, extension: string, count: number, options = ""): boolean {
  const originals = readdirSync(source).flatMap((file) => (file.endsWith(extension) ? join(source, file) : []));
  const [tenth, whole] = [Math.ceil(count / 10), count].map((size) => {
    const folder = copiesOf(originals, size);
    const run = ontomark(`extract in --format jsonl --output out.jsonl${options}`, folder, MOST_SECONDS);
    const output = readFileSync(join(folder, "out.jsonl"));
    const lines = output.reduce((sum, byte) => sum + Number(byte === 0x0a), 0);
    console.log(`${size} ${name}: ${lines} results, ${rounded(run.seconds)} s, ${run.megabytes} MB`);
    return { ...run, complete: lines === size };
  });
  return tenth!.complete && whole!.complete && whole!.megabytes <= MOST_GROWTH * tenth!.megabytes;
}

/** Whether a batch has a result for every document, in about the memory that a tenth of it takes. */
export function benchBatches(share = "1", papers: string = join(ROOT, "fixtures/papers")): boolean {
  const rules = ` --rules ${join(ROOT, "rules/talks.json")}`;
  return [
    isFlat("pages", join(ROOT, "fixtures/talks/pages"), ".html", 100_000 * Number(share), rules),
    isFlat("PDFs", papers, ".pdf", 5000 * Number(share)),
  ].every(Boolean);
}
