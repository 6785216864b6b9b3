import { describe, expect, it } from "vitest";
import { checkDrift, parseRules, repairRules, Suggester, serialiseRules, toRecord, Wrapper } from "../../src/index.ts";
import { write } from "../output/support.ts";
import { learnAndRead, sourceOf, wrapperFor } from "../support/learning.ts";

const NAMES = "Alder Birch Cedar Damson Elm Fir Ginkgo Hazel Ilex Juniper Kapok Larch".split(" ");
const COLOURS = ["red", "green", "blue", "ochre", "slate"];
const things = NAMES.map((tree, n) => ({
  n,
  id: 4100 + 37 * n,
  name: `${tree} Stool`,
  slug: `${tree.toLowerCase()}-stool`,
  sku: `ST-${700 + n}`,
  price: `${20 + 3 * n}.50`,
  maker: `${NAMES[(n + 5) % 12]}son`,
  colours: COLOURS.slice(n % 3, (n % 3) + 1 + ((n + 1) % 3)),
}));

const page = (head, body = "<div id=app></div>") =>
  `<!doctype html><html><head><meta charset="utf-8">${head}</head><body>${body}</body></html>`;
const script = (code, attributes = "") => `<script ${attributes}>${code}</script>`;
const ld = (json) => script(JSON.stringify(json), 'type="application/ld+json"');
const turned = (list, by) => [...list.slice(by % list.length), ...list.slice(0, by % list.length)];

/** Teaches the first pages of a site, and expects the records of all. */
function expectLearned(html, record, { examples = 1, unlabelled = true } = {}) {
  const taught = things.slice(0, examples).map((thing) => ({ html: html(thing), record: record(thing) }));
  const wrapper = wrapperFor(taught, { unlabelled: unlabelled ? things.slice(3, 9).map(html) : [] });
  expect(things.map((thing) => wrapper.read(html(thing)))).toEqual(things.map(record));
  return wrapper;
}

const pathOf = ({ rules }, key) => rules.data.find((one) => one.key === key).paths[0].rule;

const shop = ({ n, name, sku, price }) => {
  const offer = { "@type": "Offer", price, seller: { "@type": "Organization", name: "Joinery" } };
  const product = { "@type": "Product", name, sku, offers: n % 2 ? offer : [offer] };
  const trail = { "@type": "BreadcrumbList", itemListElement: [{ position: 1, item: { name: "Home" } }] };
  const all = turned([product, trail, { "@type": "WebSite", name: "Joinery" }], n);
  return page(n % 3 ? all.map(ld).join("") : ld({ "@context": "https://schema.org", "@graph": all }));
};
const product = ({ name, sku, price }) => ({ name, sku, price });

describe("JSON-LD", () => {
  it("is read by type, however blocks, graphs and arrays are arranged", () => {
    const wrapper = expectLearned(shop, product, { unlabelled: false });
    expect(pathOf(wrapper, "price")).toBe("Data(ld+json) [@type=Product].offers[*].price");
  });

  it("is followed through references, and through narrower types", () => {
    const html = ({ n, name, maker }) =>
      page(
        ld({
          "@graph": [
            { "@type": n % 4 === 3 ? "NewsArticle" : "Article", headline: name, author: { "@id": `#${maker}` } },
            ...turned(
              [
                { "@type": "Person", "@id": `#${maker}`, name: maker },
                { "@type": ["Person", "Organization"], "@id": "#owner", name: "Joinery" },
              ],
              n,
            ),
          ],
        }),
      );
    expectLearned(html, ({ name, maker }) => ({ headline: name, author: maker }), { unlabelled: false });
  });

  it("gives a name that is now a text and now a thing", () => {
    const html = ({ n, maker }) =>
      page(ld({ "@type": "Product", brand: n % 2 ? maker : { "@type": "Brand", name: maker } }));
    expectLearned(html, ({ maker }) => ({ brand: maker }), { unlabelled: false });
  });

  it("is read as the page would print it, despite raw line breaks and CDATA", () => {
    const html = ({ name }) =>
      page(
        script(
          `//<![CDATA[\n{"@type":"Product","description":"<p>${name}\n&amp;amp; caf\\u00e9</p><p>Oiled.</p>"}\n//]]>`,
          "type=application/ld+json",
        ),
      );
    expectLearned(html, ({ name }) => ({ description: `${name} & café Oiled.` }));
  });

  it("gives the pieces of a text", () => {
    const html = ({ n, colours }) =>
      page(
        ld({
          "@type": "Product",
          keywords: colours.join(", "),
          state: `https://schema.org/${n % 2 ? "SoldOut" : "InStock"}`,
        }),
      );
    expectLearned(html, ({ n, colours }) => ({ keywords: colours, state: n % 2 ? "SoldOut" : "InStock" }));
  });
});

