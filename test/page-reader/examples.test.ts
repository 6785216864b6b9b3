import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { bytesSource, exampleSet, learn, readExamples, toRecord, Wrapper } from "../../src/index.ts";
import { evidenceOf } from "../../src/output/evidence.ts";
import { scratchFolder } from "../support/cli.ts";
import { sourceOf, wrapperFor } from "../support/learning.ts";

const offer = (name, list, ours) =>
  `<h1>${name}</h1><p>List price: <b>${list}</b></p><p>Our price: <b>${ours}</b></p><p>Members pay <b>${list}</b></p>`;
const SAME = offer("Crème jug", "$5", "$5");
const OTHER = offer("Tray", "$9", "$7");
const priced = (price) => wrapperFor([{ html: SAME, record: { name: "Crème jug", price } }]);

describe("an example that says where its value stands", () => {
  const start = Buffer.from(SAME).indexOf("$5</b></p><p>Members");

  it.each([
    [{ "@after": "Our price" }, "$7"],
    [{ "@after": "list price:" }, "$9"],
    [{ "@nth": 1 }, "$9"],
    [{ "@nth": 2 }, "$7"],
    [{ "@start": start, "@end": start + 2 }, "$7"],
  ])("teaches that place: %j", (place, price) =>
    expect(priced({ "@text": "$5", ...place }).read(OTHER)).toEqual({ name: "Tray", price }),
  );

  it.each(["utf8", "latin1", "utf16le"])("takes the offsets of provenance in %s", (encoding) => {
    const head = encoding === "latin1" ? '<meta charset="windows-1252">' : "\ufeff";
    const source = bytesSource(Buffer.from(head + SAME, encoding), "a.html");
    const { rules } = priced({ "@text": "$5", "@nth": 2 });
    const found = [...evidenceOf(new Wrapper(rules).extract(source)).values()];
    const record = Object.fromEntries(
      found.map(({ element, text, start, end }) => [element, { "@text": text, "@start": start, "@end": end }]),
    );
    const again = new Wrapper(learn(exampleSet([{ source, record }])).rules);
    expect(toRecord(again.extract(sourceOf(OTHER)).root)).toEqual({ name: "Tray", price: "$7" });
  });

  it.each([
    [{ "@text": "$5", "@after": "Sale" }, /follow "Sale", which is not in page.html/],
    [{ "@text": "Crème jug", "@after": "Our price" }, /does not come after "Our price"/],
    [{ "@text": "$5", "@nth": 4 }, /only 3 times/],
    [{ "@text": "$5", "@nth": 0 }, /"@nth" must be a whole number from 1/],
    [{ "@text": "$5", "@start": 4, "@end": 10 }, /which hold "Crème"/],
    [{ "@text": "$5", "@start": 4000, "@end": 4002 }, /which hold no text/],
    [{ "@text": "$5", "@start": 4 }, /"@end" must be/],
    [{ "@text": "$6", "@nth": 1 }, /is not in the text/],
    [{ "@nth": 1 }, /Give that text as "@text"/],
  ])("is refused if it is wrong: %j", (price, message) => expect(() => priced(price)).toThrow(message));

  const list = (...rows) =>
    `<ul>${rows.map(([name, was, now]) => `<li><h2>${name}</h2>Was <b>${was}</b> Now <b>${now}</b></li>`).join("")}</ul>`;
  const item = (name) => `{"name": "${name}", "price": {"@text": "$5", "@after": "Now"}}`;

  it.each([
    ["a.jsonl", `{"version": 2, "page": "a.html", "record": {"item": [${item("Jug")}, ${item("Mug")}]}}`],
    ["a.csv", "page,item.name,item.price,item.price.@after\na.html,Jug,$5,Now\n,Mug,$5,Now\n"],
    ["a.csv", "page,name,price,price.@nth\na.html,Jug,$5,2\n,Mug,$5,4\n"],
  ])("works in the items of a list, in %s", async (name, text) => {
    const folder = scratchFolder({ [name]: text, "a.html": list(["Jug", "$5", "$5"], ["Mug", "$5", "$5"]) });
    const wrapper = new Wrapper(learn(await readExamples([join(folder, name)])).rules);
    expect(toRecord(wrapper.extract(sourceOf(list(["Pan", "$9", "$7"], ["Pot", "$4", "$3"]))).root).item).toEqual([
      { name: "Pan", price: "$7" },
      { name: "Pot", price: "$3" },
    ]);
  });
});

