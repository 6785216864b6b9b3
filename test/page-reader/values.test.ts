import { describe, expect, it } from "vitest";
import { loadOntology } from "../../src/index.ts";
import { learnAndRead, wrapperFor } from "../support/learning.ts";

const table = (rows) =>
  `<h1>Shop</h1><table>${Object.entries(rows)
    .map(([label, value]) => `<tr><td>${label}:<td>${value}`)
    .join("")}</table>`;

describe("one example", () => {
  const example = table({ Maker: "Acme", Colour: "Red", Size: "Large" });
  const record = { maker: "Acme", colour: "Red", size: "Large" };

  it.each([
    ["a missing row", { Maker: "Zenith", Size: "Small" }, { maker: "Zenith", size: "Small" }],
    ["an empty cell", { Maker: "Zenith", Colour: "&nbsp;", Size: "Small" }, { maker: "Zenith", size: "Small" }],
    [
      "another order",
      { Size: "Small", Maker: "Zenith", Colour: "Blue" },
      { maker: "Zenith", colour: "Blue", size: "Small" },
    ],
    ["other emphasis", { "<b>Makers</b>": "<i>Zen</i>ith", COLOUR: "Blue" }, { maker: "Zenith", colour: "Blue" }],
  ])("holds for %s", (_, rows, expected) => expect(learnAndRead(example, record, table(rows))).toEqual(expected));

  it("tells two fields with the same value apart", () => {
    const other = table({ Writer: "Wen Xu", Director: "Ada Byron" });
    const same = { director: "Jo Marsh", writer: "Jo Marsh" };
    expect(learnAndRead(table({ Writer: "Jo Marsh", Director: "Jo Marsh" }), same, other)).toEqual({
      director: "Ada Byron",
      writer: "Wen Xu",
    });
  });

  it("finds forms of a date and a time that it did not show", () => {
    const page = (when) => `<h1>Talk</h1><p class=when>${when}</p>`;
    const found = learnAndRead(
      page("Monday 4 March 2019 at 15:00"),
      { date: "4 March 2019", time: "15:00" },
      page("3.30 p.m., Oct. 2nd, 2020 (note the day)"),
    );
    expect(found).toEqual({ date: "Oct. 2nd, 2020", time: "3.30 p.m." });
  });

  it("takes the end of a range where it showed only a beginning", async () => {
    const options = { ontology: await loadOntology("talk") };
    const read = (time) => learnAndRead(table({ Time: "4 pm" }), { beginTime: "4 pm" }, table({ Time: time }), options);
    expect([read("11:30 - 12:45"), read("2 pm")]).toEqual([
      { beginTime: "11:30", endTime: "12:45" },
      { beginTime: "2 pm" },
    ]);
  });

  it("resolves a link against the page's address", () => {
    const page = (url, href) => ({ url, html: `<p><a href="/">Home</a> <a class=pdf href="${href}">Slides</a></p>` });
    const { read } = wrapperFor([
      { ...page("https://example.org/2019/a.html", "a.pdf"), record: { slides: "https://example.org/2019/a.pdf" } },
    ]);
    expect(read(page("https://example.org/2020/b.html", "../b.pdf?x=1&amp;y"))).toEqual({
      slides: "https://example.org/b.pdf?x=1&y",
    });
  });

  it("leaves off quotation marks and a remark before a name", () => {
    const page = (title, who) => `<h1>${title}</h1><p class=speaker>${who}</p>`;
    const found = learnAndRead(
      page("Why PA?", "Ada Byron"),
      { title: "Why PA?", speaker: "Ada Byron" },
      page("“On types”", "Thesis defence: Wen Xu"),
    );
    expect(found).toEqual({ title: "On types", speaker: "Wen Xu" });
  });

  it("is learned where an unescaped bracket makes a tag", () => {
    const page = (title) => `<p>Title: For a<b's sake, (i<n) and so <i>${title}</i>`;
    expect(learnAndRead(page("Why PA?"), { title: "Why PA?" }, page("On types"))).toEqual({ title: "On types" });
  });

  it("reads an attribute of any name", () => {
    const page = (room) => `<h1>Talk</h1><room-link [(to)]="${room}"></room-link>`;
    expect(learnAndRead(page("A1"), { room: "A1" }, page("B2"))).toEqual({ room: "B2" });
  });

  it("ends a value with its line in preformatted text", () => {
    const page = (who, next) => `<pre>Dear all,\n\nSpeaker: ${who}\n${next}\nDate:    4 March 2019\n</pre>`;
    const found = learnAndRead(
      page("Ada Byron", "Room:    A1"),
      { who: "Ada Byron" },
      page("J. Emeka Xu", "Host:    Jo"),
    );
    expect(found).toEqual({ who: "J. Emeka Xu" });
  });

  it("does not take a value that a colon follows for the next one's label", () => {
    const page = (place, publisher) => `<p>Stourhaven Library</p><p class=imprint>${place} : ${publisher}, 1999.</p>`;
    const record = { place: "Stourhaven", publisher: "Harrow Press" };
    expect(learnAndRead(page("Stourhaven", "Harrow Press"), record, page("Kelderby", "Brill"))).toEqual({
      place: "Kelderby",
      publisher: "Brill",
    });
  });

  it("is found though it was typed with plain quotes and other capitals", () => {
    expect(learnAndRead("<h1>GÖDEL’S  PROOF</h1>", { title: "Gödel's proof" }, "<h1>Other work</h1>")).toEqual({
      title: "Other work",
    });
  });
});

