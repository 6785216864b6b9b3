import { attached } from "../../collections.ts";
import type { Element } from "../../ontology/element.ts";
import { foldCase } from "../../text/words.ts";
import { localName } from "./markup/things.ts";
import { cueOf } from "./tagger/cues.ts";
import type { Target } from "./target.ts";

const STEM = 5;
const SHORTEST_WORD = 3;
/** A label for the whole, as "Speaker" is, says less about each of its parts. */
const OF_PARENT = 0.75;
const OF_SYNONYM = 0.8;

/** The weight of each stem and of each class of synonyms. */
type WordWeights = ReadonlyMap<string, number>;

function weightsOf(names: readonly string[]): WordWeights {
  const words = names.flatMap((name) => name.split(/(?<=\p{Ll})(?=\p{Lu})|[^\p{L}]+/u)).map(foldCase);
  return new Map(
    words.flatMap((word): [string, number][] => {
      const cue = cueOf(word);
      const synonyms: [string, number][] = cue?.isLabel ? [[`#${cue.name}`, OF_SYNONYM]] : [];
      return word.length >= SHORTEST_WORD || /\p{Lo}/u.test(word) ? [[word.slice(0, STEM), 1], ...synonyms] : synonyms;
    }),
  );
}

const wordsOfElement = attached(({ key, broaderProperties = [] }: Element) =>
  weightsOf([key, ...broaderProperties.map(localName)]),
);
const wordsOfLabel = attached(({ label }: { readonly label?: string }) => weightsOf(label ? [label] : []));

/** From 0 to 1, how near a label or a class name is to an element's names in the ontology, or to its label on the site. */
export function nearness({ lineage, statistics }: Pick<Target, "lineage" | "statistics">, label: string): number {
  const words = [...weightsOf([label]).keys()];
  const shared = (known: WordWeights): number => Math.max(0, ...words.map((word) => known.get(word) ?? 0));
  const [own, parent] = lineage.slice(1).reverse();
  return Math.max(
    shared(wordsOfElement(own!)),
    parent ? OF_PARENT * shared(wordsOfElement(parent)) : 0,
    statistics ? shared(wordsOfLabel(statistics)) : 0,
  );
}
