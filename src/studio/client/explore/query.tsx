import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { call } from "../api.ts";
import { useLoaded } from "../parts/loading.ts";
import { Waiting } from "../parts/messages.tsx";
import { Answer } from "./answer.tsx";
import { EXAMPLES } from "./examples.ts";
import { Unanswered } from "./unanswered.tsx";

const draft = signal(Object.values(EXAMPLES)[0]!);

export function Query(): VNode {
  const [request, setRequest] = useState({ sparql: draft.value });
  const { value, error, loading } = useLoaded(() => call("query", request), [request]);
  function ask(sparql: string): void {
    draft.value = sparql;
    setRequest({ sparql });
  }
  return (
    <>
      <fieldset class="row examples" aria-label="Example queries">
        {Object.entries(EXAMPLES).map(([name, sparql]) => (
          <button type="button" key={name} aria-pressed={sparql === draft.value} onClick={() => ask(sparql)}>
            {name}
          </button>
        ))}
      </fieldset>
      <textarea
        class="sparql"
        aria-label="SPARQL query"
        spellcheck={false}
        rows={8}
        value={draft.value}
        onInput={(event) => {
          draft.value = event.currentTarget.value;
        }}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && ask(draft.value)}
      />
      <div class="row">
        <button type="button" class="primary" onClick={() => ask(draft.value)}>
          Run
        </button>
        <span class="hint">
          <kbd>Ctrl</kbd> <kbd>Enter</kbd> · Customary prefixes need no declaration.
        </span>
      </div>
      {loading ? (
        <Waiting>Asking the store…</Waiting>
      ) : error ? (
        <Unanswered error={error} />
      ) : (
        <Answer answer={value!} />
      )}
    </>
  );
}
