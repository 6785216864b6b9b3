import type { Page } from "../../page/page.ts";
import { trimmed } from "../edges.ts";
import { type Literal, localName, state, type Thing } from "./things.ts";

/** Microdata and RDFa Lite say the same with other attributes. */
const SYNTAXES = [
  { syntax: "microdata", scope: "itemscope", type: "itemtype", property: "itemprop" },
  { syntax: "RDFa", scope: "typeof", type: "typeof", property: "property" },
] as const;

const MAY_STATE = /\s(?:itemscope|itemprop|typeof|property)\b/i;

/** The things that a page's microdata and RDFa describe. */
export function attributeThings(page: Page): Thing[] {
  const things: Thing[] = [];
  for (const { syntax, scope, type, property } of SYNTAXES) {
    const open: { thing: Thing; closer: number }[] = [];
    for (let token = 0; token < page.tokens.count; token++) {
      if (!page.isOpening(token) || !MAY_STATE.test(page.written(token))) continue;
      while (open.length > 0 && open.at(-1)!.closer <= token) open.pop();
      const attributes = page.attributes(token);
      const termsOf = (name: string): string[] => attributes.get(name)?.value.split(" ") ?? [];
      const owner = open.at(-1)?.thing;
      const thing = attributes.has(scope)
        ? { types: termsOf(type).map(localName), properties: new Map(), syntax }
        : undefined;
      const value = thing ?? (owner && attributes.has(property) ? literalAt(page, token) : undefined);
      if (owner && value) for (const term of termsOf(property)) state(owner, term, value);
      if (!thing) continue;
      things.push(thing);
      open.push({ thing, closer: page.tokens.closers[token]! });
    }
  }
  return things;
}

function literalAt(page: Page, element: number): Literal | undefined {
  const attributes = page.attributes(element);
  const attribute = ["content", "datetime"].find((name) => attributes.has(name));
  if (attribute) {
    const { value, start, end } = attributes.get(attribute)!;
    return { text: value, span: { start, end, attribute } };
  }
  const range = trimmed(page, page.content(element));
  return range && { text: page.print(range), span: page.offsetsOf(range) };
}
