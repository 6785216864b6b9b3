export type { Annotation, Failure, Item, Result, Span, TypedValue } from "./annotation/annotation.ts";
export { isFailure } from "./annotation/annotation.ts";
export type { Example, ExampleSet } from "./annotation/example.ts";
export { type RecordObject, type RecordValue, toIsoRecord, toRecord } from "./annotation/record.ts";
export type { Source } from "./annotation/source.ts";
export { OntomarkError, type Position, type Warning } from "./errors.ts";
export type { Element } from "./ontology/element.ts";
