import type { Item } from "../../annotation/annotation.ts";
import type { Warning } from "../../errors.ts";
import type { Element } from "../../ontology/element.ts";
import type { SiteStatistics } from "../rules/rules.ts";
import { USUAL } from "./validator.ts";

/** A warning for each usual element that the page, or some of its items, lack. */
export function missingWarnings(root: Item, { elements }: SiteStatistics): Warning[] {
  const warnings: Warning[] = [];
  const check = (parent: Element, items: readonly Item[], prefix: string): void => {
    for (const element of parent.children) {
      const path = prefix + element.key;
      const isOwn = (item: Item): boolean => item.element.key === element.key;
      const lacking =
        (elements[path]?.presence ?? 0) >= USUAL ? items.filter(({ children }) => !children.some(isOwn)) : [];
      const where = items.length > 1 ? ` in ${lacking.length} of ${items.length} items` : "";
      if (lacking.length > 0)
        warnings.push({
          code: "missing",
          element: path,
          message: `The ${path} is missing${where}, though it is usual on this site.`,
        });
      if (element.children.length > 0)
        check(
          element,
          items.flatMap(({ children }) => children.filter(isOwn)),
          `${path}.`,
        );
    }
  };
  check(root.element, [root], "");
  return warnings;
}
