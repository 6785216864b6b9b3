import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join, parse, resolve, sep } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { bundledPath } from "../bundled.ts";
import { OntomarkError, type Warning } from "../errors.ts";
import { isWebAddress } from "../net/address.ts";
import { LOCAL_BASE, type RdfDocument } from "../rdf/read/parse.ts";
import { isBuiltIn, localName, OWL } from "../rdf/vocabulary.ts";
import { decodeText } from "../text/decode.ts";
import { readOntology } from "./read.ts";
import { isNamed, OntologyStore } from "./store.ts";

export interface OntologyFile extends RdfDocument {
  readonly file: string;
  /** The IRIs that it declares as its own. */
  readonly iris: readonly string[];
  readonly imports: readonly string[];
}

/** Whether a path may be read. */
type Permission = (path: string) => boolean;

const RDF_FILE = /\.(ttl|n3|nt|nq|trig|rdfs?|owl|owx|ofn|omn|obo|daml|xml|jsonld|json|shacl)$/i;
const CATALOG = "catalog-v001.xml";
const UPWARD_PATH = /(?<=["'<>])(?:\.\.\/)+([^"'<>]+)/g;
const HEADER_PREDICATE = /#(type|imports|versionIRI)$/;

/** A file, followed by all that it imports directly or not. */
export async function readWithImports(
  file: string,
  confined: boolean,
): Promise<{ files: OntologyFile[]; warnings: Warning[] }> {
  const mayRead: Permission = (path) => !confined || resolve(path).startsWith(join(resolve(dirname(file)), sep));
  const files = [await readOntologyFile(file)];
  const warnings: Warning[] = [];
  const sought = new Set<string>();
  for (const importer of files) {
    for (const iri of importer.imports) {
      if (isBuiltIn(iri) || sought.has(identity(iri)) || files.some((known) => declares(known, iri))) continue;
      sought.add(identity(iri));
      const listed = await findInCatalogs(iri, [file, importer.file], mayRead);
      const found = "file" in listed ? listed : await findImport(iri, importer.file, mayRead, listed.problem);
      if ("code" in found) warnings.push(found);
      else if (!files.some((known) => resolve(known.file) === resolve(found.file))) files.push(found);
    }
  }
  return { files, warnings };
}

/** The files with an RDF extension in a folder. */
export async function rdfFilesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  return names
    .filter((name) => RDF_FILE.test(name))
    .sort()
    .map((name) => join(folder, name));
}

async function readOntologyFile(file: string, base?: string): Promise<OntologyFile> {
  const document = await readOntology(file, base);
  const header = new OntologyStore([
    { ...document, quads: document.quads.filter(({ predicate }) => HEADER_PREDICATE.test(predicate.value)) },
  ]);
  const iris = [...header.instances(`${OWL}Ontology`), ...header.allObjects(`${OWL}versionIRI`)].filter(isNamed);
  return { ...document, file, iris, imports: header.allObjects(`${OWL}imports`).filter(isNamed) };
}

/** Protégé keeps one catalog for all imports, beside the file that it opened. An import may bring its own. */
async function findInCatalogs(
  iri: string,
  owners: readonly string[],
  mayRead: Permission,
): Promise<OntologyFile | { problem?: Warning }> {
  let problem: Warning | undefined;
  for (const catalog of new Set(owners.map((owner) => join(dirname(owner), CATALOG)))) {
    if (!(await isFile(catalog))) continue;
    try {
      for (const file of (await import("./catalog.ts")).cataloguedFiles(catalog, iri, mayRead)) {
        if (await isFile(file)) return await readOntologyFile(file, iri.replace(/#$/, ""));
        const message = `${catalog}: places ${iri} at ${file}, which is no file, so its terms are missing.`;
        problem ??= { code: "missing-import", message };
      }
    } catch (error) {
      problem ??= brokenImport(error, iri);
    }
  }
  return { problem };
}

async function isFile(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isFile() ?? false;
}

/** The file that declares the IRI or, failing that, a neighbour that is named after it. */
async function findImport(
  iri: string,
  importer: string,
  mayRead: Permission,
  catalogProblem?: Warning,
): Promise<OntologyFile | Warning> {
  const path = await relativePath(importer, iri);
  const isRelative = path !== undefined && !isWebAddress(iri);
  const folder = join(dirname(importer), percentDecoded(dirname(path ?? "")));
  const folders = new Set(isRelative ? [folder] : [folder, dirname(importer)]);
  const files = (await Promise.all([...folders].map(rdfFilesIn))).flat();
  const neighbours = files.filter((file) => mayRead(file) && resolve(file) !== resolve(importer));
  const bundled = await rdfFilesIn(bundledPath("ontologies"));
  const namesakes = [...neighbours, ...(isRelative ? bundled : [])].filter((file) => isNamedAfter(file, iri));

  let fallback: OntologyFile | Warning | undefined;
  for (const file of new Set([...namesakes, ...neighbours, ...bundled])) {
    const isNamesake = namesakes.includes(file);
    if (!isNamesake && !(await mentions(file, iri))) continue;
    const base = isNamesake && !isRelative ? iri.replace(/#$/, "") : undefined;
    const candidate = await readOntologyFile(file, base).catch((error) => brokenImport(error, iri));
    if (!("code" in candidate) && declares(candidate, iri)) return candidate;
    if (isNamesake) fallback ??= candidate;
  }
  const message = `${importer}: imports ${path ?? iri}, which was not found, so its terms are missing. Save it in ${folder}.`;
  return fallback ?? catalogProblem ?? { code: "missing-import", message };
}

/** The path of a relative import. Parsers drop the steps up of `../b/x.ttl`, so those are sought in the text. */
async function relativePath(importer: string, iri: string): Promise<string | undefined> {
  for (const [path, rest] of (await textOf(importer)).matchAll(UPWARD_PATH)) {
    const resolved = [LOCAL_BASE, "urn:", "/"].map((start) => start + rest);
    if (resolved.includes(iri) || (isWebAddress(iri) && iri.endsWith(`/${rest}`))) return path;
  }
  return iri.startsWith(LOCAL_BASE) ? iri.slice(LOCAL_BASE.length) : undefined;
}

function textOf(file: string): Promise<string> {
  return readFile(file).then(decodeText, () => "");
}

function brokenImport(error: unknown, iri: string): Warning {
  if (!(error instanceof OntomarkError)) throw error;
  return { code: "broken-import", message: `${error.message} Until then the terms of ${iri} are missing.` };
}

function isNamedAfter(file: string, iri: string): boolean {
  const name = localName(iri).replace(RDF_FILE, "").toLowerCase();
  const stem = parse(basename(file)).name.toLowerCase();
  return name === stem || name === encodeURIComponent(stem).toLowerCase();
}

/** Far cheaper than parsing, and true of any file that declares the IRI. */
async function mentions(file: string, iri: string): Promise<boolean> {
  const text = await textOf(file);
  return text.includes(identity(iri)) && text.includes("Ontology");
}

function declares({ iris }: OntologyFile, iri: string): boolean {
  return iris.some((own) => identity(own) === identity(iri));
}

/** Imports are written with either scheme, and with or without the namespace's last character. */
function identity(iri: string): string {
  return iri.replace(/^https?:|[#/]$/g, "");
}
