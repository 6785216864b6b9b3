import { BREAK, type HtmlTag, tagNamed } from "./tags.ts";
import { Tokens } from "./tokens.ts";

const SLASH = 0x2f;
const GREATER = 0x3e;
const AMPERSAND = 0x26;
const SEMICOLON = 0x3b;
const HARD_SPACES = ["&nbsp;", "&#160;"];
const HARD_SPACE_LENGTH = 6;
const CHARACTERS_PER_TOKEN = 32;

/** The rest of a tag. Only a quote that follows `=` opens a value, in which `>` does not end the tag. */
const ATTRIBUTES = /[^>=]*(?:=\s*(?:"[^"]*"|'[^']*'|[^\s>]*)[^>=]*)*/y;
const COMMENT_END = /--!?>/g;

/**
 * Splits HTML into tags and runs of text. Attributes, entities and words are left for whoever needs them:
 * most of a page is never looked at.
 */
export function scanHtml(html: string): Tokens {
  const tokens = emptyTokens(html);
  let textStart = 0;
  for (let at = html.indexOf("<"); at >= 0; at = html.indexOf("<", at)) {
    const next = html.charCodeAt(at + 1);
    const closing = next === SLASH;
    const isTag = isLetter(closing ? html.charCodeAt(at + 2) : next);
    if (!isTag && !closing && html[at + 1] !== "!" && html[at + 1] !== "?") {
      at++;
      continue;
    }
    addText(tokens, html, textStart, at);
    textStart = at = isTag ? addTag(tokens, html, at, closing) : endOfComment(html, at);
  }
  addText(tokens, html, textStart, html.length);
  return tokens.finish();
}

/** Splits plain text into lines, with a `<br>` after each. */
export function scanText(text: string): Tokens {
  const tokens = emptyTokens(text);
  let lineStart = 0;
  for (const { 0: lineBreak, index } of text.matchAll(/\r\n?|\n/g)) {
    addText(tokens, text, lineStart, index);
    lineStart = index + lineBreak.length;
    tokens.addOpening(BREAK, index, lineStart);
  }
  addText(tokens, text, lineStart, text.length);
  return tokens.finish();
}

function emptyTokens(source: string): Tokens {
  return new Tokens(16 + Math.ceil(source.length / CHARACTERS_PER_TOKEN));
}

/** Returns where scanning goes on. */
function addTag(tokens: Tokens, html: string, start: number, closing: boolean): number {
  const nameStart = start + (closing ? 2 : 1);
  let nameEnd = nameStart;
  let hash = 0;
  for (let code = html.charCodeAt(nameEnd); isInName(code); code = html.charCodeAt(++nameEnd)) {
    hash = (31 * hash + code) & (RECENT_TAGS.length - 1);
  }
  const tag = recentTag(html, nameStart, nameEnd, hash);
  const end = endOfTag(html, nameEnd);
  if (closing) {
    tokens.addClosing(tag, start, end);
    return end;
  }
  tokens.addOpening(tag, start, end);
  if (!tag.unprinted && !tag.literal) return end;
  if (tag.name === "svg" && html.charCodeAt(end - 2) === SLASH) {
    tokens.addClosing(tag, end, end);
    return end;
  }
  const contentEnd = endOfContent(html, tag, end);
  if (tag.literal) addText(tokens, html, end, contentEnd);
  return contentEnd;
}

const RECENT_TAGS: ({ spelling: string; tag: HtmlTag } | undefined)[] = new Array(4096).fill(undefined);

/** Finds a tag by its name without making a string of it. */
function recentTag(html: string, start: number, end: number, hash: number): HtmlTag {
  const recent = RECENT_TAGS[hash];
  if (recent?.spelling.length === end - start && html.startsWith(recent.spelling, start)) return recent.tag;
  // Joined anew because a slice would keep its whole page alive.
  const spelling = [...html.slice(start, end)].join("");
  const tag = tagNamed(spelling.toLowerCase());
  RECENT_TAGS[hash] = { spelling, tag };
  return tag;
}

function endOfTag(html: string, nameEnd: number): number {
  if (html.charCodeAt(nameEnd) === GREATER) return nameEnd + 1;
  ATTRIBUTES.lastIndex = nameEnd;
  ATTRIBUTES.test(html);
  return Math.min(ATTRIBUTES.lastIndex + 1, html.length);
}

function endOfComment(html: string, start: number): number {
  if (!html.startsWith("<!--", start)) return html.indexOf(">", start) + 1 || html.length;
  COMMENT_END.lastIndex = start + 2;
  return COMMENT_END.test(html) ? COMMENT_END.lastIndex : html.length;
}

/** Where the end tag of an element that holds no tokens starts. */
function endOfContent(html: string, tag: HtmlTag, from: number): number {
  const nests = tag.name === "svg" || tag.name === "template";
  let depth = 1;
  for (let at = html.indexOf("<", from); at >= 0; at = html.indexOf("<", at + 1)) {
    if (html.charCodeAt(at + 1) === SLASH) {
      if (isNameAt(html, at + 2, tag.name) && --depth === 0) return at;
    } else if (nests && isNameAt(html, at + 1, tag.name)) {
      if (html.charCodeAt(endOfTag(html, at + 1) - 2) !== SLASH) depth++;
    }
  }
  return html.length;
}

function isNameAt(html: string, at: number, name: string): boolean {
  for (let index = 0; index < name.length; index++) {
    if ((html.charCodeAt(at + index) | 0x20) !== name.charCodeAt(index)) return false;
  }
  return !isInName(html.charCodeAt(at + name.length));
}

function addText(tokens: Tokens, source: string, from: number, to: number): void {
  let start = from;
  let end = to;
  while (start < end) {
    const code = source.charCodeAt(start);
    if (isSpace(code)) start++;
    else if (code === AMPERSAND && isHardSpace(source, start)) start += HARD_SPACE_LENGTH;
    else break;
  }
  if (start > from) tokens.addSpace();
  if (start >= end) return;
  for (;;) {
    const code = source.charCodeAt(end - 1);
    if (isSpace(code)) end--;
    else if (code === SEMICOLON && isHardSpace(source, end - HARD_SPACE_LENGTH)) end -= HARD_SPACE_LENGTH;
    else break;
  }
  tokens.addText(start, end);
  if (end < to) tokens.addSpace();
}

const isLetter = (code: number): boolean => (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
const isInName = (code: number): boolean => code > 0x20 && code !== SLASH && code !== GREATER;
const isHardSpace = (source: string, at: number): boolean => HARD_SPACES.some((form) => source.startsWith(form, at));

function isSpace(code: number): boolean {
  if (code <= 0x20) return code === 0x20 || (code >= 0x09 && code <= 0x0d);
  return code === 0xa0 || code === 0x200b || code === 0x3000 || code === 0xfeff;
}
