import type { VNode } from "preact";
import { call, type DescribedResource, type RequestError } from "../api.ts";
import { useLoaded } from "../parts/loading.ts";
import { Waiting } from "../parts/messages.tsx";
import { goTo } from "../shell/route.ts";
import { LinkPicture } from "./link-picture.tsx";
import { Unanswered } from "./unanswered.tsx";

const ANY_SUBJECT =
  "SELECT ?thing { ?thing a ?type ; prov:wasDerivedFrom ?document FILTER NOT EXISTS { ?whole ?has ?thing } } LIMIT 1";

async function resourceNamed(name: string | null): Promise<DescribedResource> {
  const iri = name ?? (await call("query", { sparql: ANY_SUBJECT })).results?.bindings[0]?.thing?.value;
  if (iri) return call("resource", { iri });
  throw Object.assign(new Error(), { code: "no-store" }) satisfies RequestError;
}

export function Links({ iri }: { iri: string | null }): VNode {
  const { value, error, loading } = useLoaded(() => resourceNamed(iri), [iri]);
  function show(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    goTo("explore", { tab: "links", iri: String(new FormData(event.currentTarget).get("iri")).trim() });
  }
  return (
    <>
      <form class="row" onSubmit={show}>
        <input
          class="grow"
          type="text"
          name="iri"
          aria-label="The resource's IRI"
          required
          key={value?.iri ?? iri}
          defaultValue={value?.iri ?? iri ?? ""}
        />
        <button type="submit">Show</button>
      </form>
      {error ? (
        <Unanswered error={error} />
      ) : loading && !value ? (
        <Waiting>Asking the store…</Waiting>
      ) : (
        <div class="card">{value && <LinkPicture resource={value} />}</div>
      )}
    </>
  );
}
