import { hash } from "node:crypto";
import { z } from "zod";
import { OntomarkError } from "../../errors.ts";
import { writeFileWhole } from "../../files.ts";
import { METADATA_LABELS } from "../../layout/layout.ts";
import { readVersionedFile, versionedText } from "../../versioned-file.ts";

const VERSION = 1;

const text = z.string().trim();
const name = { given: text.optional(), family: text.min(1), suffix: text.optional() };
const author = { email: text.optional(), orcid: text.optional(), affiliations: z.array(z.int().min(0)).optional() };
const work = { title: text, year: text, volume: text, issue: text, pages: text, publisher: text, doi: text };

/** Each value replaces the extracted one. An empty text or list removes it. */
const CORRECTION = z.strictObject({
  header: z
    .strictObject({
      ...work,
      abstract: text,
      journal: text,
      keywords: z.array(text),
      emails: z.array(text),
      authors: z.array(z.object({ ...name, ...author })),
      affiliations: z.array(text.min(1)),
    })
    .partial()
    .optional(),
  /** Keyed by their printed text, so that they are found again when the models change. */
  references: z
    .array(
      z.strictObject({
        printed: z.string(),
        removed: z.boolean().optional(),
        fields: z
          .strictObject({ ...work, source: text, authors: z.array(z.object(name)) })
          .partial()
          .optional(),
      }),
    )
    .optional(),
  /** Each labels the zones whose middles lie in its box. */
  zones: z
    .array(
      z.strictObject({
        page: z.int().min(1),
        box: z.object({ left: z.number(), top: z.number(), right: z.number(), bottom: z.number() }),
        label: z.enum([...METADATA_LABELS, "body", "references", "other"]),
      }),
    )
    .optional(),
});

export type Correction = z.infer<typeof CORRECTION>;

const PAPERS = z.record(z.string(), CORRECTION.extend({ file: z.string().optional() }));

/** By `digestOf` each PDF, so a correction follows a paper that is moved. `file` is only for people who read it. */
export type Corrections = z.infer<typeof PAPERS>;

export function checkedCorrection(given: unknown): Correction {
  const { data, error } = CORRECTION.safeParse(given);
  if (data) return data;
  const { path, message } = error.issues[0]!;
  throw new OntomarkError("bad-correction", `The correction's ${path.join(".") || "shape"} is wrong (${message}).`);
}

export function digestOf(pdf: Buffer): string {
  return hash("sha256", pdf);
}

export function readCorrections(file: string): Corrections {
  return readVersionedFile(file, VERSION, z.object({ papers: PAPERS })).papers;
}

export function writeCorrections(file: string, papers: Corrections): void {
  writeFileWhole(file, versionedText(VERSION, { papers }));
}

/** Finds a PDF's correction in a file of them. */
export function correctionsIn(file: string): (pdf: { readonly bytes: Buffer }) => Correction | undefined {
  const papers = readCorrections(file);
  return ({ bytes }) => papers[digestOf(bytes)];
}
