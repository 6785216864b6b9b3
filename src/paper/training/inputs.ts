import { basename, dirname, extname, resolve } from "node:path";
import { z } from "zod";
import { groupBy } from "../../collections.ts";
import { OntomarkError } from "../../errors.ts";
import { readTextFile } from "../../files.ts";
import type { GroundTruth } from "./jats.ts";

/** A paper to learn from: a PDF with its JATS or its header's values, or a labelled layout. */
export interface TrainingInput {
  /** The PDF or the TrueViz file. */
  readonly path: string;
  readonly isTrueViz?: boolean;
  readonly jats?: string;
  readonly truth?: GroundTruth;
  /** Papers of one publisher share a layout, so cross-validation keeps them together. */
  readonly publisher?: string;
  /** It is scored, and never learnt from. */
  readonly heldOut?: boolean;
}

export const TRAINING_EXTENSIONS = [".pdf", ".xml", ".nxml", ".cxml", ".jsonl"];

const TEXTS = z.array(z.string()).optional();
const TEXT = z.string().optional();
const LINE = z.object({
  page: z.string(),
  publisher: TEXT,
  fold: TEXT,
  record: z
    .object({
      title: TEXT,
      abstract: TEXT,
      authors: z.array(z.object({ given: TEXT, family: z.string() })).optional(),
      affiliations: TEXTS,
      keywords: TEXTS,
      journal: TEXT,
      doi: TEXT,
      issn: TEXTS,
      type: TEXT,
    })
    .optional(),
});
const SHAPE = '{"page": "a.pdf", "record": {"title": "...", "authors": [{"given": "...", "family": "..."}]}}';

/** Pairs each PDF with its truth. `unpaired` are the PDFs that have none. */
export function pairInputs(paths: readonly string[]): { inputs: TrainingInput[]; unpaired: string[] } {
  const ofKind = (pattern: RegExp): string[] => [
    ...new Set(paths.filter((path) => pattern.test(path)).map((path) => resolve(path))),
  ];
  const [stray] = paths.filter((path) => !TRAINING_EXTENSIONS.includes(extname(path).toLowerCase()));
  if (stray)
    throw new OntomarkError("bad-input", "is no PDF, JATS, TrueViz or JSON Lines file. Leave it out.", { file: stray });
  const listed = new Map(
    ofKind(/\.jsonl$/i)
      .flatMap(readList)
      .map((input) => [input.path, input]),
  );
  const xml = ofKind(/xml$/i);
  const trueViz = new Set(xml.filter((path) => /<Document[\s>]/.test(readTextFile(path).slice(0, 1000))));
  const jatsFiles = xml.filter((path) => !trueViz.has(path));
  const namesakes = groupBy(jatsFiles, stemOf);
  const pdfs = [...new Set([...listed.keys(), ...ofKind(/\.pdf$/i)])];
  const labelled = new Set([...trueViz].map(stemOf));
  const inputs = pdfs
    .filter((path) => !labelled.has(stemOf(path)))
    .map(
      (path): TrainingInput => ({
        path,
        ...listed.get(path),
        jats: jatsFor(path, namesakes.get(stemOf(path)) ?? [], jatsFiles, pdfs),
      }),
    );
  // A layout that was corrected by hand takes the place of its PDF, and keeps that one's publisher and fold.
  const listedByStem = new Map([...listed.values()].map((input) => [stemOf(input.path), input]));
  const layouts = [...trueViz].map((path) => ({ ...listedByStem.get(stemOf(path)), path, isTrueViz: true }));
  return {
    inputs: [...inputs.filter(({ jats, truth }) => jats ?? truth), ...layouts],
    unpaired: inputs.filter(({ jats, truth }) => !jats && !truth).map(({ path }) => path),
  };
}

export function stemOf(path: string): string {
  return basename(path, extname(path));
}

/** The JATS of the same name, or the only one in a folder that holds one paper, as PubMed Central's packages do. */
function jatsFor(
  pdf: string,
  namesakes: readonly string[],
  all: readonly string[],
  pdfs: readonly string[],
): string | undefined {
  const isBeside = (path: string): boolean => dirname(path) === dirname(pdf);
  if (namesakes.length > 0) return namesakes.length === 1 ? namesakes[0] : namesakes.find(isBeside);
  const beside = all.filter(isBeside);
  return beside.length === 1 && pdfs.filter(isBeside).length === 1 ? beside[0] : undefined;
}

function readList(file: string): TrainingInput[] {
  return readTextFile(file)
    .split(/\r\n?|\n/)
    .flatMap((text, index) => {
      if (!text.trim()) return [];
      const { page, publisher, fold = "train", record } = parseLine(text, file, index + 1);
      const truth = record && { header: { ...record, affiliations: record.affiliations?.map((text) => ({ text })) } };
      return { path: resolve(dirname(file), page), truth, publisher, heldOut: fold !== "train" };
    });
}

function parseLine(text: string, file: string, line: number): z.infer<typeof LINE> {
  try {
    return LINE.parse(JSON.parse(text));
  } catch (cause) {
    const [issue] = cause instanceof z.ZodError ? cause.issues : [];
    const problem = issue?.path.length
      ? `its "${issue.path.join(".")}" is missing or wrong`
      : "this is not a JSON object";
    throw new OntomarkError(
      "bad-example",
      `${problem}. Write each paper on one line, as ${SHAPE}.`,
      { file, line },
      { cause },
    );
  }
}
