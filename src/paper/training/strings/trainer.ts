import { readTextFile } from "../../../files.ts";
import { type Random, seededRandom } from "../../../learning/random.ts";
import { rawReferences } from "../../references/raw.ts";
import type { StringKind } from "../../strings/features/index.ts";
import { loadTagger, taggerFileName } from "../../strings/models.ts";
import { jatsTruth } from "../jats.ts";
import type { LabelledPaper } from "../labelled-paper.ts";
import { gazetteer } from "./gazetteer.ts";
import { jatsReferences } from "./jats-references.ts";
import { readLabelledStrings } from "./labelled.ts";
import { unspacedNames } from "./name-lists.ts";
import { nameSamples, referenceSamples } from "./papers.ts";
import type { LabelledString } from "./sample.ts";
import { withSynthetic } from "./synthetic.ts";
import { trainTagger } from "./tagger.ts";

export interface TrainedTagger {
  readonly fileName: string;
  readonly content: string;
  /** One line on what it learnt from. */
  readonly report: string;
}

/** Papers are listed in JSON Lines too, but have no segments. */
export function holdsLabelledStrings(path: string): boolean {
  return /\.jsonl$/i.test(path) && /^\s*[^\r\n]*"segments"\s*:/.test(readTextFile(path));
}

/** Gathers what the models of references, names and affiliations learn from, and trains them. */
export class StringTrainer {
  readonly #samples: Record<StringKind, LabelledString[]> = { references: [], names: [], affiliations: [] };
  readonly #labelled = new Set<StringKind>();
  readonly #random: Random;

  constructor(private readonly seed: number) {
    this.#random = seededRandom(seed);
  }

  /** With `wordsOnly`, the file only feeds the word lists. */
  addFile(path: string, wordsOnly = false): void {
    const { kind, samples } = readLabelledStrings(path);
    if (!wordsOnly) this.#labelled.add(kind);
    for (const sample of samples) {
      this.#samples[kind].push({ ...sample, wordsOnly });
      if (kind === "references" && !wordsOnly) this.#samples.names.push(...unspacedNames(sample));
    }
  }

  addPaper({ layout, jats }: LabelledPaper): void {
    if (!jats) return;
    const known = jatsReferences(jats);
    this.#samples.references.push(...referenceSamples(rawReferences(layout), known, this.#random));
    this.#samples.names.push(...nameSamples(jatsTruth(jats).header.authors ?? [], known, this.#random));
  }

  /** A model from scratch needs labelled strings of its kind, since papers alone show too few styles. */
  *train(fromScratch = false, onProgress?: (message: string) => void): Generator<TrainedTagger> {
    for (const [kind, samples] of Object.entries(this.#samples) as [StringKind, LabelledString[]][]) {
      const count = trainingCount(samples);
      if (count === 0 || (fromScratch && !this.#labelled.has(kind))) continue;
      onProgress?.(`Training the model of ${kind}`);
      const tagger = fromScratch
        ? trainTagger(kind, [...withSynthetic(kind, samples, seededRandom(this.seed)), ...gazetteer(kind)])
        : trainTagger(kind, samples, loadTagger(kind));
      const [fileName, content] = [taggerFileName(kind), `${JSON.stringify(tagger)}\n`];
      yield {
        fileName,
        content,
        report: `${fileName}: learnt from ${count} strings, and the words of ${samples.length - count} more\n`,
      };
    }
  }
}

function trainingCount(samples: readonly LabelledString[]): number {
  return samples.filter(({ wordsOnly, spans }) => !wordsOnly && spans.length > 0).length;
}
