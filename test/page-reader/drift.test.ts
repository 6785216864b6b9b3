import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { checkDrift, parseRules, repairRules, serialiseRules, toRecord, Wrapper } from "../../src/index.ts";
import { Page } from "../../src/page/page.ts";
import { Random } from "../../training/random.ts";
import { ontomark, projectRoot, scratchFolder } from "../support/cli.ts";
import { sourceOf, wrapperFor } from "../support/learning.ts";
import { CHANGE_NAMES, redesign } from "../support/redesign/index.ts";
import { squeezed, valuesOf } from "../support/redesign/site.ts";
import { generateSite, SITES } from "../support/sites/index.ts";

const MARKUP = ["wrappers", "tags", "classes"];
const THINGS = ["kettle", "mug", "tray", "teapot", "whisk", "ladle", "grater", "sieve", "bowl", "jug"];
const COLOURS = ["Red", "Blue", "Green", "Amber", "Plain", "Striped", "Spotted"];

function product(index) {
  const random = new Random("shop", index);
  return {
    name: `${COLOURS[index % 7]} ${THINGS[index % 10]}`,
    price: `$${random.int(5, 99)}.${random.int(10, 99)}`,
    added: `${random.int(1, 28)} ${random.pick(["March", "June", "August"])} 2024`,
    parts: random.list(2, 4, () => ({ code: `P-${random.int(1000, 9999)}`, weight: `${random.int(10, 900)} g` })),
  };
}

const head = ({ name }, index) => `<title>${name} | Shop</title><p>Views ${7919 * (index + 3)}</p>`;
const oldDesign = ({ name, price, added, parts }) => `<h1 class=name>${name}</h1>
  <p class=price>Price: <b>${price}</b></p><p class=added>Added: <i>${added}</i></p>
  <ul class=parts>${parts.map(({ code, weight }) => `<li><tt>${code}</tt> <span class=w>${weight}</span></li>`).join("")}</ul>`;
const newDesign = ({ name, price, added, parts }) => `<div class=x1><h2>${name}</h2></div>
  <table>${parts.map(({ code, weight }) => `<tr><td>${weight}</td><td>${code}</td></tr>`).join("")}</table>
  <dl><dt>In stock since</dt><dd>${added}</dd>${price ? `<dt>Cost</dt><dd>${price}</dd>` : ""}</dl>`;

const shop = (design, from, to, change = (record) => record) =>
  Array.from({ length: to - from }, (_, offset) => {
    const record = change(product(from + offset));
    return { name: `${from + offset}.html`, html: head(record, from + offset) + design(record), record };
  });
const withoutPrice = ({ price: _, ...rest }) => rest;
const rulesFor = (pages) => wrapperFor(pages.slice(0, 3), { unlabelled: pages.slice(3) }).rules;
const rules = parseRules(serialiseRules(rulesFor(shop(oldDesign, 0, 12))));
const check = (pages) => checkDrift(rules, pages.map(sourceOf));
const recordsOf = (wrapper, pages) => pages.map((page) => toRecord(wrapper.extract(sourceOf(page)).root));
const edited = (pages, from, to) => pages.map((page) => ({ ...page, html: page.html.replace(from, to) }));

describe("a seeded redesign", () => {
  it.each(Object.keys(SITES))("keeps every value of %s on its page", (site) => {
    const pages = generateSite(site, 3, 1);
    const printed = (page) => squeezed(new Page(sourceOf(page)).print(new Page(sourceOf(page)).whole));
    for (const [index, page] of redesign(pages, CHANGE_NAMES, 1).entries()) {
      const [before, after] = [printed(pages[index]), printed(page)];
      const values = valuesOf(page.record).map(([, text]) => squeezed(text));
      expect(values.filter((text) => before.includes(text) && !after.includes(text))).toEqual([]);
      expect(page.html).not.toBe(pages[index].html);
    }
  });
});

describe("check", () => {
  it.each([5, 300])("finds no change in %i new pages of the same design", (count) =>
    expect(check(shop(oldDesign, 20, 20 + count))).toEqual({ drifted: false, pages: count, misfits: 0, elements: [] }),
  );

  it("lets a harmless change and an odd error page pass", () => {
    const pages = edited(shop(oldDesign, 20, 30), /<h1.*<\/h1>/, "<header>$&</header>");
    expect(check([...pages, "<h1>Not found</h1>"])).toMatchObject({ drifted: false, misfits: 1 });
  });

  it("names just the element that has gone", () => {
    const { drifted, elements } = check(edited(shop(oldDesign, 20, 25), /<p class=price>.*?<\/p>/, ""));
    expect([drifted, elements.map(({ path }) => path)]).toEqual([true, ["price"]]);
    expect(elements[0].evidence[0].message).toBe("is not found 5 of 5 times (0 of 12 when learned)");
  });

  it("needs only one page if a known value is still on it", () => {
    const { elements } = check(edited(shop(oldDesign, 0, 1), /<p class=price>Price: <b>(.*?)<\/b><\/p>/, "$1"));
    expect(elements).toMatchObject([{ path: "price", evidence: [{ sign: "overlooked" }] }]);
  });

  it("notices a similar but wrong value, which extraction rejects", () => {
    const pages = edited(shop(oldDesign, 20, 25), "<h1", "<div>See also: <h1 class=name>Tin whistle</h1></div><h1");
    expect(check(pages).elements.map(({ path }) => path)).toEqual(["name"]);
    expect(recordsOf(new Wrapper(rules), pages).map(({ name }) => name)).toEqual(Array(5).fill(undefined));
  });

  it("says what to do with rules that have no baseline", () =>
    expect(() => checkDrift({ ...rules, habits: undefined }, [])).toThrow(/Learn them again/));
});

