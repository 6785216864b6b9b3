import type { VNode } from "preact";
import { keyName } from "../wording.ts";
import { Editable } from "./editable.tsx";
import { boxesOf, type HEADER_FIELDS, listIn } from "./fields.ts";
import type { PanelProps } from "./panel.ts";
import { People } from "./people.tsx";

type TextKey = Exclude<(typeof HEADER_FIELDS)[number], "authors" | "affiliations">;

export function Metadata(props: PanelProps): VNode {
  const { paper, correct, onShow } = props;
  const { record, correction } = paper;
  const { header } = correction;
  function field(key: TextKey): VNode {
    const isList = key === "keywords" || key === "emails";
    return (
      <Editable
        label={isList ? `${keyName(key)}, with semicolons between` : keyName(key)}
        value={[header?.[key] ?? record[key] ?? []].flat().join("; ")}
        corrected={header?.[key] !== undefined}
        onFocus={() => onShow(boxesOf(record, key))}
        onSave={(text) => correct({ header: { ...header, [key]: isList ? listIn(text) : text } })}
      />
    );
  }
  return (
    <>
      {field("title")}
      <People {...props} />
      {field("abstract")}
      {field("keywords")}
      {field("journal")}
      <div class="fields">{(["year", "volume", "issue", "pages"] as const).map(field)}</div>
      <div class="fields">{(["doi", "publisher"] as const).map(field)}</div>
      {field("emails")}
    </>
  );
}
