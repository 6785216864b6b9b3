import { Parser } from "htmlparser2";
import type { Span } from "../annotation/annotation.ts";
import type { Source } from "../annotation/source.ts";
import { OntomarkError, type Position, positionIn } from "../errors.ts";
import { isHtml } from "../page/markup.ts";
import { decodeText } from "../text/decode.ts";

/** A pair such as `<<Talk:Title>>` and `<</Talk:Title>>`. */
export interface InlineLabel {
  readonly names: readonly string[];
  /** What it encloses in the page without labels. */
  span: Span;
  readonly enclosing: InlineLabel | undefined;
  readonly position: Position;
}

export interface LabelledPage {
  /** The page without its labels. */
  readonly source: Source;
  /** In the order in which they open. */
  readonly labels: readonly InlineLabel[];
}

const NAME = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_.-]*`;
// An HTML editor saves the brackets as entities.
const LABEL_TAG = new RegExp(`(?:<<|&lt;&lt;)(/?)(${NAME}(?::${NAME})*)(?:>>|&gt;&gt;)`, "gu");

interface LabelTag {
  readonly path: string;
  readonly closes: boolean;
  readonly start: number;
  readonly end: number;
}

/** Takes the labels out of a page. */
export function parseLabels(labelled: Source): LabelledPage {
  const text = decodeText(labelled.bytes, labelled.charset);
  const tags = findTags(text);
  const plain =
    tags.map((tag, index) => text.slice(tags[index - 1]?.end ?? 0, tag.start)).join("") +
    text.slice(tags.at(-1)?.end ?? 0);
  const labels = pairTags(tags, text, labelled.name);
  for (const label of labels) label.span = trimmed(label.span, plain);
  if (isHtml(plain, labelled.name)) noteAttributes(labels, plain);
  return { source: { ...labelled, bytes: Buffer.from(plain), charset: "utf-8" }, labels };
}

/** A lone `<<word>>` is text, unless other labels use that word. */
function findTags(text: string): LabelTag[] {
  const tags = Array.from(text.matchAll(LABEL_TAG), ({ 0: whole, 1: slash, 2: path, index }) => ({
    path: path!,
    closes: slash === "/",
    start: index,
    end: index + whole.length,
  }));
  const certain = tags.filter(({ path, closes }) => closes || path.includes(":"));
  const names = new Set(certain.flatMap(({ path }) => [path.toLowerCase(), ...path.toLowerCase().split(":")]));
  return tags.filter(({ path }) => names.has(path.toLowerCase()));
}

function pairTags(tags: readonly LabelTag[], text: string, file: string): InlineLabel[] {
  const positionAt = positionsIn(text, file);
  const labels: InlineLabel[] = [];
  let open: InlineLabel | undefined;
  let removed = 0;
  for (const tag of tags) {
    const offset = tag.start - removed;
    removed += tag.end - tag.start;
    if (!tag.closes) {
      if (open && hasPath(open, tag.path)) throw unclosed(open);
      const span = { start: offset, end: offset };
      open = { names: tag.path.split(":"), span, enclosing: open, position: positionAt(tag.start) };
      labels.push(open);
    } else if (open && hasPath(open, tag.path)) {
      open.span = { start: open.span.start, end: offset };
      open = open.enclosing;
    } else {
      throw misplaced(tag, open, positionAt(tag.start));
    }
  }
  if (open) throw unclosed(open);
  return labels;
}

/** Lines and columns for ascending offsets, each counted on from the last, so that the page is scanned once. */
function positionsIn(text: string, file: string): (offset: number) => Position {
  let last = { offset: 0, line: 1, column: 1 };
  return (offset) => {
    const { line = 1, column = 1 } = positionIn(text.slice(last.offset, offset), offset - last.offset);
    last = { offset, line: last.line + line - 1, column: line > 1 ? column : last.column + column - 1 };
    return { file, line: last.line, column: last.column };
  };
}

function hasPath(label: InlineLabel, path: string): boolean {
  return label.names.join(":").toLowerCase() === path.toLowerCase();
}

function unclosed({ names, position }: InlineLabel): OntomarkError {
  const path = names.join(":");
  return new OntomarkError(
    "unbalanced-label",
    `<<${path}>> is never closed. End its value with <</${path}>>.`,
    position,
  );
}

function misplaced({ path }: LabelTag, open: InlineLabel | undefined, position: Position): OntomarkError {
  let problem = `<</${path}>> closes no label. Start its value with <<${path}>>.`;
  if (open) {
    const [openPath, { line, column }] = [open.names.join(":"), open.position];
    problem =
      `<</${path}>> comes while <<${openPath}>> (line ${line}, column ${column}) is open. ` +
      `Close that first with <</${openPath}>>, or add the missing <<${path}>>.`;
  }
  return new OntomarkError("unbalanced-label", problem, position);
}

function trimmed({ start, end }: Span, text: string): Span {
  const content = text.slice(start, end);
  const first = end - content.trimStart().length;
  return { start: first, end: first + content.trim().length };
}

function noteAttributes(labels: readonly InlineLabel[], html: string): void {
  const pending = labels.toSorted((a, b) => b.span.start - a.span.start);
  const parser: Parser = new Parser({
    onattribute(attribute) {
      // During this event the parser's indices run from the attribute's name to its end.
      const valueStart = parser.startIndex + attribute.length;
      while ((pending.at(-1)?.span.start ?? Infinity) < parser.endIndex) {
        const label = pending.pop()!;
        const { start, end } = label.span;
        if (start > valueStart && end <= parser.endIndex) label.span = { start, end, attribute };
      }
    },
  });
  parser.end(html);
}