describe("the state of an application", () => {
  const next = (props) =>
    script(JSON.stringify({ props: { pageProps: props } }), 'id="__NEXT_DATA__" type="application/json"');

  it("is found by its id, with ids in keys as wildcards", () => {
    const html = ({ n, id, name, colours }) => {
      const state = { [`Shop:${n + 10}`]: { name: "Joinery" }, [`Item:${id}`]: { name, colours } };
      return page(turned([script('{"name":"x"}', 'type="application/json"'), next({ state })], n).join(""));
    };
    const wrapper = expectLearned(html, ({ name, colours }) => ({ name, colours }), { unlabelled: false });
    expect(pathOf(wrapper, "name")).toBe("Data(#__NEXT_DATA__) .props.pageProps.state.Item:*.name");
  });

  it("has members that are told by a key, and not by their place", () => {
    const html = ({ n }) => {
      const facts = ["height", "weight", "load"].map((name, at) => ({ amount: 50 + n + 20 * at, fact: { name } }));
      return page(next({ facts: turned(facts, n) }));
    };
    expectLearned(html, ({ n }) => ({ weight: `${70 + n}`, load: `${90 + n}` }), { unlabelled: false });
  });

  it("leaves the choice between equal values to the names of their keys", () => {
    const html = ({ n }) => page(next({ width: 40 + n, depth: 40 + 2 * n, height: 40 + 3 * n }));
    expectLearned(html, ({ n }) => ({ height: `${40 + 3 * n}`, depth: `${40 + 2 * n}` }));
  });

  it("leaves it to the unlabelled pages if the names say nothing", () => {
    const html = ({ name }) => page(next({ a: things[0].name, b: { c: name } }));
    expectLearned(html, ({ name }) => ({ title: name }));
  });

  it("doubts a value if nothing told two paths apart, and they differ", () => {
    const html = (a, b) => page(next({ a, b }));
    const { annotate } = wrapperFor([{ html: html("Elm", "Elm"), record: { wood: "Elm" } }]);
    expect(annotate(html("Fir", "Fir")).root.children[0].confidence).toBeGreaterThan(0.9);
    expect(annotate(html("Fir", "Oak")).root.children[0].confidence).toBeLessThan(0.9);
  });

  it("is read from Nuxt's function and from its table", () => {
    const record = ({ name, maker }) => ({ name, maker });
    const called = ({ name, maker }) =>
      page(
        script(`window.__NUXT__=(function(a,b){return {data:[{name:b,sold:!1,by:{maker:a}}]}}("${maker}","${name}"));`),
      );
    expectLearned(called, record);
    const table = ({ n, name, maker }) => {
      const entries = [["Reactive", 1], { data: 2 }, n % 2 ? { name: 3, maker: 4 } : { name: 4, maker: 3 }];
      const json = JSON.stringify([...entries, ...(n % 2 ? [name, maker] : [maker, name])]);
      return page(script(json, 'id="__NUXT_DATA__" type="application/json"'));
    };
    expectLearned(table, record, { unlabelled: false });
  });
});

