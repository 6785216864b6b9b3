import type { PageBox, PaperRecord, PersonName, Traced } from "../../../workspace/views.ts";

/** Where a field stands, as far as the paper's record tells. */
export function boxesOf(holder: Traced, key: string): readonly PageBox[] {
  const entries = [(holder as Record<string, unknown>)[key] ?? []].flat() as Traced[];
  const origins = [holder.origins?.[key] ?? entries.map((entry) => entry.origin ?? Object.values(entry.origins ?? {}))];
  return origins.flat(3).flatMap((origin) => origin?.boxes ?? []);
}

export const HEADER_FIELDS = [
  "title",
  "authors",
  "affiliations",
  "abstract",
  "keywords",
  "emails",
  "journal",
  "year",
  "volume",
  "issue",
  "pages",
  "doi",
  "publisher",
] as const;

export function fieldBoxes(record: PaperRecord): { key: string; boxes: readonly PageBox[] }[] {
  return [
    ...HEADER_FIELDS.map((key) => ({ key, boxes: boxesOf(record, key) })),
    ...(record.references ?? []).map(({ origin }) => ({ key: "references", boxes: origin?.boxes ?? [] })),
  ];
}

export function namesText(names: readonly PersonName[] = []): string {
  return names.map(({ given, family }) => (given ? `${family}, ${given}` : family)).join("; ");
}

/** Reads `Byron, Ada; Kay, T.` */
export function namesIn(text: string): { given?: string; family: string }[] {
  return listIn(text).flatMap((name) => {
    const [family = "", ...given] = name.split(",").map((part) => part.trim());
    return family ? [{ family, given: given.join(" ") || undefined }] : [];
  });
}

export function listIn(text: string): string[] {
  return text.split(";").flatMap((entry) => entry.trim() || []);
}
