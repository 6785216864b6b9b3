import type { TaggedField } from "./tagger.ts";
import type { TextRange } from "./tokens.ts";

const YEAR = String.raw`(?<!\d)(?:1[4-9]|20)\d\d(?!\d)`;
const ANY_YEAR = new RegExp(YEAR);
/** The second year of `1890/1987`, `[1890] 1987`, `(1890) 1987` and `1890 [1987]`. A first edition may take years. */
const PAIRED_YEAR = new RegExp(
  String.raw`^[a-z]?(?:[-–]\d{1,4})?(?: ?/ ?|[\])] ?[[(]?| ?[[(]|[,;] (?:repr|rpt)\w*\.? )(${YEAR})(?![-–]\d)`,
);

/** Of a reprint's two years the later counts, since the publisher and the pages are that edition's. */
export function yearOf(text: string, { start, end }: TextRange): string | undefined {
  const first = ANY_YEAR.exec(text.slice(start, end));
  if (!first) return undefined;
  const after = start + first.index + first[0].length;
  const second = PAIRED_YEAR.exec(text.slice(after, after + 30))?.[1];
  // A volume of 1986/1987 is no reprint.
  return second && Number(second) > Number(first[0]) + 1 ? second : first[0];
}

const FIRST_EDITION = new RegExp(
  String.raw`(?<=\()(?:${YEAR}; (?:repr|rpt)\w*\.?,?|(?:first|originally) published ${YEAR}[,;])(?= \p{Lu})`,
  "u",
);

/** Blanks the start of `(1890; repr., Leeds: Fenmoor, 1987)`, which leaves an imprint like any other. */
export function withoutFirstEdition(text: string): string {
  return text.replace(FIRST_EDITION, ({ length }) => " ".repeat(length));
}

/** The year that follows a book's publisher, as in `1890. Harbor Press, 1987`. */
export function yearOfImprint(fields: readonly TaggedField[], text: string): string | undefined {
  const at = fields.findIndex(({ label }) => label === "publisher");
  const next = at < 0 || fields.some(({ label }) => label === "journal") ? undefined : fields[at + 1];
  return next?.label === "date" && /^[,;]? $/.test(text.slice(fields[at]!.end, next.start))
    ? yearOf(text, next)
    : undefined;
}
