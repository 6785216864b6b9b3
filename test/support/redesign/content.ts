import {
  bodyOf,
  type Change,
  type EditedPage,
  INLINE,
  insideTest,
  isElement,
  isLabel,
  placeOf,
  STRICT,
  signatureOf,
  squeezed,
  textOf,
} from "./site.ts";

/** The blocks within an element change their order. A label stays with its value, and a list keeps its order. */
export const reorderFields: Change = (editedPages, choices) => {
  const containers = editedPages.flatMap((edited) => {
    const isInside = insideTest(edited);
    return bodyOf(edited)
      .filter((node) => isElement(node) && node.children.length > 1)
      .map((node) => ({ edited, node, units: unitsOf(node, isInside) }));
  });
  const fixed = new Set(containers.filter(({ units }) => !units).map(({ node }) => placeOf(node)));
  for (const { edited, node, units } of containers) {
    if (units?.length < 2 || fixed.has(placeOf(node)) || !choices(`reorder ${placeOf(node)}`).chance(0.7)) continue;
    const ranked = units.map((unit) => ({ ...unit, rank: choices(`rank ${unit.key}`).int(0, 1e6) }));
    edited.$(node).append(ranked.sort((a, b) => a.rank - b.rank).flatMap(({ nodes }) => nodes));
  }
};

/** The runs of children that can move, if the element has only such. */
function unitsOf(parent, isInside) {
  const children = parent.children.filter((node) => isElement(node) || textOf(node).trim());
  if (children.length < 2) return [];
  if (children.some((node) => !isElement(node) || INLINE.has(node.name) || node.name === "br")) return undefined;
  const units = [];
  for (const node of children) {
    const label = isLabel(node) ? textOf(node) : leadingLabel(node);
    const key = `${signatureOf(node)} ${label?.trim().replace(/s?:?$/, "") ?? ""}`;
    const last = units.at(-1);
    const before = last?.nodes.at(-1);
    const continues = last && (last.key === key || (!label && last.isHeaded) || (isInside(node) && isInside(before)));
    if (continues) last.nodes.push(node);
    else units.push({ key, nodes: [node], isHeaded: isLabel(node) });
  }
  const isRecords = units.length > 3 && new Set(units.map(({ key }) => key.split(" ")[0])).size === 1;
  if (isRecords && units.some(({ nodes }) => /^h\d$/.test(nodes[0].name))) return undefined;
  return new Set(units.map(({ key }) => key)).size === units.length ? units : undefined;
}

function leadingLabel(node): string | undefined {
  const first = node.children.find((child) => textOf(child).trim());
  if (first && /^(dt|th|label)$/.test(first.name)) return textOf(first);
  return /^[^:\d]{2,25}:/.exec(textOf(node).trim())?.[0];
}

const LABEL = /^(\s*)(\p{L}[\p{L} ./-]{1,28}?)(\s*[:：](?!\/)|\s*$)/u;
const SYNONYMS = [
  ["speaker", "presenter", "lecturer"],
  ["venue", "location", "room", "where"],
  ["date", "day"],
  ["time", "hour"],
  ["abstract", "summary", "description"],
  ["title", "topic"],
  ["price", "cost"],
  ["author", "writer"],
  ["phone", "telephone"],
  ["type", "kind"],
];
const WORDS = "Detail Entry Fact Field Info Item Key Main Note Our Point Quick Spec Top Vital".split(" ");

/** Labels that recur get a synonym, or else words that say nothing. */
export const rewordLabels: Change = (editedPages, choices) => {
  const labels = editedPages.flatMap((edited) => {
    const values = edited.values.map(([, text]) => text);
    return bodyOf(edited).flatMap((node) => {
      const match = node.type === "text" && LABEL.exec(node.data);
      const isMarked = match && (match[3].trim() || isLabel(node.parent) || /^(b|strong)$/.test(node.parent.name));
      const own = isMarked && (match[3].trim() ? match[0] : node.data).trim();
      const isData = own && values.some((value) => value.includes(own) || own.includes(value));
      return isMarked && !isData ? [{ node, label: match[2].toLowerCase().replace(/s$/, "") }] : [];
    });
  });
  const counts = new Map<string, number>();
  for (const { label } of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  for (const { node, label } of labels.filter(
    ({ label }) => counts.get(label)! >= Math.max(2, editedPages.length / 4),
  )) {
    const random = choices(`label ${label}`);
    const others = SYNONYMS.find((words) => words.includes(label))?.filter((word) => word !== label);
    const words = others ? random.pick(others) : random.some(WORDS, 2, 2).join(" ");
    node.data = node.data.replace(LABEL, `$1${words[0].toUpperCase()}${words.slice(1)}$3`);
  }
};

const ASIDES = ["See also", "Previously", "Up next", "Compare with", "Most viewed"];
const LONGEST_COPY = 200;

/** Half of the fields get a neighbour in the same tag and class that holds another record's value, under its own label. */
export const insertLookAlikes: Change = (editedPages, choices) => {
  const all = editedPages.flatMap(({ values }) => values).filter(([, text]) => text.length < LONGEST_COPY);
  const paths = [...new Set(all.map(([path]) => path))].sort();
  const always = choices("look-alike").pick(paths);
  for (const path of paths.filter((one) => one === always || choices(`look-alike ${one}`).chance(0.4))) {
    const pool = all.filter(([own]) => own === path).map(([, text]) => text);
    const random = choices(`aside ${path}`);
    const [label, side] = [random.pick(ASIDES), random.pick(["before", "before", "after"])];
    const holders = editedPages.map((edited) => holdersOf(edited, path));
    const usual = commonest(holders.flatMap((nodes) => nodes.map(placeOf)));
    for (const [index, edited] of editedPages.entries()) {
      const nodes = holders[index].filter((node) => placeOf(node) === usual);
      const rows = new Map(nodes.map((node) => [rowOf(node, side), node]));
      const isInside = insideTest(edited);
      const others = pool.filter((text) => !edited.values.some(([, own]) => own === text));
      for (const [row, node] of [...rows].filter(([row]) => row.name !== "body" && !isInside(row))) {
        const tag = STRICT.has(node.parent.name) || STRICT.has(node.name) ? "span" : node.name;
        const copy = edited.$(`<${tag}>`).attr("class", node.attribs.class ?? null);
        const aside = edited.$(`<div class="aside"><small>${label}:</small> </div>`);
        edited.$(row)[side](aside.append(copy.text(random.pick(others.length > 0 ? others : pool))));
      }
    }
  }
};

function holdersOf(edited: EditedPage, path: string) {
  const texts = edited.values.filter(([own]) => own === path).map(([, text]) => squeezed(text));
  const isHolder = (text: string): boolean => texts.some((one) => (one.length < 4 ? text === one : text.includes(one)));
  return bodyOf(edited)
    .filter((node) => node.type === "text" && node.data.length < LONGEST_COPY && isHolder(squeezed(node.data)))
    .map(({ parent }) => parent)
    .filter(({ name }) => name !== "body" && name !== "option");
}

function commonest(texts: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** The nearest block that may have a `div` beside it without parting a value from its label. */
function rowOf(node, side: string) {
  let row = node;
  while (row.name !== "body" && (INLINE.has(row.name) || STRICT.has(row.parent.name))) row = row.parent;
  const siblings = row.parent.children;
  const before = siblings.slice(0, siblings.indexOf(row)).findLast((other) => textOf(other).trim());
  return side === "before" && before && isLabel(before) ? before : row;
}
