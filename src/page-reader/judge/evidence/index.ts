import type { CandidateInContext, Evidence } from "./candidate.ts";
import { form, likeExamples, likePeers, likeSite } from "./content.ts";
import { agreement, completeness, rival, ruleSupport, votes } from "./support.ts";
import { innerMarkup, leftovers, place } from "./surroundings.ts";

/** All that the judge knows of a candidate. None of it is particular to a site or an ontology. */
const EVIDENCE: readonly Evidence[] = [
  ruleSupport,
  votes,
  agreement,
  rival,
  likeExamples,
  likeSite,
  likePeers,
  form,
  place,
  leftovers,
  innerMarkup,
  completeness,
];

/** Stands for a feature that does not apply, and is less than any other value. */
export const ABSENT = -100;

export function featuresOf(candidate: CandidateInContext): Map<string, number> {
  const features = new Map<string, number>();
  for (const evidence of EVIDENCE)
    for (const [name, value] of Object.entries(evidence(candidate))) features.set(name, Number(value ?? ABSENT));
  return features;
}