describe("repair", () => {
  it.each([
    ["recalled", 0],
    ["inferred", 20],
  ])("finds every element and whole lists again: %s", (outcome, from) => {
    const repair = repairRules(rules, shop(newDesign, from, from + 8).map(sourceOf));
    const later = shop(newDesign, 40, 50);
    expect(recordsOf(new Wrapper(repair.rules), later)).toEqual(later.map(({ record }) => record));
    expect(new Set(repair.changes.map((change) => change.outcome))).toEqual(new Set([outcome]));
    expect(checkDrift(repair.rules, later.map(sourceOf)).drifted).toBe(false);
  });

  it("takes the new value where a known one has changed", () => {
    const pages = shop(newDesign, 0, 8, (record) => ({ ...record, price: record.price.replace("$", "$1") }));
    const repaired = new Wrapper(repairRules(rules, pages.map(sourceOf)).rules);
    expect(recordsOf(repaired, pages)).toEqual(pages.map(({ record }) => record));
  });

  it("leaves out an element that the site has dropped", () => {
    const pages = shop(newDesign, 20, 28, withoutPrice);
    const repair = repairRules(rules, pages.map(sourceOf));
    expect(repair.lost).toEqual(["price"]);
    expect(recordsOf(new Wrapper(repair.rules), pages)).toEqual(pages.map(({ record }) => record));
  });

  it("keeps the rules of the elements and parts that have not changed", () => {
    const rules = parseRules(readFileSync(join(projectRoot, "rules/talks.json"), "utf8"));
    const folder = join(projectRoot, "fixtures/talks/pages");
    const before = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
    const after = before.map((html) => html.replace("<dt>Place", "<dt>Venue").replaceAll("h1>", "h2>"));
    const recordsOf = (by, pages) => pages.map((html) => toRecord(new Wrapper(by).extract(sourceOf(html)).root));
    expect(recordsOf(repairRules(rules, after.map(sourceOf)).rules, after)).toEqual(recordsOf(rules, before));
  });

  it("keeps rules that still hold", () =>
    expect(repairRules(rules, shop(oldDesign, 20, 28).map(sourceOf)).rules).toBe(rules));

  it.each(["attributes", "card-grid", "nested-lists"])("follows %s on new pages", (site) => {
    const pages = generateSite(site, 14, 1);
    const later = redesign(pages.slice(9), MARKUP, 1);
    const repaired = new Wrapper(repairRules(rulesFor(pages.slice(0, 9)), later.map(sourceOf)).rules);
    expect(recordsOf(repaired, later)).toEqual(later.map(({ record }) => record));
  });
});

describe("the commands", () => {
  const folderOf = (pages) =>
    scratchFolder({
      "old.json": serialiseRules(rules),
      ...Object.fromEntries(pages.map(({ name, html }) => [`site/${name}`, html])),
    });

  it("notice a redesign, repair it, and then find no change", async () => {
    const cwd = folderOf(shop(newDesign, 20, 28));
    const before = await ontomark(["check", "site", "-r", "old.json"], { cwd });
    expect([before.status, before.stdout]).toEqual([1, expect.stringMatching(/^price\n {2}is not found 8 of 8/m)]);
    const repair = await ontomark(["repair", "site", "-r", "old.json", "-o", "new.json"], { cwd });
    expect([repair.status, repair.stderr]).toEqual([0, expect.stringMatching(/price: found again.*\n {2}- start/)]);
    const after = await ontomark(["check", "site", "-r", "new.json", "--json"], { cwd });
    expect([after.status, JSON.parse(after.stdout).drifted]).toEqual([0, false]);
  });

  it.each([
    ["an element is lost", shop(newDesign, 20, 28, withoutPrice), /Not found again: price/],
    [
      "the pages are error pages",
      ["a", "b"].map((name) => ({ name: `${name}.html`, html: "<h1>404</h1>" })),
      /no rules were written/,
    ],
  ])("overwrite nothing when %s", async (_, pages, message) => {
    const cwd = folderOf(pages);
    const { status, stderr } = await ontomark(["repair", "site", "-r", "old.json", "-o", "old.json"], { cwd });
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(readFileSync(join(cwd, "old.json"), "utf8")).toBe(serialiseRules(rules));
  });
});