describe("scripts and attributes", () => {
  const variants = ({ id, sku, colours }) =>
    colours.map((colour, at) => ({ id: id + at, price: 1800 + id + at, public_title: colour, sku: `${sku}-${at}` }));

  it("give lists of records, beside printed values", () => {
    const html = (thing) =>
      page(
        script(`window.Shop = window.Shop || {}; (function () {
          var meta = ${JSON.stringify({ product: { vendor: thing.maker, variants: variants(thing) } })};
          for (var key in meta) window.Shop[key] = meta[key];
        })();`),
        `<h1>${thing.name}</h1><p>Made to order.</p>`,
      );
    const wrapper = expectLearned(html, (thing) => ({
      name: thing.name,
      vendor: thing.maker,
      variant: variants(thing).map(({ price, public_title, sku }) => ({
        price: `${price}`,
        colour: public_title,
        sku,
      })),
    }));
    expect(wrapper.rules.data.find(({ key }) => key === "variant").items).toBe("Data(meta) .product.variants[*]");
  });

  it("give the parts that a printed record lacks", () => {
    const html = (thing) =>
      page(
        script(`var variants = ${JSON.stringify(variants(thing))}`),
        `<h1>Stools</h1><ul>${thing.colours.map((colour) => `<li><b>${colour}</b> <i>${colour.length} left</i></li>`).join("")}</ul>`,
      );
    expectLearned(html, (thing) => ({
      variant: variants(thing).map(({ public_title: colour, sku }) => ({
        colour,
        stock: `${colour.length} left`,
        sku,
      })),
    }));
  });

  it("give the argument of one call among several", () => {
    const html = ({ n, name }) => {
      const calls = [
        "dataLayer.push({event: 'promotion', name: 'Sale'})",
        `dataLayer.push({event: 'view', name: '${name}', at: new Date(),})`,
      ];
      return page(script(turned(calls, n).join(";")));
    };
    expectLearned(html, ({ name }) => ({ name }), { unlabelled: false });
  });

  it.each([
    ["JSON.parse", (json) => page(script(`window.__STATE__ = JSON.parse(${JSON.stringify(json)})`))],
    ["an attribute", (json) => page("", `<div hidden data-props="${json.replaceAll('"', "&quot;")}"></div>`)],
  ])("give a value in %s its place", (_, wrap) => {
    const html = ({ name, sku }) => wrap(JSON.stringify({ note: 'a "é"', name, sku }));
    const { annotate } = expectLearned(html, ({ sku }) => ({ sku }));
    const [{ span }] = annotate(html(things[4])).root.children;
    expect(html(things[4]).slice(span.start, span.end)).toBe(things[4].sku);
  });

  it("write numbers as the examples do", () => {
    const html = (price) => page(script(`var item = {price: ${price}}`));
    expect(learnAndRead(html("4.5"), { price: "4.50" }, html("7"))).toEqual({ price: "7.00" });
    expect(learnAndRead(html("4.50"), { price: "4.5" }, html("7.20"))).toEqual({ price: "7.2" });
    expect(learnAndRead(html("4.50"), { price: "4.50" }, html("7.200"))).toEqual({ price: "7.200" });
  });

  it("are not run", () => {
    const html = (code) => page(script(code));
    const { annotate } = wrapperFor([
      { html: html("var item = {sku: 'A-1', size: 'L'}"), record: { sku: "A-1", size: "L" } },
    ]);
    const { root } = annotate(html("var item = {size: 'M', sku: (globalThis.wasRun = 'B-2')}"));
    expect([toRecord(root), globalThis.wasRun]).toEqual([{ size: "M" }, undefined]);
  });

  it("may be broken, huge, deep or circular, at no cost to other blocks", () => {
    const doubling = Array.from({ length: 80 }, (_, at) => [at + 1, at + 1]);
    const noise = [
      script("var item = {"),
      script(`var deep = ${"[".repeat(100_000)}${"]".repeat(100_000)}`),
      script(`var long = [${"1,".repeat(200_000)}]; a${".b".repeat(20_000)} = 1`),
      script(JSON.stringify([...doubling, [0]]), 'id="__NUXT_DATA__" type="application/json"'),
      ld({ "@id": "#a", self: { "@id": "#a" }, other: { "@id": "#a" }, name: "Loop" }),
    ].join("");
    const html = (sku) => page(noise + script(`var item = {sku: "${sku}"}`));
    expect(learnAndRead(html("A-1"), { sku: "A-1" }, html("B-2"))).toEqual({ sku: "B-2" });
  }, 30_000);
});

describe("a value that is both printed and in the data", () => {
  const html = ({ name, price }, printedPrice = `<b>${price}</b>`, data = { price }) =>
    page(ld({ "@type": "Product", ...data }), `<h1>${name}</h1><p class=price>Price: ${printedPrice}</p>`);
  const learned = () =>
    expectLearned(
      (thing) => html(thing),
      ({ name, price }) => ({ name, price }),
    );
  const priceIn = ({ root }) => root.children.find(({ element }) => element.key === "price");

  it("is sure, and has its printed place, if the two agree", () => {
    const { confidence, span } = priceIn(learned().annotate(html(things[5])));
    expect([confidence, span.inData]).toEqual([0.99, undefined]);
  });

  it("is the data's, with doubt, if they differ", () => {
    const { text, confidence } = priceIn(learned().annotate(html(things[5], `<b>99.50</b> <b>${things[5].price}</b>`)));
    expect(text).toBe(things[5].price);
    expect(confidence).toBeLessThan(0.9);
  });

  it("is the printed one where the data lacks it", () => {
    expect(learned().read(html(things[5], undefined, {})).price).toBe(things[5].price);
  });

  it("is the printed one if other pages do not print the data's", () => {
    const tracked = ({ n, maker }) =>
      page(script(`var log = {maker: "${n % 2 ? "Holding Ltd" : maker}"}`), `<h2>${maker}</h2>`);
    expectLearned(tracked, ({ maker }) => ({ maker }));
  });

  it("is the data's if the rules take another printed value on other pages", () => {
    const reduced = (thing) => html(thing, thing.n % 2 ? `<b>99.50</b> <b>${thing.price}</b>` : undefined);
    expectLearned(reduced, ({ price }) => ({ price }));
  });

  it("is the printed one if the data cuts it short on other pages", () => {
    const about = ({ n, name }) => `The ${name} is turned by hand${" and oiled twice".repeat(n)}.`;
    const cut = (thing) =>
      page(ld({ "@type": "Product", about: about(thing).slice(0, 50) }), `<p class=about>${about(thing)}</p>`);
    expectLearned(cut, (thing) => ({ about: about(thing) }));
  });
});

