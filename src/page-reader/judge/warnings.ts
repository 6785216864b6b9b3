import type { Item } from "../../annotation/annotation.ts";
import type { Warning } from "../../errors.ts";
import type { Element } from "../../ontology/element.ts";
import type { SiteStatistics } from "../rules/rules.ts";
import { USUAL } from "./validator.ts";

/** A warning for each usual element that the page, or some of its items, lack. */
export function missingWarnings(root: Item, { elements }: SiteStatistics): Warning[] {
  const check = (parent: Element, items: readonly Item[], prefix: string): Warning[] =>
    parent.children.flatMap((element) => {
      const path = prefix + element.key;
      const isOwn = (item: Item): boolean => item.element.key === element.key;
      const isUsual = (elements[path]?.presence ?? 0) >= USUAL;
      const lacking = isUsual ? items.filter(({ children }) => !children.some(isOwn)).length : 0;
      const own = element.children.length > 0 ? items.flatMap(({ children }) => children.filter(isOwn)) : [];
      return [
        ...(lacking > 0 ? [missingWarning(path, lacking, items.length)] : []),
        ...check(element, own, `${path}.`),
      ];
    });
  return check(root.element, [root], "");
}

function missingWarning(path: string, lacking: number, items: number): Warning {
  const where = items > 1 ? ` in ${lacking} of ${items} items` : "";
  return { code: "missing", element: path, message: `No ${path} is found${where}, though it is usual on this site.` };
}
