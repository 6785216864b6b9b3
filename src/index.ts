export type { Annotation, Failure, Item, Result, Span, TypedValue } from "./annotation/annotation.ts";
export { isFailure } from "./annotation/annotation.ts";
export { type RecordObject, type RecordValue, toIsoRecord, toRecord } from "./annotation/record.ts";
export type { Source } from "./annotation/source.ts";
export { bytesSource, fileSource } from "./annotation/source.ts";
export { type ExtractOptions, extractAll } from "./batch/extract-all.ts";
export { type LearnFilesOptions, learnFromFiles } from "./batch/learn.ts";
export {
  loadStringParsers,
  type ParseFileOptions,
  parseFile,
  type StringParsers,
  type StringsKind,
} from "./batch/parse.ts";
export type { Progress } from "./batch/progress.ts";
export { type PublishOptions, type PublishSummary, publishFiles, removeDocuments } from "./batch/publish.ts";
export { type BatchOptions, type BatchSummary, runBatch } from "./batch/run.ts";
export { checkReplacesNoInput } from "./batch/sinks/destination.ts";
export { type Training, type TrainOptions, trainModels } from "./batch/train.ts";
export { serialiseResults, writeResults } from "./batch/write.ts";
export { groupBy } from "./collections.ts";
export { OntomarkError, type Position, type Warning } from "./errors.ts";
export { type Ablation, type AblationOptions, runAblation } from "./evaluation/ablation.ts";
export { type Accuracy, type Figures, meanAccuracy } from "./evaluation/accuracy.ts";
export { ablationChart } from "./evaluation/chart.ts";
export { type CrossValidationOptions, crossValidate, evaluate } from "./evaluation/evaluate.ts";
export { readSites, type SiteOptions } from "./evaluation/sites.ts";
export { ablationTable, accuracyTable, sitesTable } from "./evaluation/tables.ts";
export { type ExampleOptions, exampleSet } from "./examples/build.ts";
export type { Example, ExampleSet } from "./examples/example.ts";
export { type ReadExampleOptions, readExampleGroups, readExamples } from "./examples/read.ts";
export type { RecordedPage } from "./examples/records.ts";
export { DOCUMENT_LIMITS, type DocumentLimits } from "./executor/job.ts";
export { type QueueWorker, startWorker, type WorkerOptions } from "./executor/open.ts";
export type { DocumentReport } from "./executor/render.ts";
export { Semaphore } from "./executor/threads/semaphore.ts";
export type { Extract } from "./extract/extractor.ts";
export { extractPaper } from "./extract/extractor.ts";
export { fileError, MAX_FILE_BYTES, readTextFile, tooLarge, writeFileWhole } from "./files.ts";
export { visitPages } from "./inputs/pages.ts";
export { expandPaths, type InputOptions, readInputs } from "./inputs/read.ts";
export { describeClasses, describeTree } from "./ontology/describe.ts";
export type { Element } from "./ontology/element.ts";
export { loadOntology } from "./ontology/load.ts";
export type { Ontology, OntologyClass } from "./ontology/ontology.ts";
export { FORMATS, type Format, formatNamed, openWriter, type Writer, type WriterOptions } from "./output/formats.ts";
export { toQuads } from "./output/quads.ts";
export {
  checkDrift,
  DriftCheck,
  type DriftEvidence,
  type DriftReport,
  type ElementDrift,
} from "./page-reader/drift/check.ts";
export { type Learned, type LearnOptions, learn } from "./page-reader/induce/learn.ts";
export type { ElementReport } from "./page-reader/induce/report.ts";
export { type Doubt, Suggester, type Suggestion } from "./page-reader/induce/suggest.ts";
export { PAPER_SYSTEMS, type Techniques } from "./page-reader/induce/techniques.ts";
export { TalkReader } from "./page-reader/propose/talks/reader.ts";
export { type ElementChange, type ElementState, type Repair, repairRules } from "./page-reader/repair.ts";
export type { WildcardDefinitions } from "./page-reader/rules/language/wildcards.ts";
export type { Rules } from "./page-reader/rules/rules.ts";
export { parseRules, readRules, serialiseRules } from "./page-reader/rules-file/rules-file.ts";
export { Wrapper } from "./page-reader/wrapper.ts";
export type { PaperOptions } from "./paper/pipeline.ts";
export { localName, PREFIXES } from "./rdf/vocabulary.ts";
export { spareHelperThreads } from "./runtime/v8.ts";
export { affiliationOf, paperOf, referenceOf } from "./scholarly/from-annotation.ts";
export type { Affiliation, Author, PaperRecord, Reference, Section } from "./scholarly/record.ts";
export { affiliationAnnotation, paperAnnotation, referenceAnnotation } from "./scholarly/to-annotation.ts";
export * from "./search/index.ts";
export { fileWithin, grantFolder } from "./service/confine.ts";
export type { Description, Triple } from "./service/description.ts";
export type { Extraction, ExtractionSettings, PaperRequest, Upload } from "./service/extraction.ts";
export { DEFAULT_LIMITS, type Limits, limitsFrom, MAX_QUERY_BYTES, MEGABYTE } from "./service/limits.ts";
export type { Listing } from "./service/listing.ts";
export { openService, type ServiceOptions } from "./service/open.ts";
export type { Service } from "./service/service.ts";
export type { StringsRequest } from "./service/strings.ts";
export type { StoredFile } from "./store/identity/file-types.ts";
export { openStore, type StoreOptions } from "./store/open.ts";
export type { Published } from "./store/publisher.ts";
export { type AnswerFormat, formatAnswer } from "./store/sparql/format.ts";
export { givesGraph, type ResultRow, type ResultTerm, readQuery } from "./store/sparql/query.ts";
export { ask, construct, select } from "./store/sparql/terms.ts";
export type { Answer, DocumentGraph, QueryOptions, Store } from "./store/store.ts";
export { fillsItsBuffer } from "./text/bytes.ts";
export { decodeText } from "./text/decode.ts";
export { openWorkspace, type Workspace, type WorkspaceOptions } from "./workspace/index.ts";
