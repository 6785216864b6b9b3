import { describe, expect, it } from "vitest";
import { learnAndRead, wrapperFor } from "../support/learning.ts";

describe("a list", () => {
  const items = (names) =>
    `<h2>Fruit</h2><ul>${names.map((name) => `<li>${name}`).join("")}</ul><h2>More</h2><ul><li>Contact</ul>`;

  it("is learned from its first items, and stops where it ends", () => {
    const found = learnAndRead(
      items(["apple", "pear", "plum", "fig"]),
      { fruit: ["apple", "pear"] },
      items(["lime", "date", "kiwi"]),
    );
    expect(found).toEqual({ fruit: ["lime", "date", "kiwi"] });
  });

  it("learned from one name finds several in one text", () => {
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
    const plain = Array.from({ length: 12 }, (_, at) =>
      page("", `Order ${"I".repeat(at + 1)}`, "Mandate", "Transcript", "Reply"),
    );
    const examples = [page(boxes, "Opinion", "Cover letter", "Judgment"), page("", "Exhibit", "Appendix")];
    expect(wrapperFor(examples, { unlabelled: plain }).read(plain[0])).toEqual(plain[0].record);
  });

  it("learned from one line finds several lines", () => {
    const page = (keywords) => `<table><tr><td>Keywords:<td>${keywords}<tr><td>Year:<td>2001</table>`;
    expect(learnAndRead(page("logic"), { keyword: ["logic"] }, page("rivers<br>bird song"))).toEqual({
      keyword: ["rivers", "bird song"],
    });
  });

  it("may be one item without the markup of a list", () => {
    const page = (...field) => {
      const links = field.map((one) => `<a>${one}</a>`);
      const cell = links.length > 1 ? `<div class=plain><ul><li>${links.join("<li>")}</ul></div>` : links[0];
      return { html: `<table><tr><th>Born<td>19${cell.length}<tr><th>Fields<td>${cell}</table>`, record: { field } };
    };
    const fields = ["Logic", "Optics", "Botany", "Algebra", "Geology", "Ethics", "Zoology"];
    const unlabelled = fields.flatMap((one, at) => [page(one), page(one, fields.at(at - 1))]);
    const { read } = wrapperFor([page("Number theory", "Mechanics")], { unlabelled });
    expect(read(page("Acoustics"))).toEqual({ field: ["Acoustics"] });
  });

  it("may be labelled to any length", () => {
    const part = Array.from({ length: 3000 }, (_, at) => ({ name: `Washer ${at}a`, bin: `B${at % 90}` }));
    const html = `<table>${part.map(({ name, bin }) => `<tr><td>${name}<td>${bin}`).join("")}</table>`;
    expect(learnAndRead(html, { part }, html)).toEqual({ part });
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
    expect(learnAndRead(page(known), { talk: known }, page(other))).toEqual({ talk: other });
  });
});

describe("a timetable", () => {
  const talks = [
    { time: "9:00", speaker: "Ada Byron", title: "On primes and their gaps" },
    { time: "10:00", speaker: "Wen Xu", title: "Knots without tears" },
    { time: "11:00", speaker: "Jo Marsh", title: "A tour of large sets" },
    { time: "14:00", speaker: "Mei Tanabe", title: "Rings that are fields" },
  ];
  const cells = ({ time, speaker, title }) => `<td>${time}<td>${speaker}<td>${title}`;
  const rows = talks.map((talk) => `<tr>${cells(talk)}`);
  const table = (...all) => `<h1>Programme</h1><table>${all.join("")}</table>`;
  const pause = (words) => `<tr><td>10:45<td colspan=2>${words}`;

  it("leaves out rows like those that the example skips", () => {
    const example = table(rows[0], pause("Coffee break"), rows[1], pause("Coffee break"), rows[2]);
    const found = learnAndRead(example, { talk: talks.slice(0, 3) }, table(rows[2], pause("Lunch"), rows[3]));
    expect(found).toEqual({ talk: talks.slice(2) });
  });

  it("loses no row because the example overlooks a whole one", () => {
    expect(learnAndRead(table(...rows), { talk: talks.toSpliced(1, 1) }, table(...rows))).toEqual({ talk: talks });
  });

  it("gives a cell that spans rows to each of them", () => {
    const day = (date, some) => ({
      html: some.map((talk, at) => `<tr>${at ? "" : `<td rowspan=${some.length}>${date}`}${cells(talk)}`).join(""),
      talk: some.map((talk) => ({ date, ...talk })),
    });
    const known = [day("4 March 2019", talks.slice(0, 2)), day("5 March 2019", talks.slice(2))];
    const other = day("8 May 2020", talks);
    const example = table(...known.map(({ html }) => html));
    expect(learnAndRead(example, { talk: known.flatMap(({ talk }) => talk) }, table(other.html))).toEqual({
      talk: other.talk,
    });
  });
});
