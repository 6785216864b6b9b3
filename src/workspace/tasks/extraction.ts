import type { Annotation } from "../../annotation/annotation.ts";
import { fileSource, type Source } from "../../annotation/source.ts";
import { OntomarkError } from "../../errors.ts";
import { listedElement } from "../../examples/build.ts";
import { requireText } from "../../inputs/text-only.ts";
import { parseRules } from "../../page-reader/rules-file/rules-file.ts";
import { Wrapper } from "../../page-reader/wrapper.ts";
import { RULES } from "../folder.ts";
import { LastValueCache } from "./cache.ts";

export interface PageResult extends Pick<Annotation, "warnings"> {
  readonly items: Annotation["root"]["children"];
  readonly problem?: string;
}

const lastWrapper = new LastValueCache<Wrapper>();

export function cachedWrapper(rules: string): Wrapper {
  return lastWrapper.get(rules, () => new Wrapper(parseRules(rules, RULES)));
}

/** The key of the things, if the rules are for pages of many. */
export function listKeyOf(rules: string): string | undefined {
  const listed = listedElement(cachedWrapper(rules).rules.element);
  return listed?.list ? listed.key : undefined;
}

export function textSource(path: string): Source {
  const source = fileSource(path);
  requireText(source);
  return source;
}

/** What `extract` finds on a page, or why it refuses the page. */
export function extractPage(path: string, rules: string): PageResult {
  try {
    const { root, warnings } = cachedWrapper(rules).extract(textSource(path));
    return { items: root.children, warnings };
  } catch (error) {
    if (!(error instanceof OntomarkError)) throw error;
    return { items: [], warnings: [], problem: error.message.replace(`${path}: `, "") };
  }
}
