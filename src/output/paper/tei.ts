import type { PageBox } from "../../annotation/annotation.ts";
import type { Citation, Note, PageSize, PaperRecord, Passage, Section, Traced } from "../../scholarly/record.ts";
import { allSections, originOf } from "../../scholarly/to-annotation.ts";
import { runsOf } from "./parts.ts";
import { boxesOfRange, sentencesOf } from "./sentences.ts";
import { teiHeader } from "./tei-header.ts";
import { teiReference } from "./tei-reference.ts";
import { optional, paired, required, running, serialise, TEI, tag, XML_DECLARATION, type XmlContent } from "./xml.ts";

export interface TeiOptions {
  /** Wraps each sentence of the abstract and the paragraphs in `s`. */
  readonly sentences?: boolean;
  /** The elements that get `coords`, out of `TEI_COORDINATES`. */
  readonly coordinates?: readonly string[];
}

export const TEI_COORDINATES = ["title", "persName", "head", "p", "s", "ref", "figure", "note", "biblStruct"] as const;

/** A paper, or any part of its record such as `{ references }`, in the TEI that GROBID's clients read. */
export function teiDocument(paper: PaperRecord, options: TeiOptions = {}): string {
  const { figures = [], tables = [], footnotes = [], references = [] } = paper;
  const marker = new Marker(options);
  const abstract = marker.paragraph({ text: paper.abstract ?? "", origin: originOf(paper, "abstract") });
  const body = required(
    "body",
    {},
    allSections(paper.body).map((section) => marker.division(section)),
    figures.map((figure, index) => marker.figure(figure, `fig_${index}`)),
    tables.map((table, index) => marker.figure(table, `tab_${index}`, "table")),
    footnotes.map((note, index) => marker.footnote(note, `foot_${index}`)),
  );
  const entries = references.map((reference, index) =>
    teiReference(reference, { "xml:id": `b${index}`, coords: marker.coords("biblStruct", reference, "text") }),
  );
  const back = required("back", {}, required("div", { type: "references" }, required("listBibl", {}, entries)));
  const header = teiHeader(paper, abstract, (name, holder, key) => marker.coords(name, holder, key));
  const facsimile = options.coordinates?.length ? tag("facsimile", paper.pageSizes?.map(surface)) : undefined;
  return XML_DECLARATION + serialise(required("TEI", TEI, header, facsimile, tag("text", body, back)));
}

function surface({ page, width, height }: PageSize): XmlContent {
  return required("surface", { n: `${page}`, ulx: "0.0", uly: "0.0", lrx: width.toFixed(2), lry: height.toFixed(2) });
}

class Marker {
  constructor(private readonly options: TeiOptions) {}

  coords(name: string, holder: Traced, key: string): string | undefined {
    return this.#wants(name) ? coordinates(originOf(holder, key)?.boxes) : undefined;
  }

  /**
   * Divisions do not nest, as GROBID's do not. A head's number tells its level. scipdf finds a division by its
   * `xmlns` and takes any white space at its start for the heading. LangChain skips one that has no `head`.
   */
  division(section: Section): XmlContent {
    const paragraphs = section.paragraphs?.flatMap((passage) => this.paragraph(passage) ?? []) ?? [];
    if (!section.heading && paragraphs.length === 0) return undefined;
    const attributes = { n: section.label, coords: this.coords("head", section, "heading") };
    return running("div", TEI, paired("head", attributes, section.heading), paragraphs);
  }

  paragraph(passage: Passage): XmlContent {
    if (!passage.text) return undefined;
    const content = this.options.sentences ? this.#sentences(passage) : this.#runs(passage);
    return running("p", { coords: this.coords("p", passage, "text") }, content);
  }

  /** Clients expect every part, though it be empty, as a table's cells are. */
  figure(note: Note, id: string, type?: "table"): XmlContent {
    return required(
      "figure",
      { ...TEI, type, "xml:id": id, coords: this.coords("figure", note, "text") },
      paired("head", {}, note.label),
      paired("label", {}, note.label?.split(" ").at(-1)),
      paired("figDesc", {}, this.#runs(note)),
      type && paired("table", {}),
    );
  }

  footnote(note: Note, id: string): XmlContent {
    const attributes = { place: "foot", n: note.label, "xml:id": id, coords: this.coords("note", note, "text") };
    return optional("note", { ...TEI, ...attributes }, this.paragraph(note));
  }

  #sentences(passage: Passage): XmlContent {
    const lines = (this.#wants("s") && originOf(passage, "text")?.boxes) || [];
    return sentencesOf(passage).map((sentence, index) => {
      const coords = coordinates(boxesOfRange(lines, passage.text.length, sentence));
      return [index > 0 ? " " : "", running("s", { coords }, this.#runs(passage, sentence.start, sentence.end))];
    });
  }

  #runs(passage: Passage, from?: number, to?: number): XmlContent {
    return runsOf(passage, from, to).map((run) => (typeof run === "string" ? run : this.#citation(run, passage)));
  }

  /** Clients expect one target for each `ref`, so the further works of `[3-5]` get empty ones. */
  #citation({ text, start, references = [] }: Citation, passage: Passage): XmlContent {
    const [first, ...further] = references.map((index) => `#b${index}`);
    const lines = (this.#wants("ref") && originOf(passage, "text")?.boxes) || [];
    const coords = coordinates(boxesOfRange(lines, passage.text.length, { start, end: start + text.length }));
    return [
      required("ref", { type: "bibr", target: first, coords }, text),
      further.map((target) => required("ref", { type: "bibr", target })),
    ];
  }

  #wants(name: string): boolean {
    return this.options.coordinates?.includes(name) ?? false;
  }
}

function coordinates(boxes: readonly PageBox[] = []): string {
  const box = ({ page, x, y, width, height }: PageBox): string =>
    `${page},${[x, y, width, height].map((points) => points.toFixed(2)).join(",")}`;
  return boxes.map(box).join(";");
}
