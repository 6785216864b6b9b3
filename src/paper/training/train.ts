import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { OntomarkError, type Warning } from "../../errors.ts";
import { fileError, writeFileWhole } from "../../files.ts";
import { writeTrueViz } from "../../layout/trueviz.ts";
import { seededRandom } from "../../learning/random.ts";
import { ZONE_FEATURES } from "../zones/features.ts";
import { loadZoneModels, parseZoneModels, serialiseZoneModels, ZONE_MODELS_FILE } from "../zones/models.ts";
import { pairInputs, stemOf, type TrainingInput } from "./inputs.ts";
import { type LabelledPaper, readLabelledPaper } from "./labelled-paper.ts";
import { zoneReport } from "./report.ts";
import { holdsLabelledStrings, StringTrainer } from "./strings/trainer.ts";
import { type PaperSamples, scoreZoneModels, trainZoneModels, zoneSamples } from "./zones.ts";

export interface TrainOptions {
  /** The folder to write the models to. */
  readonly output: string;
  /** The same papers and seed give the same models. Default: 1. */
  readonly seed?: number;
  /** Learns from these papers alone. The default starts from the bundled zone models, so that a few papers are enough. */
  readonly fromScratch?: boolean;
  /** A folder to write each paper's ground truth to, as TrueViz. */
  readonly trueviz?: string;
  /** Trains only the zone classifiers, or only the models of references, names and affiliations. */
  readonly only?: "zones" | "strings";
  /** Files of strings whose labels are too rough to learn from, and that only feed the word lists. */
  readonly wordLists?: readonly string[];
  readonly onProgress?: (message: string) => void;
}

export interface Training {
  /** What was learnt from, what was tried and how well it did, as text. */
  readonly report: string;
  /** A paper that could not be used costs no other. */
  readonly failures: Warning[];
}

const PROGRESS_STEP = 50;

/** Trains the paper models on PDFs with their JATS or header values, on labelled TrueViz and on labelled strings. */
export async function trainFromFiles(paths: readonly string[], options: TrainOptions): Promise<Training> {
  const { output, seed = 1, onProgress } = options;
  const stringFiles = paths.filter(holdsLabelledStrings);
  const strings = new StringTrainer(seed);
  for (const path of stringFiles) strings.addFile(path);
  for (const path of options.wordLists ?? []) strings.addFile(path, true);
  const { inputs, unpaired } = pairInputs(paths.filter((path) => !stringFiles.includes(path)));
  const failures = unpaired.map((path) => ({
    code: "no-truth",
    message: `${path}: has no JATS file of the same name, and no line in a JSON Lines file. Add one, or leave it out.`,
  }));
  const base = options.fromScratch ? undefined : loadZoneModels();
  const features = base?.features ?? Object.keys(ZONE_FEATURES);
  const [training, heldOut]: [PaperSamples[], PaperSamples[]] = [[], []];
  for await (const { input, paper } of labelledPapers(inputs, failures, options)) {
    const { group, contexts } = paper;
    if (!input.heldOut && options.only !== "zones") strings.addPaper(paper);
    (input.heldOut ? heldOut : training).push({
      group,
      zones: contexts.length,
      samples: zoneSamples(contexts, features),
    });
  }
  if (training.length === 0 && (stringFiles.length === 0 || options.only === "zones")) {
    throw noPapers(heldOut.length, failures);
  }

  let report = "";
  for (const trained of options.only === "zones" ? [] : strings.train(options.fromScratch, onProgress)) {
    writeInto(output, trained.fileName, trained.content);
    report += trained.report;
  }
  if (training.length === 0 || options.only === "strings") return { report, failures };

  onProgress?.("Searching for the best zone classifiers");
  const { models, searches } = trainZoneModels(training, features, seededRandom(seed), base);
  const stored = serialiseZoneModels(models);
  writeInto(output, ZONE_MODELS_FILE, stored);
  const scores = scoreZoneModels(parseZoneModels(stored, ZONE_MODELS_FILE), heldOut);
  return { report: zoneReport({ training, heldOut, searches, scores }) + report, failures };
}

/** One at a time, since a layout is many times larger than what is learnt from it. */
async function* labelledPapers(
  inputs: readonly TrainingInput[],
  failures: Warning[],
  { trueviz, onProgress }: TrainOptions,
): AsyncGenerator<{ input: TrainingInput; paper: LabelledPaper }> {
  const names = new Set<string>();
  for (const [at, input] of inputs.entries()) {
    if (at % PROGRESS_STEP === 0) onProgress?.(`Labelling paper ${at + 1} of ${inputs.length}`);
    const paper = await readLabelledPaper(input, trueviz !== undefined).catch((error) => {
      if (!(error instanceof OntomarkError)) throw error;
      failures.push({ code: error.code, message: error.message });
    });
    if (!paper) continue;
    const name = names.has(stemOf(input.path)) ? `${stemOf(input.path)}-${at + 1}` : stemOf(input.path);
    names.add(name);
    if (trueviz !== undefined && !input.isTrueViz) writeInto(trueviz, `${name}.cxml`, writeTrueViz(paper.layout));
    yield { input, paper };
  }
}

function writeInto(folder: string, name: string, content: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw fileError(error, folder, "write");
  }
  writeFileWhole(join(folder, name), content);
}

function noPapers(heldOut: number, failures: readonly { readonly message: string }[]): OntomarkError {
  const advice =
    heldOut > 0
      ? 'All are held out, since their `fold` is not "train".'
      : "Name PDFs with their JATS, labelled TrueViz, or JSON Lines.";
  const causes = failures.slice(0, 3).map(({ message }) => `\n${message}`);
  return new OntomarkError("no-papers", `There is no paper to learn from. ${advice}${causes.join("")}`);
}
