export { Crf, type StoredCrf, type Tagging } from "./crf.ts";
export { hashPair, hashText, type Observations, observe } from "./features.ts";
export type { LabelledSequence } from "./likelihood.ts";
export { type CrfOptions, trainCrf } from "./train.ts";