describe("unlabelled pages", () => {
  const NAMES = ["Kettle", "Desk lamp", "Oak stool", "Doormat", "Tea tray", "Wall clock", "Bread bin", "Coat rack"];

  /** Learns from the first page, and expects the right values on all. */
  function expectLearned(pageOf) {
    const pages = NAMES.map(pageOf);
    const { read } = wrapperFor(pages.slice(0, 1), { unlabelled: pages.slice(1) });
    expect(pages.map(read)).toEqual(pages.map(({ record }) => record));
  }

  it("show that a price that is crossed out is not the price", () => {
    const amount = (price) => `<span class=amount>${price}</span>`;
    expectLearned((name, at) => {
      const price = `$${10 + at}.50`;
      const shown = at % 2 ? `<del>${amount("$99.00")}</del> <ins>${amount(price)}</ins>` : amount(price);
      return { html: `<h1>${name}</h1><p class=price>${shown}</p>`, record: { price } };
    });
  });

  it("keep a missing value from being taken from a related product", () => {
    const stars = (rating) => `<div class=stars>Rated <b class=rating>${rating}</b></div>`;
    expectLearned((name, at) => {
      const rating = at % 2 ? undefined : `3.${at}`;
      const related = `<section class=related><ul><li>${NAMES.at(at - 1)}${stars(`4.${at}`)}</ul></section>`;
      const html = `<div class=summary><h1>${name}</h1>${rating ? stars(rating) : ""}</div>${related}`;
      return { html, record: { name, ...(rating && { rating }) } };
    });
  });

  it("leave off a footnote's mark", () => {
    expectLearned((name, at) => {
      const maker = `Workshop of the ${name}`;
      const mark = at % 3 === 2 ? `<sup>[${at}]</sup>` : "";
      return { html: `<table><tr><th>Maker<td class=data><a>${maker}</a>${mark}</table>`, record: { maker } };
    });
  });

  it("show that prose runs on over paragraphs, up to what followed it in the example", () => {
    expectLearned((name, at) => {
      const paragraphs = ["made", "packed", "sent"]
        .slice(0, 1 + (at % 3))
        .map((verb) => `Each ${name} is ${verb} by hand in our own workshop. `.repeat(4).trim());
      const body = paragraphs.map((paragraph) => `<p>${paragraph}</p>`).join("");
      const html = `<h1>${name}</h1><div class=entry>${body}<div class=share><h3>Share this:</h3>Mail</div></div>`;
      return { html, record: { description: paragraphs.join(" ") } };
    });
  });

  it("show that one item may be several, under a label in the plural", () => {
    expectLearned((name, at) => {
      const category = ["Home, garden", "Gifts", "Offers"].slice(0, 1 + (at % 3));
      const links = category.map((one) => `<a class=term>${one}</a>`).join("<br>");
      const row = `<dt>Categor${category.length > 1 ? "ies" : "y"}:<dd class=terms>${links}`;
      return { html: `<h1>${name}</h1><dl><dt>Stock:<dd>${at}${row}</dl>`, record: { category } };
    });
  });
});

describe("confidence", () => {
  it("is lower for a value unlike the examples", () => {
    const { annotate } = wrapperFor(
      ["Dark blue", "Green"].map((colour) => ({ html: `<p class=shade>${colour}</p>`, record: { colour } })),
    );
    const [usual, odd] = ["Pale red", "RAL 3020"].map(
      (text) => annotate(`<p class=shade>${text}</p>`).root.children[0],
    );
    expect(usual).toMatchObject({ text: "Pale red", foundBy: expect.stringContaining("class=shade") });
    expect(odd.confidence).toBeLessThan(usual.confidence);
  });
});
