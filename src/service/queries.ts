import { OntomarkError } from "../errors.ts";
import { isWebAddress } from "../net/address.ts";
import { openStore } from "../store/open.ts";
import { TABLE_WRITERS } from "../store/sparql/format.ts";
import { givesGraph, readResults } from "../store/sparql/query.ts";
import type { Answer, QueryOptions, Store } from "../store/store.ts";
import { MAX_ANSWER_BYTES, MEGABYTE } from "./limits.ts";

let store: Store;

/** A thread serves one store. The first SELECT loads an embedded one, and readies its union. */
export async function openForQueries(location: string): Promise<void> {
  store = await openStore(location);
  if (!isWebAddress(location)) await store.query("SELECT * {}").catch(unlessRefusal);
}

export async function openForSearch(location: string): Promise<void> {
  store = await openStore(location);
  await (await import("../search/load.ts")).loadSearchIndex(store, false);
}

/** The thread stays, so that it refuses each request at once and does not load the store for it. */
function unlessRefusal(error: unknown): void {
  if (!(error instanceof OntomarkError)) throw error;
}

export function threadStore(): Store {
  return store;
}

/** Answers an untrusted query. The embedded store has no way to reach the network or a file, so it needs no check. */
export async function answerQuery({ sparql, ...options }: QueryOptions & { sparql: string }): Promise<Answer> {
  const isOutside = isWebAddress(store.location);
  const text = isOutside ? (await import("./contained-query.ts")).containedQuery(sparql, options) : sparql;
  const { resultsType = "" } = options;
  const write = TABLE_WRITERS.get(resultsType);
  const found = await store.query(text, write ? { ...options, resultsType: undefined } : options);
  const answer =
    write && !givesGraph(found) ? { ...found, mediaType: resultsType, text: write(readResults(found)) } : found;
  if (answer.text.length <= MAX_ANSWER_BYTES) return answer;
  const problem = `The answer is larger than the limit of ${MAX_ANSWER_BYTES / MEGABYTE} MB.`;
  throw new OntomarkError("answer-too-large", `${problem} Ask for parts, with LIMIT and OFFSET.`);
}
