import type { Element } from "../../ontology/element.ts";
import { PAPER_ELEMENT } from "../../scholarly/elements.ts";

const HOLDS_PROSE = new Set(["body", "figures", "tables", "footnotes"]);

/** The part of a tree that suits a spreadsheet. A paper's full text and bibliography would overflow their cells. */
export function tabularPart(root: Element): Element {
  if (root !== PAPER_ELEMENT) return root;
  const only = (element: Element, ...keys: string[]): Element => ({
    ...element,
    children: element.children.filter(({ key }) => keys.includes(key)),
  });
  const children = root.children.flatMap((child) => {
    if (HOLDS_PROSE.has(child.key)) return [];
    if (child.key === "references") return only(child, "doi");
    if (child.key === "parsedAffiliations") return only(child, "institution", "department", "city", "country");
    return child.key === "editors" ? only(child, "given", "family") : child;
  });
  return { ...root, children };
}
