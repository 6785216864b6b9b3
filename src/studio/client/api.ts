import type { FeedEntry, ResultRow as Solution, Triple } from "../../index.ts";
import type * as View from "../../workspace/views.ts";

export interface QueryAnswer {
  readonly turtle?: string;
  readonly boolean?: boolean;
  readonly head?: { readonly vars?: readonly string[] };
  readonly results?: { readonly bindings: readonly Solution[] };
}

export interface DescribedResource {
  readonly iri: string;
  readonly triples: readonly Triple[];
  readonly incoming: readonly Triple[];
  readonly labels: Readonly<Record<string, string>>;
}

type Nothing = Record<string, never>;

/** What each route takes and gives. */
interface Routes {
  overview: [{ after?: number }, View.Overview];
  reload: [Nothing, Nothing];
  documents: [FormData, View.Additions];
  fetch: [{ urls: string[] }, View.Additions];
  ontologies: [FormData, string[]];
  example: [Nothing, Nothing];
  "start-over": [Nothing, { archive: string }];
  classes: [{ ontology: string }, { classes: string[]; main?: string; warnings: string[] }];
  subject: [View.SiteSubject, Nothing];
  field: [{ path: readonly string[] }, View.LabelField];
  preview: [{ page: string; plain: boolean }, string];
  choices: [{ page: string } & View.Range, View.Choice[]];
  reading: [{ page: string; skip?: number }, View.PageReading];
  label: [{ page: string; labels?: View.PageExample; visible: readonly string[] }, Nothing];
  repair: [Nothing, Nothing];
  table: [View.TableRequest, View.ReviewTable];
  paper: [{ paper: string }, View.PaperView];
  correct: [{ paper: string; correction?: View.Correction }, Nothing];
  outlets: [Nothing, { store: string; formats: string[] }];
  publish: [View.PublishRequest, View.Publication];
  query: [{ sparql: string }, QueryAnswer];
  talks: [Nothing, FeedEntry[]];
  resource: [{ iri: string }, DescribedResource];
}

export class RequestError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

const TOKEN_KEY = "ontomark-token";

/** Takes the token out of the address bar, so that a link that is passed on does not carry it. */
export function adoptToken(): boolean {
  const token = /^#token=(.+)$/.exec(location.hash)?.[1];
  if (!token) return false;
  localStorage.setItem(TOKEN_KEY, token);
  history.replaceState(null, "", location.pathname);
  return true;
}

export async function post(route: string, input: object, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(`${location.origin}/studio/api/${route}`, {
    method: "POST",
    headers: { "Ontomark-Studio": localStorage.getItem(TOKEN_KEY) ?? "", Accept: "application/json" },
    body: input instanceof FormData ? input : JSON.stringify(input),
    signal,
  }).catch(() => {
    throw new RequestError("offline", "The server does not answer. Start `ontomark serve` again, and open its link.");
  });
  if (response.ok) return response;
  const { error } = await response.json();
  throw new RequestError(error.code, error.message);
}

export async function call<Route extends keyof Routes>(
  route: Route,
  input: Routes[Route][0],
  signal?: AbortSignal,
): Promise<Routes[Route][1]> {
  return (await post(route, input, signal)).json();
}