describe("rules with paths", () => {
  const learned = () => expectLearned(shop, product);
  const changed = things.map((thing) => sourceOf(shop(thing).replace('"sku"', '"code"')));

  it("type their values", () => {
    const { children } = learned().annotate(shop(things[2])).root;
    expect(children.find(({ element }) => element.key === "price").value.lexical).toMatch(/^26\.50?$/);
  });

  it("read a decimal point in data, on a site that prints commas", () => {
    const html = ({ n, price }) =>
      page(script(`var item = {weight: 1.${125 + n}}`), `<p>Preis: <b>${price.replace(".", ",")}</b></p>`);
    const { annotate } = expectLearned(html, ({ n, price }) => ({
      price: price.replace(".", ","),
      weight: `1.${125 + n}`,
    }));
    expect(annotate(html(things[1])).root.children.map(({ value }) => Number(value.lexical))).toEqual([23.5, 1.126]);
  });

  it("write nothing inside a script", async () => {
    const [html, annotation] = [shop(things[3]), learned().annotate(shop(things[3]))];
    expect(await write("inline", annotation)).toBe(html);
    const rdfa = await write("rdfa", annotation);
    expect(rdfa).toContain(`content="${things[3].sku}"`);
    expect(rdfa.replace(/<(link|meta) about=[^>]*>/g, "")).toBe(html);
  });

  it("warn of what is missing or disputed, even without provenance", () => {
    const wrapper = new Wrapper(learned().rules);
    const warningsOn = (offers) =>
      wrapper
        .extract(sourceOf(page(ld({ "@type": "Product", name: "Oak Stool", offers }))), { provenance: false })
        .warnings.map(({ code, element }) => `${code} ${element}`);
    expect(warningsOn([{ price: "5.50" }])).toEqual(["missing sku"]);
    expect(warningsOn([{ price: "5.50" }, { price: "7.50" }])).toEqual(["missing sku", "doubtful price"]);
  });

  it("refuse a page that has none of the data", () => {
    expect(() => learned().read(page("", "<h1>Log in</h1>"))).toThrow(
      /does not fit the rules: it has no name, sku, price/,
    );
  });

  it("are not learned for a value that is nowhere", () => {
    const examples = [{ html: shop(things[0]), record: { name: things[0].name, sku: "none" } }];
    expect(() => wrapperFor(examples)).toThrow(/The sku "none" is not in/);
  });

  it("can be edited, and are checked", () => {
    const file = serialiseRules(learned().rules);
    const edited = new Wrapper(parseRules(file.replace("[@type=Product].name", "[@type=WebSite].name")));
    expect(toRecord(edited.extract(sourceOf(shop(things[1]))).root).name).toBe("Joinery");
    expect(() => parseRules(file.replace("].name", ".name"))).toThrow(/data paths for name: Expected a step/);
    expect(() => parseRules(file.replace("Data(ld+json) ", ""))).toThrow(/must start with a block/);
  });

  it("notice that the data has changed", () => {
    const { rules } = learned();
    expect(checkDrift(rules, things.map(shop).map(sourceOf)).drifted).toBe(false);
    expect(checkDrift(rules, changed).elements.map(({ path }) => path)).toEqual(["sku"]);
    const repair = repairRules(rules, changed);
    expect([repair.lost, repair.rules.data.map(({ key }) => key)]).toEqual([["sku"], ["name", "price"]]);
  });

  it("suggest the page whose data lacks an element", () => {
    const suggester = new Suggester(learned().rules);
    for (const source of [sourceOf(shop(things[1])), changed[2]]) suggester.add(source);
    const [{ guess, doubts }] = suggester.suggestions(1);
    expect([toRecord(guess.root).name, doubts[0].element]).toEqual([things[2].name, "sku"]);
  });
});
