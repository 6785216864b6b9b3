import type { PageBox } from "../../annotation/annotation.ts";
import { boxAround, type TextLine } from "../../layout/layout.ts";
import type { PersonName } from "../../scholarly/record.ts";
import { boxesOf } from "../../scholarly/to-annotation.ts";
import { foldText } from "../zones/text.ts";

/** Finds the names of a byline, asked for in their order, among its words. Each gets a box on each of its lines. */
export function nameLocator(lines: readonly TextLine[]): (name: PersonName) => PageBox[] | undefined {
  let text = "";
  const placed = lines.map(({ page, words }) => ({
    page,
    words: words
      .filter(({ script }) => script !== "super")
      .map((word) => {
        const start = text.length;
        text += foldText(word.text);
        return { word, start, end: text.length };
      }),
  }));
  let passed = 0;
  return ({ given = "", family }) => {
    const forms = [foldText(given + family), foldText(family + given)];
    const from = Math.min(...forms.map((form) => text.indexOf(form, passed)).filter((index) => index >= 0));
    if (from === Infinity) return undefined;
    passed = from + forms[0]!.length;
    return boxesOf(
      placed.flatMap(({ page, words }) => {
        const own = words.filter(({ start, end }) => end > from && start < passed).map(({ word }) => word);
        return own.length > 0 ? { page, ...boxAround(own) } : [];
      }),
    );
  };
}
