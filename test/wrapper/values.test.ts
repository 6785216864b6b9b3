import { describe, expect, it } from "vitest";
import { loadOntology } from "../../src/index.ts";
import { wrapperFor } from "../support/learning.ts";

const table = (rows) =>
  `<h1>Shop</h1><table>${Object.entries(rows)
    .map(([label, value]) => `<tr><td>${label}:<td>${value}`)
    .join("")}</table>`;

/** Learns from one page, and reads another. */
const carry = (html, record, other, options) => wrapperFor([{ html, record }], options).read(other);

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
  ])("holds for %s", (_, rows, expected) => expect(carry(example, record, table(rows))).toEqual(expected));

  it("tells two fields with the same value apart", () => {
    const other = table({ Writer: "Wen Xu", Director: "Ada Byron" });
    const same = { director: "Jo Marsh", writer: "Jo Marsh" };
    expect(carry(table({ Writer: "Jo Marsh", Director: "Jo Marsh" }), same, other)).toEqual({
      director: "Ada Byron",
      writer: "Wen Xu",
    });
  });

  it("finds forms of a date and a time that it did not show", () => {
    const page = (when) => `<h1>Talk</h1><p class=when>${when}</p>`;
    const found = carry(
      page("Monday 4 March 2019 at 15:00"),
      { date: "4 March 2019", time: "15:00" },
      page("3.30 p.m., Oct. 2nd, 2020 (note the day)"),
    );
    expect(found).toEqual({ date: "Oct. 2nd, 2020", time: "3.30 p.m." });
  });

  it("takes the end of a range where it showed only a beginning", async () => {
    const options = { ontology: await loadOntology("talk") };
    const read = (time) => carry(table({ Time: "4 pm" }), { beginTime: "4 pm" }, table({ Time: time }), options);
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
    const found = carry(
      page("Why PA?", "Ada Byron"),
      { title: "Why PA?", speaker: "Ada Byron" },
      page("“On types”", "Thesis defence: Wen Xu"),
    );
    expect(found).toEqual({ title: "On types", speaker: "Wen Xu" });
  });

  it("is found though it was typed with plain quotes and other capitals", () => {
    expect(carry("<h1>GÖDEL’S  PROOF</h1>", { title: "Gödel's proof" }, "<h1>Other work</h1>")).toEqual({
      title: "Other work",
    });
  });
});

describe("a list", () => {
  const items = (names) =>
    `<h2>Fruit</h2><ul>${names.map((name) => `<li>${name}`).join("")}</ul><h2>More</h2><ul><li>Contact</ul>`;

  it("is learned from its first items, and stops where it ends", () => {
    const found = carry(
      items(["apple", "pear", "plum", "fig"]),
      { fruit: ["apple", "pear"] },
      items(["lime", "date", "kiwi"]),
    );
    expect(found).toEqual({ fruit: ["lime", "date", "kiwi"] });
  });

  it("of one name teaches several in one text", () => {
    const page = (who) => `<h1>Talk</h1><p class=who>${who}</p>`;
    const { read } = wrapperFor([{ html: page("Ada Byron"), record: { speaker: ["Ada Byron"] } }]);
    expect(read(page("Wen Xu, J. Emeka Tanabe and Jo Marsh")).speaker).toEqual([
      "Wen Xu",
      "J. Emeka Tanabe",
      "Jo Marsh",
    ]);
    expect(read(page("Wen Xu, PhD")).speaker).toEqual(["Wen Xu, PhD"]);
  });

  it("keeps to a plain form that one example shows, though the longest example has another", () => {
    const page = (extra, ...names) => ({
      html: `<p>${extra ? "Select:" : "Files:"}</p><table>${names.map((name, at) => `<tr>${extra}<td class=name>${name}<td class=pages>${at + 2}`).join("")}</table>`,
      record: { file: names.map((name, at) => ({ name, pages: `${at + 2}` })) },
    });
    const boxes = "<td><label><span><b></b></span></label><input name=pick>";
    const plain = Array.from({ length: 12 }, (_, at) => page("", `Order ${"I".repeat(at + 1)}`, "Mandate"));
    const examples = [
      page(boxes, "Opinion", "Cover letter", "Judgment"),
      page(boxes, "Brief", "Notice"),
      page("", "Exhibit", "Appendix"),
    ];
    expect(wrapperFor(examples, { unlabelled: plain }).read(plain[0])).toEqual(plain[0].record);
  });

  it("of runs keeps each item's missing field missing", () => {
    const page = (talks) =>
      `<div>${talks.map(({ title, room }) => `<h3>${title}</h3>${room ? `<p>Room: ${room}</p>` : ""}`).join("")}</div>`;
    const [known, other] = [
      [
        { title: "On primes", room: "A1" },
        { title: "On knots", room: "B2" },
        { title: "On sets", room: "C3" },
      ],
      [{ title: "On rings" }, { title: "On fields", room: "D4" }, { title: "On groups" }],
    ];
    expect(carry(page(known), { talk: known }, page(other))).toEqual({ talk: other });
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
