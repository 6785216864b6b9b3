// What a workspace shows of itself. All of it is plain data, and a browser imports these types too.

import type { RecordObject } from "../annotation/record.ts";
import type { Artifact, Box, ZoneLabel } from "../layout/layout.ts";
import type { Range } from "../page/page.ts";
import type { Correction } from "../paper/corrections/format.ts";
import type { PaperRecord } from "../scholarly/record.ts";

export type { PageBox } from "../annotation/annotation.ts";
export type { RecordObject, RecordValue } from "../annotation/record.ts";
export type { Author, Origin, PaperRecord, PersonName, Reference, Traced } from "../scholarly/record.ts";
export type { Correction, Range, ZoneLabel };

/** What the pages are about. */
export interface SiteSubject {
  /** A bundled one's name, or a file in the workspace. Without one, the fields' names make it. */
  readonly ontology?: string;
  readonly class: string;
  /** Whether a page lists many of them. */
  readonly many: boolean;
  /** Names to offer where there is no ontology. */
  readonly fields: readonly string[];
}

export interface RunningTask {
  readonly what: string;
  readonly done?: number;
  readonly total?: number;
}

/** Documents are named by their paths in the workspace, such as `pages/a.html`. */
export interface Overview {
  /** Grows with every change. */
  readonly revision: number;
  readonly folder: string;
  readonly subject?: SiteSubject;
  readonly pages: readonly string[];
  readonly papers: readonly string[];
  readonly labelled: readonly string[];
  /** Labelled pages in which the rules have filled a field that was first labelled elsewhere. */
  readonly unchecked: readonly string[];
  readonly corrected: readonly string[];
  readonly hasRules: boolean;
  /** Grows whenever the rules change. */
  readonly rulesRevision: number;
  readonly work: readonly RunningTask[];
  readonly problem?: string;
  readonly warnings: readonly string[];
  readonly suggestion?: { readonly page: string; readonly field?: string; readonly reason: string };
  readonly repair?: RepairView;
}

export interface RepairView {
  /** The paths that the rules no longer find well, and those that the repair does not find again. */
  readonly drifted: readonly string[];
  readonly lost: readonly string[];
  /** How many new pages were compared, and how many others are from before the rules were learned. */
  readonly pages: number;
  readonly olderPages: number;
  /** What the repaired rules find on some of the new pages. There are none if the repair failed. */
  readonly rows: readonly ReviewRow[];
}

/** An element that can be labelled. */
export interface LabelField {
  readonly key: string;
  /** Whether the ontology allows several, and whether to expect several from the first label on. */
  readonly repeats: boolean;
  readonly list?: boolean;
  /** Absent where it has parts that were not asked for. */
  readonly parts?: readonly LabelField[];
}

/** A value on a page, or a group of them. */
export interface ValueMark {
  readonly key: string;
  readonly list?: boolean;
  readonly text?: string;
  readonly range?: Range;
  /** Only a value that the rules find has these. */
  readonly confidence?: number;
  readonly rule?: string;
  readonly parts: readonly ValueMark[];
}

/** A page of many is shown, and so labelled, this many things at a time. More would only slow the learner. */
export const RECORDS_AT_ONCE = 200;

export interface PageReading {
  readonly found: readonly ValueMark[];
  /** How many things a page of many has besides those in `found`. */
  readonly omitted: number;
  readonly labels?: readonly ValueMark[];
  readonly complete: boolean;
  /** The paths in `labels` that the rules filled. */
  readonly guessed: readonly string[];
  readonly problems: readonly string[];
}

/** What is said of one page. */
export interface PageExample {
  readonly record: RecordObject;
  readonly complete: boolean;
  /** The paths in the record that the rules filled in, or found nothing for. */
  readonly guessed?: readonly string[];
}

/** What a selection may mean: its text, or an attribute of the element around it. */
export interface Choice {
  readonly text: string;
  readonly range: Range;
  readonly attribute?: string;
}

export interface ReviewCell {
  /** Empty where the value is missing or withheld. */
  readonly values: readonly string[];
  readonly confidence?: number;
  /** Which of the values is the least certain, and has that confidence. */
  readonly weakest?: number;
  /** From 0 to 1. */
  readonly doubt: number;
}

/** One thing on a page. */
export interface ReviewRow {
  readonly page: string;
  /** Its place among those of a page of many, from 1. */
  readonly place?: number;
  /** By path of keys. */
  readonly cells: Readonly<Record<string, ReviewCell>>;
  readonly problem?: string;
  readonly doubt: number;
}

export interface ReviewTable {
  readonly columns: readonly string[];
  readonly rows: readonly ReviewRow[];
  readonly total: number;
  readonly doubtful: number;
}

export interface TableRequest {
  readonly pages?: readonly string[];
  readonly words?: string;
  readonly order?: "doubt" | "name";
  readonly offset?: number;
  readonly limit: number;
}

/** From here up a cell is worth a look. */
export const DOUBTFUL = 0.25;
/** For a value that was expected and not found. */
export const MISSING: ReviewCell = { values: [], doubt: 2 * DOUBTFUL };

export interface ZoneView extends Box {
  readonly label: ZoneLabel;
  readonly artifact?: Artifact;
  readonly text: string;
}

export interface PaperView {
  /** With their zones in reading order. */
  readonly pages: readonly { readonly width: number; readonly height: number; readonly zones: readonly ZoneView[] }[];
  readonly record: PaperRecord;
  readonly correction: Correction;
}

/** Rows of red, green, blue and alpha, compressed with deflate. */
export interface PagePicture {
  readonly width: number;
  readonly deflated: Uint8Array;
}

export interface PublishSettings {
  readonly vocabulary?: "ontology" | "schema";
  readonly provenance?: boolean;
  readonly year?: number;
  readonly timezone?: string;
}

export interface PublishRequest extends PublishSettings {
  /** Default: both. */
  readonly only?: "pages" | "papers";
  /** A bibliography lists the works that the papers cite. */
  readonly cited?: boolean;
}

export interface DocumentCounts {
  readonly succeeded: number;
  /** Why the others were left out. */
  readonly failures: readonly string[];
}

export interface Additions extends DocumentCounts {
  /** How many took the place of another page of the same name, which went to the archive. */
  readonly replaced: number;
}

export interface Publication extends DocumentCounts {
  /** The arguments of `ontomark` that give the same result. */
  readonly command: readonly string[];
}

export function sumOfAdditions(parts: readonly Additions[]): Additions {
  const sum = (key: "succeeded" | "replaced"): number => parts.reduce((total, part) => total + part[key], 0);
  return {
    succeeded: sum("succeeded"),
    replaced: sum("replaced"),
    failures: parts.flatMap(({ failures }) => failures),
  };
}
