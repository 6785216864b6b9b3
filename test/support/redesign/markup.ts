import { bodyOf, type Change, INLINE, isElement, placeOf, STRICT, signatureOf } from "./site.ts";

const BLOCKS = ["div", "section", "article"];
const EQUIVALENT_TAGS = {
  b: ["strong", "span"],
  strong: ["b", "span"],
  i: ["em", "span"],
  em: ["i", "span"],
  span: ["small", "em", "font"],
  font: ["span"],
  time: ["span"],
  ...Object.fromEntries(["h1", "h2", "h3", "h4", "h5", "h6"].map((name) => [name, ["h2", "h3", "h4", "div"]])),
  ...Object.fromEntries(["div", "section", "article", "p", "blockquote"].map((name) => [name, BLOCKS])),
};
/** Tags that go together or not at all. */
const FAMILIES = ["table thead tbody tfoot tr td th caption", "ul ol li", "dl dt dd"].map((tags) => tags.split(" "));

/** Every class and id gets a name that says nothing, as a build tool gives them. */
export const renameClasses: Change = (editedPages, choices) => {
  const known = new Map<string, string>();
  const renamed = (word: string): string => {
    if (!known.has(word)) known.set(word, Array.from(choices(word).hash(), (letter) => asLetter(letter)).join(""));
    return known.get(word)!;
  };
  for (const { attribs } of editedPages.flatMap(bodyOf).filter(isElement)) {
    for (const name of ["class", "id", "itemprop"]) attribs[name] &&= attribs[name].replace(/[^\s\d]+/g, renamed);
  }
};

const asLetter = (character: string): string => "qrstuvwxyz"[character] ?? character;

/** Tags are replaced by others that render alike. Tables and lists may become `div`s, with their old tag as a class. */
export const renameTags: Change = (editedPages, choices) => {
  const flattened = FAMILIES.filter(([first]) => choices(`flatten ${first}`).chance(0.5)).flat();
  const known = new Map<string, string>();
  for (const node of editedPages.flatMap(bodyOf).filter(isElement)) {
    const signature = signatureOf(node);
    if (flattened.includes(node.name)) {
      node.attribs.class ??= `grid-${node.name}`;
      node.name = "div";
    } else if (EQUIVALENT_TAGS[node.name]) {
      if (!known.has(signature)) known.set(signature, choices(`tag ${signature}`).pick(EQUIVALENT_TAGS[node.name]));
      node.name = known.get(signature);
    }
  }
};

/** A third of the kinds of element get another around their content. */
export const addWrappers: Change = (editedPages, choices) => {
  const known = new Map<string, boolean>();
  for (const edited of editedPages) {
    const wrapped = bodyOf(edited).filter((node) => {
      if (!isElement(node) || node.children.length === 0 || STRICT.has(node.name)) return false;
      if (!known.has(placeOf(node))) known.set(placeOf(node), choices(`wrap ${placeOf(node)}`).chance(0.33));
      return known.get(placeOf(node)) && !["option", "textarea", "noscript", "iframe"].includes(node.name);
    });
    for (const node of wrapped) {
      const tag = INLINE.has(node.name) || /^(p|h\d)$/.test(node.name) ? "span" : "div";
      edited.$(node).wrapInner(`<${tag} class="inner"></${tag}>`);
    }
  }
};
