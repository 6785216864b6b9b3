import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Correction, Reference } from "../../../workspace/views.ts";
import { counted, keyName } from "../wording.ts";
import { Editable } from "./editable.tsx";
import { namesIn, namesText } from "./fields.ts";
import type { PanelProps } from "./panel.ts";

type ReferenceChange = NonNullable<Correction["references"]>[number];

export function References({ paper: { record, correction }, correct, onShow }: PanelProps): VNode {
  const [open, setOpen] = useState<number>();
  const { references = [] } = record;
  const changes = correction.references ?? [];
  const changeOf = (printed: string): ReferenceChange | undefined =>
    changes.find((change) => change.printed === printed);
  const save = (change: ReferenceChange): void =>
    correct({ references: [...changes.filter(({ printed }) => printed !== change.printed), change] });
  const removed = changes.filter((change) => change.removed);
  return (
    <>
      {references.length === 0 && (
        <p class="hint">No references were found. If the paper has some, label their zones under Zones.</p>
      )}
      <ol class="listing">
        {references.map((reference, index) => (
          <li key={index}>
            <button
              type="button"
              class="bare"
              aria-expanded={open === index}
              onClick={() => {
                setOpen(open === index ? undefined : index);
                onShow(reference.origin?.boxes);
              }}
            >
              <span class="hint number">{reference.label ?? index + 1}</span>
              <span class="grow">
                <strong>{reference.title || reference.source || reference.text}</strong>
                <span class="hint block">
                  {[namesText(reference.authors), reference.title && reference.source, reference.year]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              </span>
              {changeOf(reference.text) && <span class="badge good">corrected</span>}
            </button>
            {open === index && <ReferenceForm reference={reference} change={changeOf(reference.text)} onSave={save} />}
          </li>
        ))}
      </ol>
      {removed.length > 0 && (
        <button
          type="button"
          class="quiet"
          onClick={() => correct({ references: changes.filter((change) => !change.removed) })}
        >
          Restore {counted(removed.length, "removed reference")}
        </button>
      )}
    </>
  );
}

function ReferenceForm({
  reference,
  change,
  onSave,
}: {
  reference: Reference;
  change?: ReferenceChange;
  onSave(change: ReferenceChange): void;
}): VNode {
  const printed = reference.text;
  const save = (fields: ReferenceChange["fields"]): void =>
    onSave({ printed, fields: { ...change?.fields, ...fields } });
  const field = (key: "title" | "source" | "year" | "volume" | "issue" | "pages" | "doi"): VNode => (
    <Editable label={keyName(key)} value={reference[key]} onSave={(text) => save({ [key]: text })} />
  );
  return (
    <div class="stack opened">
      <blockquote>{printed}</blockquote>
      <Editable
        label="Authors, as in Byron, Ada; Kay, T."
        value={namesText(reference.authors)}
        onSave={(text) => save({ authors: namesIn(text) })}
      />
      {field("title")}
      {field("source")}
      <div class="fields">{(["year", "volume", "issue", "pages"] as const).map(field)}</div>
      {field("doi")}
      <button type="button" onClick={() => onSave({ printed, removed: true })}>
        This is not a reference
      </button>
    </div>
  );
}
