import type { PaperRecord } from "../../scholarly/record.ts";
import { type OutlineBlock, outlineOf } from "./outline.ts";

const DEEPEST_HEADING = 6;

// Only what could be markup is escaped, so that `[3]` and `snake_case` stay easy to read.
const INLINE_MARKUP = /[\\`*~$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|<(?! )|&(?=#?\w+;)|(?<=\])\(|\[(?=\^)/gu;
const BLOCK_MARKUP = /^[#>+=-]|(?<=^\d+)[.)](?= |$)|^\[(?=[ x]\]|[^\]]*\]:)|(?<= )#(?=#*$)/gi;

export function markdown(paper: PaperRecord): string {
  return layOut(paper, ({ kind, level, text }) => {
    const marker = { heading: `${"#".repeat(Math.min(level, DEEPEST_HEADING))} `, item: "- ", paragraph: "" }[kind];
    return marker + text.replace(INLINE_MARKUP, "\\$&").replace(BLOCK_MARKUP, "\\$&");
  });
}

export function plainText(paper: PaperRecord): string {
  return layOut(paper, ({ text }) => text);
}

function layOut(paper: PaperRecord, write: (block: OutlineBlock) => string): string {
  const blocks = outlineOf(paper);
  const gapAfter = (block: OutlineBlock, next?: OutlineBlock): string =>
    !next || (block.kind === "item" && next.kind === "item") ? "\n" : "\n\n";
  return blocks.map((block, index) => write(block) + gapAfter(block, blocks[index + 1])).join("");
}
