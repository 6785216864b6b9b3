import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Overview, SiteSubject } from "../../../workspace/views.ts";
import { call } from "../api.ts";
import { forgetHistory } from "../label/labels.ts";
import { FileButton } from "../parts/file-button.tsx";
import { useAction } from "../parts/loading.ts";
import { Switch } from "../parts/switch.tsx";
import { refresh } from "../shell/overview.ts";
import { goTo } from "../shell/route.ts";
import { documentName } from "../wording.ts";
import { ClassChooser } from "./class-chooser.tsx";
import { formOf, pickedFiles } from "./files.ts";

const KINDS = {
  talk: ["Talks", "Title, speaker, date, place", { ontology: "talk", class: "Talk" }],
  schema: ["schema.org", "Products, books, jobs and more", { ontology: "schema", class: "" }],
  fields: ["Just name fields", "No ontology needed", { ontology: undefined, class: "Item" }],
  own: ["Your ontology", "RDFS, OWL, DAML or SHACL", { ontology: "", class: "" }],
} as const;
type Kind = keyof typeof KINDS;

function kindOf({ ontology }: SiteSubject): Kind {
  return ontology === undefined ? "fields" : ontology === "talk" || ontology === "schema" ? ontology : "own";
}

/** Asks what the pages are about. */
export function SubjectForm({ overview: { subject: saved, labelled, pages } }: { overview: Overview }): VNode {
  const [subject, setSubject] = useState<SiteSubject>(saved ?? { ...KINDS.talk[2], many: false, fields: [] });
  const [fields, setFields] = useState(subject.fields.join(", "));
  const [busy, run] = useAction();
  const change = (changes: Partial<SiteSubject>): void => setSubject((old) => ({ ...old, ...changes }));
  const kind = kindOf(subject);
  const isOther = saved && (["ontology", "class", "many"] as const).some((key) => saved[key] !== subject[key]);

  function submit(event: Event): void {
    event.preventDefault();
    run(async () => {
      await call("subject", { ...subject, fields: fields.split(",").flatMap((name) => name.trim() || []) });
      if (isOther) forgetHistory();
      await refresh();
      goTo("label");
    });
  }

  function addOntology(files: FileList | null): void {
    const form = formOf(pickedFiles(files));
    run(async () => change({ ontology: (await call("ontologies", form))[0] ?? "", class: "" }));
  }

  return (
    <form class="stack" onSubmit={submit}>
      <fieldset class="kinds" aria-label="Ontology">
        {Object.entries(KINDS).map(([name, [title, hint, start]]) => (
          <label key={name}>
            <input type="radio" name="kind" checked={name === kind} onChange={() => change(start)} />
            <strong>{title}</strong>
            <span class="hint">{hint}</span>
          </label>
        ))}
      </fieldset>
      {kind === "own" && (
        <div class="row">
          <FileButton label="Choose an ontology" onPick={addOntology} />
          <span class="hint">{documentName(subject.ontology!) || "Add any files that it imports first."}</span>
        </div>
      )}
      {kind !== "talk" && subject.ontology && (
        <ClassChooser
          key={subject.ontology}
          ontology={subject.ontology}
          chosen={subject.class}
          onChoose={(name) => change({ class: name })}
        />
      )}
      {kind === "fields" && (
        <div class="row">
          <label class="field">
            Kind of thing
            <input
              type="text"
              required
              pattern="[^.]+"
              value={subject.class}
              onInput={(event) => change({ class: event.currentTarget.value })}
            />
          </label>
          <label class="field grow">
            Fields, with commas between. You can add more as you label.
            <input
              type="text"
              placeholder="title, price, author"
              value={fields}
              onInput={(event) => setFields(event.currentTarget.value)}
            />
          </label>
        </div>
      )}
      {isOther && labelled.length > 0 && (
        <p class="hint">Your labels and rules will move to the workspace's archive.</p>
      )}
      <div class="row apart">
        <Switch
          label="How many on a page"
          options={[
            [false, "One on each page"],
            [true, "A list on each page"],
          ]}
          value={subject.many}
          onChange={(many) => change({ many })}
        />
        <button type="submit" class="primary" disabled={busy || !subject.class.trim() || pages.length === 0}>
          {labelled.length > 0 && !isOther ? "Go on labelling" : "Start labelling"}
        </button>
      </div>
    </form>
  );
}
