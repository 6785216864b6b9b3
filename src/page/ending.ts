import { OntomarkError } from "../errors.ts";
import type { Page } from "./page.ts";
import { NONE } from "./tokens.ts";

/** How a sound page ends. */
export interface Ending {
  /** It has `</body>` or `</html>`. */
  readonly closed: boolean;
  /** How many elements it leaves open whose end tags are required. */
  readonly open: number;
  /** The name and class of its last element. */
  readonly last?: string;
}

const OPTIONAL_END = /^(?:html|head|body|p|li|dt|dd|option|optgroup|rt|rp|caption|colgroup|t(?:head|body|foot|r|d|h))$/;
/** Authors often leave these open, and an unescaped `<` makes tags of other names. */
const OFTEN_OPEN = /^(?:font|center|script|other)$/;
const DOCUMENT = /<(?:!doctype|html|head|body)[\s>]/i;
/** Servers add scripts and notices after `</html>`. In tokens. */
const LONGEST_TRAILER = 200;

export function endingOf(page: Page): Ending {
  const closer = closerOf(page);
  const end = closer ?? page.tokens.count;
  const open = openAt(page, end).filter((element) => needsEnd(page, element)).length;
  return { closed: closer !== undefined, open, last: lastElement(page, end) };
}

/** Throws `page-cut-off` for a page that stops short. `usual` is how the site's pages end, where that is known. */
export function requireWhole(page: Page, file: string, usual?: Ending, lacksValues = false): void {
  const evidence = page.isHtml && closerOf(page) === undefined && evidenceOfCut(page, usual, lacksValues);
  if (!evidence) return;
  throw new OntomarkError("page-cut-off", `This page is cut off: it ${evidence}. Save or fetch it again.`, { file });
}

function evidenceOfCut(page: Page, usual: Ending | undefined, lacksValues: boolean): string | undefined {
  const { count, ends } = page.tokens;
  if (count === 0) return undefined;
  const rest = page.source.slice(page.isText(count - 1) ? ends[count - 1]! - 1 : page.start(count - 1)).trimEnd();
  const open = openAt(page, count);
  const inside = (element: number): string => `ends inside <${page.tag(element).name}>`;
  const unscanned = open.length > 0 && (page.tag(open[0]!).unprinted || page.tag(open[0]!).literal);
  // A script that ends the comment around it is whole, and lacks only its end tag.
  if (unscanned && !rest.endsWith("-->")) return inside(open[0]!);
  if (rest.lastIndexOf("<!--") > rest.lastIndexOf("-->")) return "ends inside a comment";
  if (rest.lastIndexOf("<") > rest.lastIndexOf(">")) return "ends inside a tag";

  const isDocument = DOCUMENT.test(page.source);
  const unended = open.filter((element) => needsEnd(page, element));
  if (unended.length > (usual?.open ?? (isDocument ? 0 : 1))) return inside(unended[0]!);
  if (!isDocument || unscanned || usual?.closed === false) return undefined;
  const innermost = open.find((element) => !page.tag(element).inline);
  if (innermost !== undefined && isEndedElsewhere(page, innermost)) return inside(innermost);
  return missingEnd(page, usual, lacksValues);
}

function missingEnd(page: Page, usual: Ending | undefined, lacksValues: boolean): string | undefined {
  const last = lastElement(page, page.tokens.count);
  if (last?.startsWith("head.")) return "has no body";
  const endsEarly = usual && (usual.last === undefined || /^p\.$/.test(usual.last) ? lacksValues : usual.last !== last);
  return endsEarly ? "lacks the end that the site's pages have" : undefined;
}

/** The first of the `</body>` and `</html>` that end a page. */
function closerOf(page: Page): number | undefined {
  const isCloser = (token: number): boolean =>
    token >= 0 && !page.isText(token) && !page.isOpening(token) && /^(?:body|html)$/.test(page.tag(token).name);
  const { count } = page.tokens;
  for (let token = count - 1; token >= Math.max(0, count - LONGEST_TRAILER); token--) {
    if (isCloser(token)) return isCloser(token - 1) ? token - 1 : token;
  }
  return undefined;
}

/** The elements that are open before a token, innermost first. */
function openAt(page: Page, token: number): number[] {
  if (token === 0) return [];
  const around = page.ancestors(token - 1);
  return page.isOpening(token - 1) && !page.tag(token - 1).empty ? [token - 1, ...around] : around;
}

function needsEnd(page: Page, element: number): boolean {
  const { name } = page.tag(element);
  return !OPTIONAL_END.test(name) && !OFTEN_OPEN.test(name) && !page.written(element).endsWith("/>");
}

/** Whether the page gives all its other elements of this name their end tags. */
function isEndedElsewhere(page: Page, element: number): boolean {
  const { codes } = page.tokens;
  let [opened, ended] = [0, 0];
  for (let token = 0; token < element; token++) {
    if (codes[token] === codes[element]) opened++;
    if (codes[token] === codes[element]! + 1) ended++;
  }
  return opened > 0 && ended >= opened;
}

/** The last element of the body before a token, leaving aside scripts and the like. */
function lastElement(page: Page, end: number): string | undefined {
  for (let token = end - 1; token >= 0; token--) {
    const parent = page.parent(token);
    if (!page.isOpening(token) || (parent !== NONE && !/^(?:body|html)$/.test(page.tag(parent).name))) continue;
    const { name, unprinted, empty } = page.tag(token);
    const [first = ""] = page.attributes(token).get("class")?.value.split(/[ \d]/) ?? [];
    if (!unprinted && !empty) return `${name}.${first}`;
  }
  return undefined;
}
