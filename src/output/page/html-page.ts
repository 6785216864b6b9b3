import { escapeText } from "entities/escape";
import { Parser } from "htmlparser2";
import type { Span } from "../../annotation/annotation.ts";
import type { Source } from "../../annotation/source.ts";
import { isHtml } from "../../page/markup.ts";
import { decodeText } from "../../text/decode.ts";
import { type Insertion, inOrder, insertInto } from "./insert.ts";

/** A source as a place to put HTML. */
export interface HtmlPage {
  /** Whether an element may be put around this stretch. */
  canEnclose(span: Span): boolean;
  /** The page with these insertions, and with `metadata` in its head. */
  write(metadata: string, insertions?: readonly Insertion[]): Uint8Array;
}

const LONGEST_REFERENCE = 33;
const CHARSET_WINDOW = 1024;

/** A tag inside one of these is text, is dropped, or is no part of the document. */
const CLOSED_TO_TAGS = new Set(
  "title textarea script style xmp plaintext iframe noembed noframes noscript select template svg math".split(" "),
);

export function openHtmlPage(source: Source): HtmlPage {
  const text = decodeText(source.bytes, source.charset);
  if (!isHtml(text, source.name)) return preformatted(text);
  const { runs, metadataOffset } = survey(text);
  return {
    canEnclose: ({ start, end }) =>
      end <= (runStartingBy(runs, start)?.end ?? -1) && hasCleanEdges(text, { start, end }),
    write: (metadata, insertions = []) =>
      insertInto(source, [...insertions, { offset: metadataOffset, text: metadata }]),
  };
}

/** A tag would break a character reference, and white space at an edge may be part of a line end or of a table. */
function hasCleanEdges(html: string, { start, end }: Span): boolean {
  const splitsReference = (offset: number): boolean =>
    /[#\w;]/.test(html.charAt(offset)) && /&#?\w*$/.test(html.slice(Math.max(0, offset - LONGEST_REFERENCE), offset));
  return !/\s/.test(html.charAt(start) + html.charAt(end - 1)) && !splitsReference(start) && !splitsReference(end);
}

/** Plain text cannot carry markup, so it becomes a page that shows it. */
function preformatted(text: string): HtmlPage {
  return {
    canEnclose: () => true,
    write(metadata, insertions = []) {
      let body = "";
      let copied = 0;
      for (const insertion of inOrder(insertions)) {
        body += escapeText(text.slice(copied, insertion.offset)) + insertion.text;
        copied = insertion.offset;
      }
      body += escapeText(text.slice(copied));
      const title = escapeText(/\S.{0,79}/u.exec(text)?.[0] ?? "");
      const head = `<head><meta charset="utf-8"><title>${title}</title>${metadata}</head>`;
      return Buffer.from(`<!DOCTYPE html>\n<html>${head}\n<body><pre>\n${body}</pre></body></html>\n`);
    },
  };
}

/**
 * Finds the runs of ordinary text, and the place for metadata: the end of the head, or else of the page.
 * That is never before the charset's declaration, which counts only near the start of the file.
 */
function survey(html: string): { runs: Span[]; metadataOffset: number } {
  const runs: Span[] = [];
  let closedDepth = 0;
  let headEnd: number | undefined;
  let bodyEnd: number | undefined;
  let lastSafe = 0;
  const passed = (): void => {
    if (closedDepth === 0 && html[parser.endIndex] === ">") lastSafe = parser.endIndex + 1;
  };
  const parser: Parser = new Parser(
    {
      onopentag(name, { charset, content }) {
        if (name === "body" && closedDepth === 0) headEnd ??= parser.startIndex;
        if (name === "meta" && (charset || /charset=/i.test(content ?? "")) && parser.startIndex < CHARSET_WINDOW)
          headEnd = undefined;
        if (CLOSED_TO_TAGS.has(name)) closedDepth++;
        passed();
      },
      onclosetag(name, isImplied) {
        if (CLOSED_TO_TAGS.has(name)) closedDepth--;
        if (isImplied || closedDepth > 0) return;
        if (name === "head") headEnd ??= parser.startIndex;
        if (name === "body" || name === "html") bodyEnd ??= parser.startIndex;
        passed();
      },
      oncomment() {
        if (html.endsWith("-->", parser.endIndex + 1)) passed();
      },
      onprocessinginstruction: passed,
      ontext(text) {
        if (closedDepth > 0) return;
        runs.push({ start: parser.endIndex + 1 - text.length, end: parser.endIndex + 1 });
        if (!text.includes("<")) lastSafe = parser.endIndex + 1;
      },
    },
    { decodeEntities: false },
  );
  parser.end(html);
  return { runs, metadataOffset: headEnd ?? bodyEnd ?? lastSafe };
}

function runStartingBy(runs: readonly Span[], offset: number): Span | undefined {
  let [low, high] = [0, runs.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (runs[middle]!.start <= offset) low = middle + 1;
    else high = middle;
  }
  return runs[low - 1];
}
