import { selectRows } from "../store/sparql/query.ts";
import type { Store } from "../store/store.ts";
import { labelsOf } from "./description.ts";

/** One page of a store's documents. Pages count from 1. */
export interface Listing {
  readonly total: number;
  readonly page: number;
  readonly pages: number;
  readonly documents: { readonly iri: string; readonly subjects: Subject[] }[];
}

/** A resource that is part of no other in its document. Only a document's first has its label. */
interface Subject {
  readonly iri: string;
  readonly type?: string;
  readonly label?: string;
}

const PAGE_LENGTH = 25;

export async function listDocuments(store: Store, page: number): Promise<Listing> {
  const all = await store.documents();
  const found: [string, Subject[]][] = [];
  for (const iri of all.slice((page - 1) * PAGE_LENGTH, page * PAGE_LENGTH)) {
    const pattern = `GRAPH <${iri}> { ?s a ?class FILTER NOT EXISTS { ?whole ?has ?s } }`;
    const rows = await selectRows(
      store,
      `SELECT ?s (MIN(?class) AS ?type) WHERE { ${pattern} } GROUP BY ?s ORDER BY ?s`,
    );
    found.push([iri, rows.map(({ s, type }) => ({ iri: s!.value, type: type?.value }))]);
  }
  const labels = await labelsOf(
    store,
    found.flatMap(([, [first]]) => first?.iri ?? []),
  );
  const documents = found.map(([iri, subjects]) => ({
    iri,
    subjects: subjects.map((subject) => ({ ...subject, label: labels.get(subject.iri) })),
  }));
  return { total: all.length, page, pages: Math.ceil(all.length / PAGE_LENGTH), documents };
}
