import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { call } from "../api.ts";
import { Chooser } from "../parts/chooser.tsx";
import { Failures } from "../parts/failures.tsx";
import { useLoaded } from "../parts/loading.ts";
import { matching } from "../parts/matching.ts";
import { Problem, Waiting } from "../parts/messages.tsx";
import { counted } from "../wording.ts";

const POPULAR = [
  "Event",
  "Product",
  "Book",
  "Movie",
  "Recipe",
  "Restaurant",
  "JobPosting",
  "Person",
  "Organization",
  "Article",
];

export function ClassChooser(props: { ontology: string; chosen: string; onChoose(name: string): void }): VNode {
  const { ontology, chosen, onChoose } = props;
  const { value, error } = useLoaded(() => call("classes", { ontology }), [ontology]);
  useEffect(() => void (value?.main && !chosen && onChoose(value.main)), [value]);
  if (error) return <Problem>{error.message}</Problem>;
  if (!value) return <Waiting>Reading the ontology…</Waiting>;
  const classes = [...new Set([...POPULAR.filter((name) => value.classes.includes(name)), ...value.classes])];
  const optionsFor = (typed: string) =>
    matching(classes, typed, (name) => name).map((name) => ({ id: name, content: name, choose: () => onChoose(name) }));
  return (
    <>
      <div class="row">
        <Chooser
          label="Search the classes"
          placeholder={`Search ${counted(classes.length, "kind")} of thing`}
          options={optionsFor}
        />
        <span role="status">{chosen && <span class="badge large">{chosen}</span>}</span>
      </div>
      <Failures failures={value.warnings} />
    </>
  );
}
