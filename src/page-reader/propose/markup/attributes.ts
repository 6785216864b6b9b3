import { asSeen, hiddenAt } from "../../../page/hidden.ts";
import { Page } from "../../../page/page.ts";
import { trimmed } from "../../context/edges.ts";
import { addProperty, localName, type MarkupLiteral, type Thing } from "./things.ts";

/** Microdata and RDFa Lite say the same with other attributes. */
const SYNTAXES = [
  { syntax: "microdata", scope: "itemscope", type: "itemtype", property: "itemprop" },
  { syntax: "RDFa", scope: "typeof", type: "typeof", property: "property" },
] as const;

const MAY_HAVE_MARKUP = /\s(?:itemscope|itemprop|typeof|property)\b/i;

/** The things that a page's microdata and RDFa describe. */
export function attributeThings(page: Page): Thing[] {
  const elements: number[] = [];
  for (let token = 0; token < page.tokens.count; token++) {
    if (page.isOpening(token) && MAY_HAVE_MARKUP.test(page.written(token))) elements.push(token);
  }
  return SYNTAXES.flatMap((syntax) => thingsIn(page, elements, syntax));
}

function thingsIn(
  page: Page,
  elements: readonly number[],
  { syntax, scope, type, property }: (typeof SYNTAXES)[number],
): Thing[] {
  const things: Thing[] = [];
  const open: { thing: Thing; closer: number }[] = [];
  for (const element of elements) {
    while (open.length > 0 && open.at(-1)!.closer <= element) open.pop();
    const attributes = page.attributes(element);
    const termsOf = (name: string): string[] => attributes.get(name)?.value.split(" ") ?? [];
    const subject = open.at(-1)?.thing;
    const thing = attributes.has(scope)
      ? { types: termsOf(type).map(localName), properties: new Map(), syntax }
      : undefined;
    for (const term of subject ? termsOf(property) : []) addProperty(subject!, term, thing ?? literalAt(page, element));
    if (!thing) continue;
    things.push(thing);
    open.push({ thing, closer: page.tokens.closers[element]! });
  }
  return things;
}

function literalAt(page: Page, element: number): MarkupLiteral {
  const attributes = page.attributes(element);
  const attribute = ["content", "datetime"].find((name) => attributes.has(name));
  if (attribute) {
    const { value, start, end } = attributes.get(attribute)!;
    return { text: value, span: { start, end, attribute } };
  }
  const range = trimmed(page, page.content(element));
  return range ? { text: visibleText(page, element), span: page.offsetsOf(range) } : { text: "" };
}

/** Markup is often hidden as a whole, so only what is hidden within the element is left out. */
function visibleText(page: Page, element: number): string {
  const { from, to } = page.content(element);
  const whole = page.print(trimmed(page, { from, to })!);
  if (!hiddenAt(page, { from, to }).some((other) => other > element)) return whole;
  const fragment = asSeen(new Page({ name: "fragment.html", bytes: Buffer.from(page.source.slice(from, to)) }));
  return fragment.print(fragment.whole) || whole;
}
