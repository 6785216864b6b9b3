import { decodeHTML } from "entities/decode";
import { escapeUTF8 } from "entities/escape";
import type { Page } from "./page.ts";

/** Elements that load, run or redirect, or whose content a browser would not parse as the scanner does. */
const LEFT_OUT = new Set(
  (
    "applet audio base embed frame frameset head iframe link math meta noembed noframes noscript object param " +
    "plaintext portal script source svg template track video"
  ).split(" "),
);
const RENAMED: Readonly<Record<string, string>> = { title: "om-title", textarea: "pre", xmp: "pre", form: "div" };
/** A menu shows only one of its texts, and none can be selected. */
const MENUS = new Set(["select", "optgroup", "option", "datalist"]);
const STRUCTURE = new Set("alt colspan dir lang rowspan start type".split(" "));
const LOOKS = new Set("align bgcolor border class color face height hidden id size style valign width".split(" "));

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
const BASE_STYLE = `html { background: #fff; color: #1c2226; color-scheme: light }
body { margin: 1rem 1.5rem; font: 16px/1.5 system-ui, sans-serif } a { color: #1f5fae }
img:not([src]) { display: inline-block; min-width: 1em; min-height: 1em; max-width: 8rem; max-height: 5rem;
  overflow: hidden; background: #8882; font-size: 10px }
om-title { display: none }`;
const PLAIN_STYLE = "om-title { display: block; color: #555 } om-title::before { content: 'Title of the page: ' }";

/**
 * A page to look at and point in, written anew from its tokens with nothing that runs or loads. Each run of text is
 * an `om-text`. It and each element have their position in `data-at`. A plain one has none of the page's own styles,
 * so it hides nothing.
 */
export function previewOf(page: Page, plain: boolean): string {
  const pieces = [
    `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    `<style>${BASE_STYLE}${plain ? PLAIN_STYLE : ""}</style>`,
    page.isHtml ? "" : '<body style="white-space: pre-wrap; font-family: ui-monospace, monospace">',
  ];
  for (let token = 0; token < page.tokens.count; token++) {
    if (page.tokens.spaced[token]) pieces.push(spaceBefore(page, token));
    pieces.push(page.isText(token) ? textRun(page, token) : tag(page, token, plain));
  }
  return pieces.join("");
}

/** As it is written where it can be, since it counts in `pre`. */
function spaceBefore({ source, tokens }: Page, token: number): string {
  const gap = source.slice(tokens.ends[token - 1] ?? 0, tokens.starts[token]);
  return gap.trim() === "" ? gap.replace("\ufeff", "") : " ";
}

function textRun(page: Page, token: number): string {
  const text = page.isHtml ? decodeHTML(page.written(token)) : page.written(token);
  return `<om-text data-at="${page.start(token)}">${escapeUTF8(text.replaceAll("\0", "\ufffd"))}</om-text>`;
}

function tag(page: Page, token: number, plain: boolean): string {
  const { name } = page.tag(token);
  if (name === "style") return page.isOpening(token) && !plain ? styleSheet(page, token) : "";
  if (LEFT_OUT.has(name) || !/^[a-z][a-z\d-]*$/.test(name) || name.startsWith("om-")) return "";
  const shown = plain && MENUS.has(name) ? "div" : Object.hasOwn(RENAMED, name) ? RENAMED[name] : name;
  if (!page.isOpening(token)) return `</${shown}>`;
  const kept = page.isHtml ? [...page.attributes(token)].filter(([key, { value }]) => isKept(key, value, plain)) : [];
  const attributes = kept.map(([key, { value }]) => ` ${key}="${escapeUTF8(value)}"`);
  return `<${shown} data-at="${page.start(token)}"${attributes.join("")}>`;
}

function isKept(attribute: string, value: string, plain: boolean): boolean {
  if (attribute === "src") return value.startsWith("data:image/");
  return STRUCTURE.has(attribute) || (!plain && LOOKS.has(attribute));
}

function styleSheet(page: Page, token: number): string {
  if (page.attributes(token).get("media")?.value === "print") return "";
  return `<style>${page.source.slice(page.end(token), page.start(token + 1)).replaceAll("<", "\\3c ")}</style>`;
}
