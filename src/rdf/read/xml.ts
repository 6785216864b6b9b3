import type { Quad } from "@rdfjs/types";
import { escapeUTF8 } from "entities/escape";
import { DataFactory } from "n3";
import { type IActiveTag, RdfXmlParser } from "rdfxml-streaming-parser";
import { OntomarkError } from "../../errors.ts";
import { isBuiltIn, RDF } from "../vocabulary.ts";
import type { ParseContext, RdfDocument } from "./document.ts";
import { declareEntities } from "./xml-entities.ts";

type OpenTag = Parameters<RdfXmlParser["onTag"]>[0];

/** The part of the parser's XML tokenizer that is needed here. */
interface Tokenizer {
  ENTITIES: Record<string, string>;
  line: number;
  column: number;
  write(text: string): { close(): void };
  on(event: "error", listener: (error: Error) => void): void;
}

const ONCE_UNPREFIXED = new Set(["about", "ID", "resource", "parseType"]);
/** A list that is written with `rdf:rest` takes two levels for each member. */
const DEEPEST = 5000;

export function parseRdfXml(text: string, origin: ParseContext): RdfDocument {
  return new LenientParser(origin).parse(text);
}

/** Also reads the RDF/XML of before 2004, in which DAML was written. */
class LenientParser extends RdfXmlParser {
  readonly #origin: ParseContext;
  readonly #quads: Quad[] = [];
  readonly #prefixes: Record<string, string> = {};
  readonly #tokenizer: Tokenizer = Reflect.get(this, "saxParser");
  readonly #openTags: IActiveTag[] = Reflect.get(this, "activeTagStack");
  #base: string;

  constructor(origin: ParseContext) {
    let unnamedCount = 0;
    const blankNode = (name?: string) =>
      DataFactory.blankNode(origin.blankNodePrefix + (name ? `n${name}` : unnamedCount++));
    super({ dataFactory: { ...DataFactory, blankNode }, allowDuplicateRdfIds: true, validateUri: false });
    this.#origin = origin;
    this.#base = origin.base;
  }

  parse(text: string): RdfDocument {
    this.#tokenizer.on("error", (error) => {
      throw error;
    });
    try {
      // Closing is what finds a file that was cut short.
      this.#tokenizer.write(text.replace(/^(\s+)(<\?xml[^>]*>)/, "$2$1")).close();
    } catch (cause) {
      if (cause instanceof OntomarkError) throw cause;
      throw this.#error(`${(cause as Error).message.replace(/^\d+:\d+: |\.$/g, "")}. Correct the RDF/XML there.`);
    }
    return { quads: this.#quads, prefixes: this.#prefixes, base: this.#base };
  }

  override push(quad: Quad): boolean {
    this.#quads.push(quad);
    return true;
  }

  /** Identifiers such as `ACMTopic/Software` were common. */
  override validateNcname(): void {}

  protected override onTag(tag: OpenTag): void {
    if (this.#openTags.length > DEEPEST) throw this.#error(`it nests over ${DEEPEST} elements deep. Flatten it.`);
    if (this.#openTags.at(-1)?.childrenStringTags) {
      for (const attribute of Object.values(tag.attributes)) attribute.value = escapeUTF8(attribute.value);
    } else {
      modernise(tag);
      if (this.#openTags.length === 0) this.#openDocument(tag);
    }
    super.onTag(tag);
  }

  /** A comment or a CDATA section splits a text into pieces, of which the library would keep only the last. */
  protected override onText(text: string): void {
    const tag = this.#openTags.at(-1);
    super.onText(tag?.childrenStringTags ? escapeUTF8(text) : (tag?.text ?? "") + text);
  }

  protected override onDoctype(doctype: string): void {
    declareEntities(doctype, this.#tokenizer.ENTITIES, (problem) => this.#error(problem));
  }

  #openDocument(root: OpenTag): void {
    if (root.uri !== RDF && !Object.values(root.attributes).some(({ uri }) => uri === RDF)) {
      throw this.#error(`<${root.name}> does not start RDF/XML. Save the file as RDF/XML, Turtle or JSON-LD.`);
    }
    Object.assign(this.#prefixes, root.ns);
    // A file taken from the web has lost the address that its `rdf:ID`s rely on, but repeats it as its namespace.
    const home = root.ns[""];
    if (this.#origin.isPlaceholderBase && home && !isBuiltIn(home)) this.#base = home.replace(/#$/, "");
    Reflect.set(this, "baseIRI", this.#base);
    // `rdf:RDF` is optional, but the library reads nothing from the outermost element.
    if (root.local !== "RDF") super.onTag({ ...root, uri: RDF, local: "RDF", attributes: {} });
  }

  #error(problem: string): OntomarkError {
    const { line, column } = this.#tokenizer;
    return new OntomarkError("bad-rdf", problem, { file: this.#origin.file, line, column: Math.max(column, 1) });
  }
}

function modernise(tag: OpenTag): void {
  for (const attribute of Object.values(tag.attributes)) {
    if (ONCE_UNPREFIXED.has(attribute.local) && (!attribute.uri || isBuiltIn(attribute.uri))) attribute.uri = RDF;
    if (attribute.uri !== RDF) continue;
    if (attribute.local === "parseType" && /(^|:)collection$/.test(attribute.value)) attribute.value = "Collection";
  }
}
