export { applyTypes, type TypingOptions } from "./apply.ts";
export { noteBeside } from "./beside.ts";
export type { Conventions } from "./conventions.ts";
export { endTimeOf, fillableParts } from "./parts.ts";
export { settleConventions } from "./settle.ts";
export { checkTimezone } from "./timezone.ts";
