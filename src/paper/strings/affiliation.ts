import type { Affiliation } from "../../scholarly/record.ts";
import { collapseSpaces } from "../../text/spaces.ts";
import { loadTagger, type ParseOptions } from "./models.ts";
import { fieldText } from "./tagger.ts";
import { tokenise } from "./tokens.ts";

const PARTS: Readonly<Record<string, "institution" | "department" | "city" | "country" | "address">> = {
  institution: "institution",
  department: "department",
  city: "city",
  country: "country",
  street: "address",
  postCode: "address",
  region: "address",
};

const ABBREVIATION = /(?:\.\p{L}|\b(?:Inc|Ltd|Corp|Co|Univ|Dept|Lab|Inst))$/u;

/** Splits an affiliation into institutions, departments, cities, countries and the rest of its address. */
export function parseAffiliation(printed: string, options: ParseOptions = {}): Affiliation {
  const text = collapseSpaces(printed);
  const affiliation: Affiliation = { text };
  const confidences: Record<string, { confidence: number; foundBy: string }[]> = {};
  const fields = loadTagger("affiliations", options.models).fields(tokenise(text), options.confidence);
  for (const field of fields) {
    const key = PARTS[field.label];
    if (!key) continue;
    const value = fieldText(text, field);
    affiliation[key] ??= [];
    affiliation[key].push(text[field.end] === "." && ABBREVIATION.test(value) ? `${value}.` : value);
    confidences[key] ??= [];
    confidences[key].push({ confidence: field.confidence, foundBy: "affiliations" });
  }
  if (fields[0]?.label === "marker" && fields[1])
    affiliation.text = text.slice(fields[0].end).replace(/^[\s).,:\]]+/, "");
  if (options.confidence) affiliation.origins = confidences;
  return affiliation;
}
