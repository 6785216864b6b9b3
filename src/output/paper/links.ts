import type { Item } from "../../annotation/annotation.ts";
import { BIBO, DCTERMS, PAPER, RDF, XSD } from "../../rdf/vocabulary.ts";
import type { Entity } from "../entity.ts";
import { below } from "../identity.ts";

const UNORDERED = new Set([`${PAPER}citation`, `${PAPER}translation`]);

export function linkTo(property: string, iri: string, items: readonly Item[] = []): Entity {
  return { property, value: { lexical: iri, datatype: `${XSD}anyURI` }, items, children: [] };
}

/**
 * Adds what a tree leaves unsaid in a graph: the order of its lists, the links between its branches, and the works
 * that the paper cites.
 */
export function withPaperLinks(root: Entity): Entity {
  const paths = new Map(root.children.map(({ items, path }) => [items[0], path]));

  function linked(entity: Entity): Entity {
    const target = entity.items[0]?.refersTo;
    const path = target && paths.get(target);
    if (path) return linkTo(entity.property, path, entity.items);
    if (entity.children.length === 0) return entity;
    const parts = entity.children.filter(({ items }) => items[0]?.element.property);
    return { ...entity, children: numbered(parts.map(linked)) };
  }

  const linkedRoot = linked(root);
  if (root.class !== `${PAPER}Paper`) return linkedRoot;
  const { children } = linkedRoot;
  const references = children.filter(({ property }) => property === `${PAPER}reference`);
  const cited = new Set(references.map(({ iri, path }) => iri ?? path!));
  return {
    ...root,
    children: [
      linkTo(`${RDF}type`, `${BIBO}AcademicArticle`),
      ...children.map(keptLocal),
      ...authorList(root.path!, children),
      ...[...cited].map((work) => linkTo(`${BIBO}cites`, work)),
    ],
  };
}

/** What one paper prints about another is said of the entry in its list, so a misprint cannot spoil the work. */
function keptLocal(entity: Entity): Entity {
  if (!entity.iri) return entity;
  return { ...entity, iri: undefined, children: [...entity.children, linkTo(`${PAPER}work`, entity.iri)] };
}

function numbered(entities: readonly Entity[]): Entity[] {
  let count = 0;
  return entities.map((entity, index) => {
    if (!entity.path || UNORDERED.has(entity.property)) return entity;
    count = entities[index - 1]?.property === entity.property ? count + 1 : 1;
    const value = { lexical: `${count}`, datatype: `${XSD}integer` };
    return {
      ...entity,
      children: [...entity.children, { property: `${PAPER}position`, value, items: [], children: [] }],
    };
  });
}

function authorList(paper: string, parts: readonly Entity[]): Entity[] {
  const authors = parts.filter(({ property }) => property === `${DCTERMS}creator`);
  const children = authors.map(({ path }, index) => linkTo(`${RDF}_${index + 1}`, path!));
  const list = {
    path: below(paper, "authorList"),
    property: `${BIBO}authorList`,
    class: `${RDF}Seq`,
    items: [],
    children,
  };
  return authors.length > 0 ? [list] : [];
}
