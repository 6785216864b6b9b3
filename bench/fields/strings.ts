import { join } from "node:path";
import { parseAffiliation, parseReference } from "../../src/paper/strings/index.ts";
import { foldText } from "../../src/paper/zones/text.ts";
import { readJsonLines } from "../../training/corpora.ts";
import { Scorecard } from "./scorecard.ts";

/** A string, and the texts that bear any of some labels. */
interface Labelled {
  readonly text: string;
  readonly parts: (...labels: string[]) => string[];
}

const NO_NAME = /\b(?:and|und|y|et\.? al|et|eds?|editors?|hrsg)\b|\d/gi;
const number = (text = ""): string | undefined => /\d+/.exec(text)?.[0];
const year = (text = ""): string | undefined => /(?:1[5-9]|20)\d\d/.exec(text)?.[0];
/** The data does not part the names of a list, so their letters are compared in any order. */
const letters = (names: readonly string[]): string =>
  [...foldText(names.join(" ").replace(NO_NAME, ""))].sort().join("");

export function scoreStrings(folder: string): void {
  for (const name of ["references-grobid", "references-anystyle-gold"]) {
    scoreReferences(readLabelled(join(folder, `${name}.jsonl`))).print(name);
  }
  scoreAffiliations(readLabelled(join(folder, "affiliations.jsonl"))).print("affiliations");
}

function readLabelled(file: string): Labelled[] {
  return readJsonLines<{ segments: [string, string | null][] }>(file).map(({ segments }) => ({
    text: segments.map(([text]) => text).join(""),
    parts: (...labels) => segments.flatMap(([text, label]) => (label && labels.includes(label) ? text : [])),
  }));
}

function scoreReferences(strings: readonly Labelled[]): Scorecard {
  const card = new Scorecard(["authors", "title", "source", "year", "volume", "firstPage", "publisher"]);
  for (const { text, parts } of strings) {
    const found = parseReference(text);
    const names = found.authors?.map(({ given = "", family }) => `${given} ${family}`) ?? [];
    const [[volume], [pages], years] = [parts("volume"), parts("pages"), parts("date").map(year)];
    card.compare("authors", letters(parts("author", "collaboration")), letters(names));
    card.compare("title", parts("title")[0], found.title);
    card.compare("source", parts("journal", "book")[0]?.replace(/^\W*in\b/i, ""), found.source);
    card.compare("year", years[0], found.year, { accepted: years });
    card.compare("volume", number(volume), number(found.volume));
    // AnyStyle's volume may hold the pages too.
    card.compare("firstPage", number(pages ?? volume?.split(":")[1]), number(found.pages));
    card.compare("publisher", parts("publisher")[0], found.publisher);
  }
  return card;
}

function scoreAffiliations(strings: readonly Labelled[]): Scorecard {
  const fields = ["institution", "department", "city", "country"] as const;
  const card = new Scorecard(fields);
  for (const { text, parts } of strings) {
    const found = parseAffiliation(text);
    for (const field of fields) {
      card.compare(field, field === "department" ? parts(field, "laboratory") : parts(field), found[field]);
    }
  }
  return card;
}
