export { applyTypes, type TypingOptions } from "./apply.ts";
export type { Conventions } from "./conventions.ts";
export { inferConventions } from "./infer-conventions.ts";
export { endTimeOf, fillableParts } from "./parts.ts";
export { addTimeContext } from "./time-context.ts";
export { checkTimezone } from "./timezone.ts";
