export interface FormatGroup {
  readonly name: string;
  /** Its formats can hold only one kind of document, or are for what papers cite. */
  readonly request?: { readonly only: "pages" | "papers"; readonly cited?: boolean };
  readonly formats: Readonly<Record<string, string>>;
}

const GROUPS: readonly FormatGroup[] = [
  {
    name: "Linked data",
    formats: {
      turtle: "Turtle",
      jsonld: "JSON-LD",
      ntriples: "N-Triples",
      nquads: "N-Quads",
      trig: "TriG",
      rdfxml: "RDF/XML",
      daml: "DAML",
    },
  },
  { name: "Records", formats: { jsonl: "JSON Lines" } },
  {
    name: "Pages only",
    request: { only: "pages" },
    formats: {
      csv: "Spreadsheet (CSV)",
      ics: "Calendar (iCalendar)",
      rdfa: "Pages with RDFa",
      embedded: "Pages with JSON-LD",
      inline: "Pages with labels",
    },
  },
  {
    name: "Papers only",
    request: { only: "papers" },
    formats: {
      csv: "Spreadsheet of papers (CSV)",
      bibtex: "BibTeX",
      ris: "RIS",
      "csl-json": "CSL-JSON",
      jats: "JATS",
      tei: "TEI",
      markdown: "Markdown",
      text: "Plain text",
      trueviz: "TrueViz",
    },
  },
  {
    name: "What the papers cite",
    request: { only: "papers", cited: true },
    formats: { bibtex: "References as BibTeX", ris: "References as RIS", "csl-json": "References as CSL-JSON" },
  },
];

/** The server's formats, under their customary names where those are known here. */
export function formatGroups(names: readonly string[]): FormatGroup[] {
  const others = names.filter((name) => !GROUPS.some(({ formats }) => name in formats));
  return [
    ...GROUPS,
    ...(others.length > 0 ? [{ name: "Other", formats: Object.fromEntries(others.map((name) => [name, name])) }] : []),
  ];
}
