import { attached } from "../../../collections.ts";
import type { Page } from "../../../page/page.ts";
import { NONE } from "../../../page/tokens.ts";
import { foldCase } from "../../../text/words.ts";
import { BOILERPLATE, cueOf } from "./cues.ts";
import type { PageText } from "./page-text.ts";

/** Features of the HTML elements that enclose a text. */
export interface DomContext {
  /** An id for the path of tags from the root. */
  readonly path: number;
  readonly block: string;
  readonly heading?: string;
  readonly inline: readonly string[];
  /** The cue in the class or id of the nearest ancestor that has one, and how many levels up that is. */
  readonly cue?: { readonly name: string; readonly distance: number };
  readonly region: "none" | "main" | "header" | typeof BOILERPLATE;
}

const ROOT_CONTEXT: DomContext = { path: 0, block: "body", inline: [], region: "none" };
const NAMING_ATTRIBUTES = ["class", "id", "itemprop", "property", "role"];
const BOILERPLATE_TAG = /^(nav|aside|footer|form|button)$/;
const EMPHASIS: Readonly<Record<string, string>> = { strong: "b", em: "i", cite: "i" };

/** Returns a look-up of the context of any token of the page. */
export const domContextsOf = attached((page: Page): ((token: number) => DomContext) => {
  const known = new Map<number, DomContext>([[NONE, ROOT_CONTEXT]]);
  const paths = new Map<string, number>();
  const inside = (element: number): DomContext => {
    let context = known.get(element);
    if (!context) {
      const outer = inside(page.parent(element));
      const name = `${outer.path} ${page.tag(element).name}`;
      if (!paths.has(name)) paths.set(name, paths.size + 1);
      context = { ...childContext(page, element, outer), path: paths.get(name)! };
      known.set(element, context);
    }
    return context;
  };
  return (token) => inside(page.parent(token));
});

export function isBoilerplate({ region }: DomContext): boolean {
  return region === BOILERPLATE;
}

function childContext(page: Page, element: number, outer: DomContext): DomContext {
  const { name, inline } = page.tag(element);
  if (name === "html" || name === "body") return outer;
  const attributes = page.attributes(element);
  const names = NAMING_ATTRIBUTES.map((attribute) => attributes.get(attribute)?.value ?? "").join(" ");
  const words = (names.match(/[A-Z]?[a-z]+/g) ?? []).map(foldCase);
  const cues = words.flatMap((word) => cueOf(word) ?? []);
  const has = (cue: string): boolean => cues.some((one) => one.name === cue);
  const own = has("site") ? "site" : (cues.findLast(({ isLabel }) => isLabel)?.name ?? (has("room") && "place"));
  return {
    ...outer,
    block: inline ? outer.block : name,
    heading: /^h[1-6]$/.test(name) ? name : outer.heading,
    inline: inline ? [...new Set([...outer.inline, EMPHASIS[name] ?? name])] : [],
    cue: own ? { name: own, distance: 0 } : outer.cue && { ...outer.cue, distance: outer.cue.distance + 1 },
    region: regionOf(name, new Set([...words, ...cues.map((cue) => cue.name)]), outer.region),
  };
}

function regionOf(tag: string, names: ReadonlySet<string>, outer: DomContext["region"]): DomContext["region"] {
  if (BOILERPLATE_TAG.test(tag) || names.has(BOILERPLATE) || names.has("others")) return BOILERPLATE;
  if (tag === "main" || (outer !== BOILERPLATE && (tag === "article" || names.has("main")))) return "main";
  return outer === "none" && (tag === "header" || names.has("header")) ? "header" : outer;
}

export function alphanumeric(text: string): string {
  return foldCase(text).replace(/[^\p{L}\p{N}]+/gu, "");
}

/** The `<title>`, the `og:title` or a message's subject, each as `alphanumeric` gives it. */
export function documentTitles({ page, words, lines }: PageText): string[] {
  const titles: string[] = [];
  for (let token = 0; page.isHtml && token < (words[0]?.token ?? 0); token++) {
    const name = page.isOpening(token) && page.tag(token).name;
    if (name === "title") titles.push(page.print(page.content(token)));
    const attributes = name === "meta" ? page.attributes(token) : undefined;
    if (attributes?.get("property")?.value === "og:title") titles.push(attributes.get("content")?.value ?? "");
  }
  const subject = page.isHtml ? undefined : lines.find(({ first }) => words[first]!.folded === "subject");
  if (subject) titles.push(page.text(words[subject.first]!.token).slice("Subject".length));
  return titles.map(alphanumeric);
}
