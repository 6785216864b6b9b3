export { parseAffiliation } from "./affiliation.ts";
export type { ParseOptions } from "./models.ts";
export { type FoundName, findNames, parseNames } from "./names.ts";
export { parseReference, parseReferences, type ReferenceOptions } from "./reference.ts";
