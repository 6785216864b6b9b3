/** What `import … from "ontomark"` gives, with every type that its signatures use. docs/library.md describes it. */
export {
  type Annotation,
  type Failure,
  type Item,
  isFailure,
  type PageBox,
  type Result,
  type Span,
  type TypedValue,
} from "./annotation/annotation.ts";
export { type RecordObject, type RecordValue, toIsoRecord, toRecord } from "./annotation/record.ts";
export {
  type BytesSourceOptions,
  bytesSource,
  fileSource,
  type Source,
  type SourceOptions,
} from "./annotation/source.ts";
export { type ExtractionOptions, extract } from "./batch/extract.ts";
export { type ExtractOptions, extractAll } from "./batch/extract-all.ts";
export { type LearnFilesOptions, learnFromFiles } from "./batch/learn.ts";
export { loadStringParsers, parseFile, type StringParsers } from "./batch/parse.ts";
export type { ParseFileOptions, StringsKind } from "./batch/parse-lines.ts";
export type { Progress } from "./batch/progress.ts";
export { type PublishOptions, type PublishSummary, publishFiles, removeDocuments } from "./batch/publish.ts";
export { type BatchOptions, type BatchSummary, runBatch } from "./batch/run.ts";
export { trainModels } from "./batch/train.ts";
export {
  type ResultStream,
  type SerialiseOptions,
  serialiseResults,
  type WriteOptions,
  type WriteSummary,
  writeResults,
} from "./batch/write.ts";
export { OntomarkError, type Position, type Warning } from "./errors.ts";
export {
  type Ablation,
  type AblationOptions,
  type Estimates,
  runAblation,
  type SystemResult,
} from "./evaluation/ablation.ts";
export type { Accuracy, Figures, OutcomeCounts, Rates } from "./evaluation/accuracy.ts";
export { type CrossValidationOptions, crossValidate, evaluate } from "./evaluation/evaluate.ts";
export type { Estimate } from "./evaluation/statistics.ts";
export { type ExampleOptions, exampleSet } from "./examples/build.ts";
export type { Example, ExampleSet } from "./examples/example.ts";
export { type ReadExampleOptions, readExampleGroups, readExamples } from "./examples/read.ts";
export type { ExampleRecord, RecordedPage } from "./examples/records.ts";
export type { DocumentLimits, JobSettings } from "./executor/job.ts";
export type { ExecutorOptions } from "./executor/open.ts";
export { type QueueWorker, startWorker, type WorkerOptions } from "./executor/open.ts";
export type { DocumentReport } from "./executor/render.ts";
export { type Extract, type ExtractorSettings, extractPaper } from "./extract/extractor.ts";
export type { UnreadFile } from "./inputs/document.ts";
export { type InputOptions, readInputs } from "./inputs/read.ts";
export type { Locate } from "./inputs/saved-pages.ts";
export type {
  Artifact,
  Box,
  Font,
  Layout,
  LayoutPage,
  MetadataLabel,
  TextLine,
  Word,
  Zone,
  ZoneCategory,
} from "./layout/layout.ts";
export type { StoredCrf } from "./learning/crf/crf.ts";
export type { Authenticator, Credentials } from "./net/authentication.ts";
export type { CrawlOptions } from "./net/crawler.ts";
export type { ExchangeSettings } from "./net/exchange.ts";
export type { HttpOptions } from "./net/http.ts";
export type { Element, ElementRange } from "./ontology/element.ts";
export { type LoadOntologyOptions, loadOntology } from "./ontology/load.ts";
export type { Ontology, OntologyClass } from "./ontology/ontology.ts";
export type { LoadedElement } from "./ontology/tree.ts";
export type { FeedEntry, Person } from "./output/feed/entry.ts";
export { FORMATS, type Format, openWriter } from "./output/formats.ts";
export { type QuadFactory, type QuadOptions, toQuads } from "./output/quads.ts";
export type { RdfOptions, Writer, WriterOptions } from "./output/writer.ts";
export type { Ending } from "./page/ending.ts";
export { checkDrift, type DriftEvidence, type DriftReport, type ElementDrift } from "./page-reader/drift/check.ts";
export { type Learned, type LearnOptions, learn } from "./page-reader/induce/learn.ts";
export type { ElementReport } from "./page-reader/induce/report.ts";
export { type Doubt, Suggester, type Suggestion } from "./page-reader/induce/suggest.ts";
export type { Techniques } from "./page-reader/induce/techniques.ts";
export type { TaggerAnomalies } from "./page-reader/propose/tagger/anomalies.ts";
export type { StoredTaggerLexicon } from "./page-reader/propose/tagger/lexicon.ts";
export type { ElementTagger, StoredMentionTagger, TaggerModel } from "./page-reader/propose/tagger/model.ts";
export { TalkReader } from "./page-reader/propose/talks/reader.ts";
export { type ElementChange, type ElementState, type Repair, repairRules } from "./page-reader/repair.ts";
export type {
  Anomaly,
  AnomalyCounts,
  DriftBaseline,
  ElementBaseline,
  PageFingerprint,
  Proportion,
  ValueContext,
  ValueModel,
} from "./page-reader/rules/drift-baseline.ts";
export type { WildcardDefinitions } from "./page-reader/rules/language/wildcards.ts";
export type { Side, ValueProfile } from "./page-reader/rules/profile.ts";
export type {
  DataRules,
  ElementRules,
  ElementStatistics,
  Iteration,
  ListRules,
  PageTemplate,
  Rules,
  ScoredRule,
  SiteStatistics,
  ValueRules,
} from "./page-reader/rules/rules.ts";
export { parseRules, readRules, serialiseRules } from "./page-reader/rules-file/rules-file.ts";
export { Wrapper, type WrapperOptions } from "./page-reader/wrapper.ts";
export type { Correction } from "./paper/corrections/format.ts";
export type { PaperOptions } from "./paper/pipeline.ts";
export type { ParseOptions } from "./paper/strings/models.ts";
export type { ReferenceOptions } from "./paper/strings/reference.ts";
export type { TextRange } from "./paper/strings/tokens.ts";
export type { Training, TrainOptions } from "./paper/training/train.ts";
export { paperOf } from "./scholarly/from-annotation.ts";
export type {
  Affiliation,
  Author,
  Citation,
  Note,
  Origin,
  PageSize,
  PaperBody,
  PaperDate,
  PaperHeader,
  PaperRecord,
  Passage,
  PersonName,
  Reference,
  Section,
  Traced,
  Translation,
  Work,
  WorkKind,
} from "./scholarly/record.ts";
export type { PaperAnnotation } from "./scholarly/to-annotation.ts";
export { type RenderedSearch, renderSearch, type SearchSettings, search } from "./search/index.ts";
export type { SearchOptions } from "./search/options.ts";
export type { Profile } from "./search/profile.ts";
export type { Hit, SearchResults } from "./search/search.ts";
export type { StoredFile } from "./store/identity/file-types.ts";
export { openStore, type StoreOptions } from "./store/open.ts";
export type { Published } from "./store/publisher.ts";
export type { ConnectionOptions } from "./store/remote/connection.ts";
export type { RemoteOptions } from "./store/remote/remote-store.ts";
export { ask, construct, type Solution, select } from "./store/sparql/terms.ts";
export type {
  Answer,
  DocumentGraph,
  Publishable,
  PublishCounts,
  QuadLike,
  QueryOptions,
  QueryScope,
  Store,
  StorePublishOptions,
} from "./store/store.ts";
export type { DateOrder } from "./text/dates.ts";
export type { DecimalMark } from "./text/numbers.ts";
export type { TypingOptions } from "./values/apply.ts";
export type { Clock, Convention, Conventions, ValueType } from "./values/conventions.ts";