const warningsOf = (examples, unlabelled = []) =>
  learn(exampleSet(examples.map(({ html, record }, at) => ({ source: bytesSource(html, `e${at}.html`), record }))), {
    unlabelled: unlabelled.map((html, at) => bytesSource(html, `u${at}.html`)),
  }).warnings;

describe("an example that lacks a value", () => {
  const post = (kind, title, line) => `<div class=${kind}><h1>${title}</h1><p>${line}</p></div>`;
  const talk = (title, room) => ({ html: post("talk", title, room), record: { title, room } });

  it("teaches that a page holds nothing", () => {
    const news = { html: post("news", "We have moved", "Come by"), record: {} };
    const { read } = wrapperFor([talk("On types", "Room 4"), news]);
    expect(read(post("talk", "On sets", "Room 9"))).toEqual({ title: "On sets", room: "Room 9" });
    expect(() => read(post("news", "A prize", "Well done"))).toThrow(/does not fit/);
    expect(warningsOf([talk("On types", "Room 4"), news])).toEqual([]);
  });

  it("teaches that a page holds no list", () => {
    const page = (heading, ...items) => `<h2>${heading}</h2><ul>${items.map((one) => `<li>${one}</li>`).join("")}</ul>`;
    const examples = [
      { html: page("Speakers", "Ada Byron", "Tom Kay"), record: { names: ["Ada Byron", "Tom Kay"] } },
      { html: page("Sponsors", "Acme Tools", "Bolt Works"), record: {} },
    ];
    const { read } = wrapperFor(examples);
    expect(read(page("Speakers", "Eve Moss", "Al Roy"))).toEqual({ names: ["Eve Moss", "Al Roy"] });
    expect(() => read(page("Sponsors", "Cog Mills", "Dye House"))).toThrow(/does not fit/);
  });

  it("is named if the rules find one there", () => {
    const forgotten = { html: post("talk", "On sets", "Room 9"), record: { title: "On sets" } };
    expect(
      warningsOf([talk("On types", "Room 4"), talk("On maps", "Room 5"), talk("On rings", "Room 6"), forgotten]),
    ).toMatchObject([
      { code: "found-where-absent", element: "room", message: expect.stringContaining('"Room 9" on e3.html') },
    ]);
  });

  it("is not made of a line on which extract found nothing", async () => {
    const lines = `{"page": "a.html", "record": {}}\n{"page": "a.html", "record": {}, "warnings": [{"code": "nothing-found"}]}`;
    const folder = scratchFolder({ "a.jsonl": lines, "a.html": "<p>a</p>" });
    expect((await readExamples([join(folder, "a.jsonl")])).examples).toHaveLength(1);
  });
});

describe("learn", () => {
  const page = (name, isbn) => `<h1>${name}</h1><p>In stock</p>${isbn ? `<p>ISBN: ${isbn}</p>` : ""}`;
  const example = { html: page("Emma", "0141439580"), record: { name: "Emma", isbn: "0141439580" } };

  it("says which field many pages lack, and which page to label", () =>
    expect(warningsOf([example], [page("Kim", "0141442379"), page("Ulysses"), page("Beloved")])).toMatchObject([
      { code: "often-missing", element: "isbn", message: expect.stringContaining("only 1 of 3") },
      { code: "label-next", message: expect.stringContaining("u1.html") },
    ]));

  it("says when the rules fail their own examples", () =>
    expect(warningsOf([example, { ...example, record: { ...example.record, name: "In stock" } }])).toMatchObject([
      { code: "fails-examples", element: "name", message: expect.stringContaining("1 of the 2") },
    ]));

  it("is silent when all is well", () =>
    expect(warningsOf([example], [page("Kim", "0141442379"), page("Ulysses", "0141182806")])).toEqual([]));
});
