import { attached } from "../collections.ts";
import type { SourceEdit } from "./edits.ts";
import type { Page, Range } from "./page.ts";
import { NONE } from "./tokens.ts";

const MAY_HIDE = /hid[de]|none|collapse|sr-only|screen-reader/i;
const HIDING_STYLE = /(?:^|;) ?(?:display ?: ?none|(?:content-)?visibility ?: ?(?:hidden|collapse))\b/i;
const HIDING_CLASS = /(?:^| )(?:hidden|hide|is-hidden|d-none|sr-only|visually-?hidden|screen-reader-text)(?: |$)/;
/** Shows the element on wider screens, as in `d-none d-md-block` and `hidden md:flex`. */
const SHOWING_CLASS = /(?:^| )(?:d-\w\w-|\w\w:)(?:block|inline|flex|grid|table)/;
const COLLAPSIBLE = /collaps|accordion|tab-?(?:pane|content)|abstract|more/i;

/** Whether an element's own attributes hide it. Scripts reveal a hidden body as soon as it has loaded. */
export function isHidden(page: Page, token: number): boolean {
  if (!page.isOpening(token) || page.end(token) - page.start(token) < "<b hidden>".length) return false;
  if (!MAY_HIDE.test(page.written(token))) return false;
  if (["html", "body"].includes(page.tag(token).name)) return false;
  const attributes = page.attributes(token);
  const [hidden, style = "", classes = ""] = ["hidden", "style", "class"].map((name) => attributes.get(name)?.value);
  if (HIDING_STYLE.test(style)) return true;
  if (/display ?:/i.test(style)) return false;
  if (hidden !== undefined) return hidden !== "until-found";
  return HIDING_CLASS.test(classes) && !SHOWING_CLASS.test(classes);
}

/** For each element that was asked about, `SEEN` or `UNSEEN`. */
const visibilityOf = attached((page: Page) => new Uint8Array(page.tokens.count));
const [SEEN, UNSEEN] = [1, 2];

/** Whether an element or one around it is hidden. */
function isUnseen(page: Page, element: number, known: Uint8Array): boolean {
  if (element === NONE) return false;
  known[element] ||= isUnseen(page, page.parent(element), known) || isHidden(page, element) ? UNSEEN : SEEN;
  return known[element] === UNSEEN;
}

/** The hidden elements that hold a range's start or start within it. */
export function hiddenAt(page: Page, { from, to }: Range): number[] {
  const first = page.tokenAt(from);
  const isWithin = isUnseen(page, page.parent(first), visibilityOf(page));
  const hidden = isWithin ? page.ancestors(first).filter((element) => isHidden(page, element)) : [];
  for (let token = first; page.start(token) < to; token++) if (isHidden(page, token)) hidden.push(token);
  return hidden;
}

export function without(page: Page, elements: Iterable<number>): Page {
  return page.edited([...elements].map((element) => removalOf(page, element)));
}

/** An invisible cell keeps its column. */
function removalOf(page: Page, element: number): SourceEdit {
  const keepsPlace = /^t[dh]$/.test(page.tag(element).name) && /visibility/i.test(page.written(element));
  return { ...page.outer(element), parts: keepsPlace ? ["<td></td>"] : [] };
}

/** What a reader sees of a page, with the panels that a click would open. */
export function asSeen(page: Page): Page {
  const hidden = page.isHtml ? hiddenAt(page, page.whole) : [];
  return without(
    page,
    hidden.filter((element) => !isCollapsed(page, element)),
  );
}

/** A hidden element next to a visible one of its kind is another wording of it, unless the two are tabs. */
function isCollapsed(page: Page, element: number): boolean {
  const namesOf = (token: number): string =>
    ["class", "id", "role"].map((name) => page.attributes(token).get(name)?.value).join(" ");
  const names = namesOf(element);
  const siblings = [page.parent(Math.max(0, element - 2)), page.tokenAt(page.outer(element).end)];
  const isTwin = (other: number): boolean =>
    other !== NONE &&
    other < page.tokens.count &&
    page.isOpening(other) &&
    namesOf(other) === names &&
    !isHidden(page, other);
  return COLLAPSIBLE.test(names) && (/tab/.test(names) || !siblings.some(isTwin));
}
