// Reads the labelled corpora, for training and for the benchmarks.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileSource, type RecordObject, type Source } from "../src/index.ts";

export interface LabelledPage {
  readonly source: Source;
  readonly record: RecordObject;
  /** Other right spellings of a field. */
  readonly also?: Readonly<Record<string, string[]>>;
  readonly iso?: RecordObject;
}

export interface Site {
  readonly name: string;
  readonly pages: readonly LabelledPage[];
  readonly isTalks: boolean;
}

export function readJsonLines<T>(file: string): T[] {
  return readFileSync(file, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** The folders of a corpus that have a `truth.jsonl`. */
export function sitesIn(corpora: string, corpus: "sites" | "talks" | "talk-training" | "wild-talks"): Site[] {
  return readdirSync(join(corpora, corpus)).flatMap((name) => {
    const truth = join(corpora, corpus, name, "truth.jsonl");
    if (!existsSync(truth)) return [];
    const lines = readJsonLines<Omit<LabelledPage, "source"> & { page: string }>(truth);
    const pages = lines.map(({ page, ...rest }) => ({
      ...rest,
      source: fileSource(join(corpora, corpus, name, page)),
    }));
    return [{ name, pages, isTalks: corpus !== "sites" }];
  });
}

/** The paths of the seminar messages, labelled in place. Every other one, from the first, is for training. */
export function seminars(corpora: string, fold: "train" | "test"): string[] {
  const folder = join(corpora, "seminars");
  return readJsonLines<{ page: string }>(join(folder, "truth.jsonl"))
    .filter((_, index) => index % 2 === (fold === "train" ? 0 : 1))
    .map(({ page }) => join(folder, "labelled", basename(page)));
}
