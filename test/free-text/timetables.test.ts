import fc from "fast-check";
import { expect, it } from "vitest";
import { bytesSource, TalkReader, toRecord } from "../../src/index.ts";
import { Page } from "../../src/page/page.ts";

const TALKS = [
  ["Counting birds by ear in noisy cities", "Helena Brandvold"],
  ["What ferries teach us about queues", "Tomasz Szalai"],
  ["A compiler on a postcard", "Priya Ramanathan"],
  ["Drawing dialect maps from shopping lists", "Samuel Nwosu"],
  ["Why seed banks need two freezers", "Miriam Okonedo"],
  ["Night buses, planned by their riders", "Daniel Haddadin"],
].map(([title, name]) => ({ title, name }));
const TIMES = ["09:30", "10:15", "11:30", "12:15", "14:00", "14:45"];
const DAY = "12 June 2025";

const reader = new TalkReader();
const read = (body: string, title = "Workshop programme") =>
  reader.extract(bytesSource(`<title>${title}</title><h1>${title}</h1>${body}`, "page.html"));
const talksOn = (body: string) => toRecord(read(body).root).talk;
const each = (write: (talk, at: number) => string) => TALKS.map(write).join("");
const expected = (more: (at: number) => object) =>
  TALKS.map(({ title, name }, at) => ({ title, speaker: [{ name }], ...more(at) }));

const ROWS = `<table><tr><th>Time<th>Session<th>Speaker<tr><td>08:30<td>Registration<td>${each(
  ({ title, name }, at) =>
    `${at === 2 ? "<tr><td>11:00<td colspan=2>Coffee break" : ""}<tr><td>${TIMES[at]}<td>${title}<td>${name}`,
)}</table>`;

const grid = (heads: string[]) =>
  `<table><tr><th>${heads.map((head) => `<th>${head}`).join("")}${each(
    ({ title, name }, at) => `${at % 2 === 0 ? `<tr><th>${TIMES[at]}` : ""}<td><a>${title}</a><br>${name}`,
  )}</table>`;

it.each([
  ["rows", ROWS],
  ["one-line entries", `<ul>${each(({ title, name }, at) => `<li>${TIMES[at]} ${title} (${name})`)}</ul>`],
  ["terms", `<dl>${each(({ title, name }, at) => `<dt>${TIMES[at]}<dd>${name}<br>“${title}”`)}</dl>`],
])("reads %s, without the breaks, and gives each talk the day above", (_, html) => {
  expect(talksOn(`<h2>${DAY}</h2>${html}`)).toEqual(expected((at) => ({ date: DAY, beginTime: TIMES[at] })));
});

it("reads a programme in plain text", () => {
  const text = `Workshop programme\n\n${each(({ title, name }, at) => `${TIMES[at]}  ${title} (${name})\n`)}`;
  expect(toRecord(reader.extract(bytesSource(text, "programme.txt")).root).talk).toEqual(
    expected((at) => ({ beginTime: TIMES[at] })),
  );
});

it.each([
  ["location", ["Room 1", "Main Hall"]],
  ["date", ["9 June 2025", "10 June 2025"]],
])("gives each cell of a grid its row's time and its column's %s", (key, heads) => {
  expect(talksOn(grid(heads))).toEqual(expected((at) => ({ beginTime: TIMES[at - (at % 2)], [key]: heads[at % 2] })));
});

it("gives a time to all the rows that it spans", () => {
  const html = each(
    ({ title, name }, at) => `<tr>${at % 2 === 0 ? `<td rowspan=2>${TIMES[at]}` : ""}<td>${title}<td>${name}`,
  );
  expect(talksOn(`<table>${html}</table>`)).toEqual(expected((at) => ({ beginTime: TIMES[at - (at % 2)] })));
});

it.each([
  ["a range of days", `<h2>12–13 June 2025</h2>${ROWS}`],
  ["one day above two", `<p>${DAY}</p>${ROWS}${ROWS}`],
])("takes no day from %s", (_, html) => {
  expect(new Set(talksOn(html).map(({ date }) => date))).toEqual(new Set([undefined]));
});

it("reads a second list, keeps a talk with no title yet, and leaves out notes and weeks with no talk", () => {
  const entry = ({ title, name }, at) =>
    `<li>${at + 10} October: <b>${name}</b> (University of Carrowmere), ${at === 4 ? "Title TBA" : `<i>${title}</i> (<a>slides</a>)`}`;
  const entries = TALKS.map(entry);
  const html = `<h2>Upcoming</h2><ul>${entries.slice(0, 3).join("")}<li>20 October: No seminar</ul>
    <h2>Past</h2><ol>${entries.slice(3).join("")}</ol>`;
  expect(toRecord(read(html, "Ecology Seminar").root).talk).toEqual(
    TALKS.map(({ title, name }, at) => ({
      ...(at !== 4 && { title }),
      date: `${at + 10} October`,
      speaker: [{ name, affiliation: "University of Carrowmere" }],
    })),
  );
});

it("gives each talk its own day, on a programme of two", () => {
  const days = [DAY, "13 June 2025"];
  const html = each(
    ({ title, name }, at) =>
      `${at % 3 === 0 ? `<h2>${days[at / 3]}</h2>` : ""}<p>${TIMES[at % 3]} ${name}: ${title}</p>`,
  );
  expect(talksOn(html)).toEqual(expected((at) => ({ date: days[Math.floor(at / 3)], beginTime: TIMES[at % 3] })));
});

it("keeps to a page's own talk, where a timetable follows it", () => {
  const title = "Tides without tables";
  const { root } = read(`<p>Laura Marchetti</p><p>${DAY}, 16:00</p><h2>Earlier that day</h2>${ROWS}`, title);
  expect(toRecord(root)).toEqual({ title, date: DAY, beginTime: "16:00", speaker: [{ name: "Laura Marchetti" }] });
});

it("finds no talk in opening hours", () => {
  const days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
  const hours = days.map((day, at) => `<tr><td>${day}<td>${9 + (at % 3)}:00 – 17:00`).join("");
  const { warnings } = read(`<p>Central Library, 5 Oak Street</p><table>${hours}</table>`, "Opening hours");
  expect(warnings.map(({ code }) => code)).toEqual(["nothing-found"]);
});

it("gives only texts that the page prints, however a timetable is broken", () => {
  const tags = ["<tr>", "<td>", "<td rowspan=3>", "<th colspan=2>", "</table>", "<table>", "<br>", "<small>", "(", ")"];
  const insertions = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...tags, DAY, "“", " – ")), { maxLength: 12 });
  const textsOf = ({ text, derived, children }) => [...(text && !derived ? [text] : []), ...children.flatMap(textsOf)];
  fc.assert(
    fc.property(fc.constantFrom(ROWS, grid(["Room 1", DAY])), insertions, (html, edits) => {
      const pieces = html.split(/(?=<)/);
      for (const [at, piece] of edits) pieces.splice(at % pieces.length, 0, piece);
      const { source, root } = read(`${pieces.join("")}</body>`);
      const page = new Page(source);
      for (const text of textsOf(root)) expect(page.print(page.whole)).toContain(text);
    }),
    { numRuns: 100 },
  );
});
