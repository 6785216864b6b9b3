import type { VNode } from "preact";
import type { Author } from "../../../workspace/views.ts";
import { Icon, IconButton } from "../parts/icon.tsx";
import { Editable } from "./editable.tsx";
import { boxesOf } from "./fields.ts";
import type { PanelProps } from "./panel.ts";

/** The authors and their affiliations, which they name by number. */
export function People({ paper: { record, correction }, correct, onShow }: PanelProps): VNode {
  const { header } = correction;
  const authors = header?.authors ?? record.authors ?? [];
  const affiliations = header?.affiliations ?? record.affiliations?.map(({ text }) => text) ?? [];
  const saveAuthors = (list: Author[]): void => correct({ header: { ...header, authors: list } });
  const change = (index: number, changes: Partial<Author>): void =>
    saveAuthors(authors.with(index, { ...authors[index]!, ...changes }));
  const numbersIn = (text: string): number[] =>
    (text.match(/\d+/g) ?? []).map((number) => Number(number) - 1).filter((at) => affiliations[at]);

  function saveAffiliation(index: number, text: string): void {
    const list = affiliations.toSpliced(index, 1, ...(text ? [text] : []));
    const renumbered = authors.map((author) => ({
      ...author,
      affiliations: author.affiliations?.filter((at) => at !== index).map((at) => (at > index ? at - 1 : at)),
    }));
    correct({ header: { ...header, affiliations: list, ...(!text && { authors: renumbered }) } });
  }

  return (
    <>
      <fieldset class="entries" onFocusIn={() => onShow(boxesOf(record, "authors"))}>
        <legend>
          Authors, with the numbers of their affiliations {header?.authors && <span class="badge good">corrected</span>}
        </legend>
        {authors.map(({ given, family, affiliations: own = [] }, index) => (
          <div class="entry author" key={index}>
            <Editable
              unlabelled
              label={`Given name ${index + 1}`}
              value={given}
              onSave={(text) => change(index, { given: text })}
            />
            <Editable
              unlabelled
              label={`Family name ${index + 1}`}
              value={family}
              onSave={(text) => change(index, { family: text || family })}
            />
            <Editable
              unlabelled
              label={`Affiliations of author ${index + 1}`}
              value={own.map((at) => at + 1).join(", ")}
              onSave={(text) => change(index, { affiliations: numbersIn(text) })}
            />
            <IconButton
              icon="close"
              label={`Remove ${family}`}
              onClick={() => saveAuthors(authors.toSpliced(index, 1))}
            />
          </div>
        ))}
        <button type="button" class="quiet" onClick={() => saveAuthors([...authors, { family: "New author" }])}>
          <Icon name="plus" /> Add an author
        </button>
      </fieldset>
      <fieldset class="entries" onFocusIn={() => onShow(boxesOf(record, "affiliations"))}>
        <legend>Affiliations {header?.affiliations && <span class="badge good">corrected</span>}</legend>
        {affiliations.map((text, index) => (
          <div class="entry affiliation" key={index}>
            <span class="hint">{index + 1}</span>
            <Editable
              unlabelled
              label={`Affiliation ${index + 1}`}
              value={text}
              onSave={(text) => saveAffiliation(index, text)}
            />
            <IconButton
              icon="close"
              label={`Remove affiliation ${index + 1}`}
              onClick={() => saveAffiliation(index, "")}
            />
          </div>
        ))}
        <button type="button" class="quiet" onClick={() => saveAffiliation(affiliations.length, "New affiliation")}>
          <Icon name="plus" /> Add an affiliation
        </button>
      </fieldset>
    </>
  );
}
