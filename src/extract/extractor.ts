import type { Annotation } from "../annotation/annotation.ts";
import type { Source } from "../annotation/source.ts";
import { OntomarkError } from "../errors.ts";
import { isPdf, requireText } from "../inputs/text-only.ts";
import type { Element } from "../ontology/element.ts";
import { isMail, mailAsText } from "../page/mail.ts";
import type { Rules } from "../page-reader/rules/rules.ts";
import type { PaperOptions } from "../paper/pipeline.ts";
import { LOST, wrongEncoding } from "../text/decode.ts";
import type { Conventions } from "../values/conventions.ts";
import { checkTimezone } from "../values/timezone.ts";
import { readUngarbled, valuesOf } from "./garbled.ts";

export type Extract = (source: Source) => Annotation | Promise<Annotation>;

/** Plain data, so that any thread can make the same extractor from it. */
export interface ExtractorSettings {
  /** The path of a rules file. */
  readonly rules?: string;
  /** With `talk` and no rules, pages and messages are read by their own markup and the bundled model. */
  readonly ontology?: string;
  /** The year of dates that a page prints without one. */
  readonly year?: number;
  /** The time zone of a page's times, such as `Europe/Paris`. */
  readonly timezone?: string;
  /** Whether values get their confidence and rule. */
  readonly provenance?: boolean;
  /** Reads only the header of a PDF. */
  readonly headerOnly?: boolean;
  /** A folder of models for PDFs that `train` made. */
  readonly models?: string;
  /** The path of a file of corrections to papers, as the studio saves them. */
  readonly corrections?: string;
  /** Keeps the labelled zones of a PDF, which the `trueviz` format needs. */
  readonly layout?: boolean;
}

export interface Extractor {
  readonly extract: Extract;
  /** Takes any document for a PDF. */
  readonly extractPdf: Extract;
  readonly element: Element;
  readonly conventions?: Conventions;
}

type PageExtractor = Omit<Extractor, "extractPdf">;

/** `parsed` takes the place of the rules file. */
export async function loadExtractor(settings: ExtractorSettings, parsed?: Rules): Promise<Extractor> {
  const { timezone, headerOnly, models, layout } = settings;
  if (timezone !== undefined) checkTimezone(timezone);
  if (models !== undefined) (await import("../paper/model-files.ts")).checkModelFolder(models);
  const pages =
    settings.rules === undefined && !parsed ? await withoutRules(settings) : await withRules(settings, parsed);
  const correctionOf = settings.corrections
    ? (await import("../paper/corrections/format.ts")).correctionsIn(settings.corrections)
    : undefined;
  const extractPdf: Extract = (source) =>
    extractPaper(source, {
      headerOnly,
      models,
      provenance: settings.provenance ?? false,
      layout,
      correction: correctionOf?.(source),
    });
  const extractMail: Extract = async (source) => {
    const annotation = await pages.extract(await mailAsText(source));
    if (valuesOf(annotation).some((value) => value.includes(LOST))) throw wrongEncoding(annotation.source);
    return annotation;
  };
  const extract: Extract = (source) =>
    (isPdf(source) ? extractPdf : isMail(source) ? extractMail : pages.extract)(source);
  return { ...pages, extract, extractPdf };
}

/** Reads a scholarly PDF. PDFium and the models load with the first one. */
export async function extractPaper(source: Source, options: PaperOptions = {}): Promise<Annotation> {
  return (await import("../paper/pipeline.ts")).extractPaper(source, options);
}

async function withoutRules(settings: ExtractorSettings): Promise<PageExtractor> {
  const { ontology = "paper" } = settings;
  if (ontology === "talk") return withTalkModel(settings);
  if (ontology !== "paper") {
    const problem = `Only talks and papers are read without rules. For ${ontology}, make rules with \`ontomark learn\`.`;
    throw new OntomarkError("bad-option", problem);
  }
  const extract = (source: Source): never => {
    requireText(source);
    const problem =
      "is a page, and pages need rules. Make them with `ontomark learn`, and name them with --rules. For a talk, --ontology talk does without.";
    throw new OntomarkError("no-rules", problem, { file: source.name });
  };
  return { extract, element: (await import("../scholarly/elements.ts")).PAPER_ELEMENT };
}

async function withTalkModel({ year, timezone }: ExtractorSettings): Promise<PageExtractor> {
  const reader = new (await import("../page-reader/propose/talks/reader.ts")).TalkReader();
  const extract: Extract = (source) => {
    requireText(source);
    return readUngarbled(source, (page) => reader.extract(page, { year, timezone }));
  };
  return { extract, element: reader.element };
}

async function withRules(settings: ExtractorSettings, parsed?: Rules): Promise<PageExtractor> {
  const { year, timezone } = settings;
  const [{ readRules }, { Wrapper }] = await Promise.all([
    import("../page-reader/rules-file/rules-file.ts"),
    import("../page-reader/wrapper.ts"),
  ]);
  const rules = parsed ?? readRules(settings.rules!);
  const wrapper = new Wrapper(rules);
  const extract: Extract = (source) => {
    requireText(source);
    return readUngarbled(source, (page) =>
      wrapper.extract(page, { year, timezone, provenance: settings.provenance ?? false }),
    );
  };
  return { extract, element: rules.element, conventions: rules.conventions };
}
