export type { Annotation, Failure, Item, Result, Span, TypedValue } from "./annotation/annotation.ts";
export { isFailure } from "./annotation/annotation.ts";
export type { Example, ExampleSet } from "./annotation/example.ts";
export { type ExampleOptions, exampleSet } from "./annotation/examples/build.ts";
export { type ReadExampleOptions, readExampleGroups, readExamples } from "./annotation/examples/read.ts";
export type { RecordedPage } from "./annotation/examples/values.ts";
export { affiliationAnnotation, paperAnnotation, referenceAnnotation } from "./annotation/paper-annotation.ts";
export { affiliationOf, paperOf, referenceOf } from "./annotation/paper-reading.ts";
export type { Affiliation, Author, PaperRecord, Reference, Section } from "./annotation/paper-record.ts";
export { type RecordObject, type RecordValue, toIsoRecord, toRecord } from "./annotation/record.ts";
export type { Source } from "./annotation/source.ts";
export { bytesSource, fileSource } from "./annotation/source.ts";
export { type ExtractOptions, extractAll } from "./batch/extractor.ts";
export { Gate } from "./batch/gate.ts";
export { expandPaths, type InputOptions, readInputs } from "./batch/inputs.ts";
export { type LearnFilesOptions, learnFromFiles } from "./batch/learn.ts";
export {
  loadStringParsers,
  type ParseFileOptions,
  parseFile,
  type StringParsers,
  type StringsKind,
} from "./batch/parse.ts";
export { type PublishOptions, type PublishSummary, publishFiles, removeDocuments } from "./batch/publish.ts";
export { type BatchOptions, type BatchSummary, type Extract, runBatch } from "./batch/run.ts";
export { visitPages } from "./batch/sources.ts";
export { type Training, type TrainOptions, trainModels } from "./batch/train.ts";
export { OntomarkError, type Position, type Warning } from "./errors.ts";
export { type Ablation, type AblationOptions, runAblation } from "./evaluation/ablation.ts";
export { ablationChart } from "./evaluation/chart.ts";
export { type CrossValidationOptions, crossValidate, evaluate } from "./evaluation/evaluate.ts";
export { readSites, type SiteOptions } from "./evaluation/sites.ts";
export { ablationTable, accuracyTable, sitesTable } from "./evaluation/tables.ts";
export { type Accuracy, type Figures, meanAccuracy } from "./evaluation/tally.ts";
export { fileError, MAX_FILE_BYTES, readTextFile, tooLarge, writeFileWhole } from "./files.ts";
export { describeClasses, describeTree } from "./ontology/describe.ts";
export type { Element } from "./ontology/element.ts";
export { loadOntology } from "./ontology/load.ts";
export type { Ontology, OntologyClass } from "./ontology/ontology.ts";
export { FORMATS, type Format, formatNamed, openWriter, type Writer, type WriterOptions } from "./output/formats.ts";
export { PREFIXES } from "./rdf/vocabulary.ts";
export * from "./search/index.ts";
export { fileWithin, grantFolder } from "./service/confine.ts";
export type { Description, Triple } from "./service/description.ts";
export type { Extraction, ExtractionSettings, Upload } from "./service/extraction.ts";
export { DEFAULT_LIMITS, type Limits, MAX_QUERY_BYTES, MEGABYTE } from "./service/limits.ts";
export type { Listing } from "./service/listing.ts";
export { openService, type ServiceOptions } from "./service/open.ts";
export type { PaperRequest, StringsRequest } from "./service/scholarly.ts";
export type { Service } from "./service/service.ts";
export { type AnswerFormat, formatAnswer } from "./store/display.ts";
export { openStore, type StoreOptions } from "./store/open.ts";
export type { Published } from "./store/publisher.ts";
export { givesGraph, type ResultTerm, type Row, readQuery, select } from "./store/sparql.ts";
export type { Answer, Graph, QueryOptions, Store } from "./store/store.ts";
export { decodeText } from "./text/decode.ts";
export { checkDrift, DriftCheck, type DriftReport, type ElementDrift, type Evidence } from "./wrapper/drift/check.ts";
export { type ElementChange, type ElementState, type Repair, repairRules } from "./wrapper/drift/repair.ts";
export type { WildcardDefinitions } from "./wrapper/language/wildcards.ts";
export { type Learned, type LearnOptions, learn } from "./wrapper/learn.ts";
export type { ElementReport } from "./wrapper/report.ts";
export type { Rules } from "./wrapper/rules.ts";
export { parseRules, readRules, serialiseRules } from "./wrapper/rules-file.ts";
export { type Doubt, Suggester, type Suggestion } from "./wrapper/suggest.ts";
export { TalkReader } from "./wrapper/talks/reader.ts";
export { PAPER_SYSTEMS, type Techniques } from "./wrapper/techniques.ts";
export { Wrapper } from "./wrapper/wrapper.ts";
