import { OntomarkError } from "../errors.ts";
import { localName, PROV } from "../rdf/vocabulary.ts";
import { isGraphName } from "../store/graphs/check.ts";
import { type ResultTerm, selectRows } from "../store/sparql/query.ts";
import type { Store } from "../store/store.ts";

export interface Triple {
  readonly s: ResultTerm;
  readonly p: ResultTerm;
  readonly o: ResultTerm;
}

/** What a store says about one resource. */
export interface Description {
  readonly iri: string;
  /** About the resource, and then about its parts, the nearest first. */
  readonly triples: Triple[];
  /** The first links to it from elsewhere. */
  readonly incoming: Triple[];
  /** The names of the resources in both lists, where they have one. */
  readonly labels: Map<string, string>;
}

type DescriptionReader = Pick<Store, "query">;

const DERIVED_FROM = `${PROV}wasDerivedFrom`;
const MOST_TRIPLES = 50_000;
const MOST_INCOMING = 200;
const IRIS_IN_A_QUERY = 500;
/** The local names of the properties that name a resource, the best first. */
const NAMING = ["title", "name", "headline", "heading", "familyname", "text", "label", "value"];
const NAMING_FILTER = `FILTER(isLiteral(?o) && REGEX(STR(?p), "[#/:](${NAMING.join("|")}|givenname)$", "i"))`;

export async function describeResource(store: DescriptionReader, iri: string): Promise<Description> {
  if (!isGraphName(iri)) throw new OntomarkError("bad-option", `"${iri}" is not an absolute IRI. Give one in full.`);
  const triples = await withParts(store, iri);
  const own = new Set(triples.map(({ s }) => s.value));
  const links = await selectRows(store, incomingQuery(iri));
  const incoming = links.map((row) => ({ ...row, o: { type: "uri", value: iri } }) as Triple);
  const outside = incoming.filter(({ s }) => !own.has(s.value));
  if (triples.length + outside.length === 0) {
    throw new OntomarkError("unknown-resource", `The store says nothing about ${iri}. Check the IRI.`);
  }
  const others = [...triples.map(({ o }) => o), ...outside.map(({ s }) => s)].filter(isNamed);
  const names = await labelsOf(
    store,
    others.map(({ value }) => value).filter((other) => !own.has(other)),
  );
  return { iri, triples, incoming: outside, labels: new Map([...names, ...labelsIn(triples)]) };
}

export async function labelsOf(store: DescriptionReader, iris: readonly string[]): Promise<Map<string, string>> {
  return labelsIn(await about(store, new Set(iris.filter(isGraphName)), NAMING_FILTER));
}

/** All of a document's resources link to it, so only those that are part of no other are shown. */
function incomingQuery(iri: string): string {
  const topmost = `FILTER(?p != <${DERIVED_FROM}> || NOT EXISTS { ?whole ?has ?s . ?whole ?p <${iri}> })`;
  return `SELECT DISTINCT ?s ?p WHERE { ?s ?p <${iri}> ${topmost} } LIMIT ${MOST_INCOMING}`;
}

/** A part is named below the document that it came from. */
async function withParts(store: DescriptionReader, iri: string): Promise<Triple[]> {
  let triples: Triple[] = [];
  const seen = new Set([iri]);
  const documents = new Set([iri]);
  for (let level = new Set([iri]); level.size > 0; ) {
    const found = await about(store, level);
    triples = triples.concat(found);
    if (triples.length > MOST_TRIPLES) {
      const problem = `${iri} has more than ${MOST_TRIPLES} triples. Ask for those that you need with SPARQL.`;
      throw new OntomarkError("answer-too-large", problem);
    }
    for (const { p, o } of found) if (p.value === DERIVED_FROM) documents.add(o.value);
    const parts = found.filter(({ o }) => isNamed(o) && o.value.includes("#") && documents.has(o.value.split("#")[0]!));
    level = new Set(parts.map(({ o }) => o.value).filter((part) => !seen.has(part)));
    for (const part of level) seen.add(part);
  }
  return triples;
}

async function about(store: DescriptionReader, iris: ReadonlySet<string>, filter = ""): Promise<Triple[]> {
  const subjects = [...iris].map((iri) => `<${iri}>`);
  const batches: Triple[][] = [];
  for (let start = 0; start < subjects.length; start += IRIS_IN_A_QUERY) {
    const values = subjects.slice(start, start + IRIS_IN_A_QUERY).join(" ");
    const rows = await selectRows(
      store,
      `SELECT DISTINCT ?s ?p ?o WHERE { VALUES ?s { ${values} } ?s ?p ?o ${filter} }`,
    );
    batches.push(rows as unknown as Triple[]);
  }
  return batches.flat();
}

function isNamed({ type, value }: ResultTerm): boolean {
  return type === "uri" && isGraphName(value);
}

function labelsIn(triples: readonly Triple[]): Map<string, string> {
  const facts = triples
    .filter(({ o }) => o.type !== "uri")
    .map(({ s, p, o }) => ({ iri: s.value, key: localName(p.value).toLowerCase(), text: o.value }));
  const given = new Map(facts.filter(({ key }) => key === "givenname").map(({ iri, text }) => [iri, `${text} `]));
  const bestLast = facts
    .filter(({ key }) => NAMING.includes(key))
    .sort((a, b) => NAMING.indexOf(b.key) - NAMING.indexOf(a.key));
  return new Map(
    bestLast.map(({ iri, key, text }) => [iri, key === "familyname" ? (given.get(iri) ?? "") + text : text]),
  );
}
