import { describe, expect, it } from "vitest";
import { wrapperFor } from "../support/learning.ts";

const TALKS = [
  ["March 4", "Ada Byron", "University of Leeds", "On primes and the gaps between them"],
  ["March 11", "Wen Xu", "Kyoto University", "Knots without tears, in three dimensions"],
  ["March 18", "Jo Marsh", "ETH Zürich", "A tour of some very large sets"],
  ["March 25", "Mei Tanabe", "Virginia Tech", "Rings that turn out to be fields"],
  ["April 1", "Omar Haddad", "University of Oslo", "Counting points on elliptic curves"],
  ["April 8", "Greta Brandt", "Imperial College", "Mixing times of walks on random graphs"],
  ["April 15", "Luis Almeida", "Ohio State", "Sparse recovery by optimal transport"],
].map(([date, speaker, affiliation, title]) => ({ date, speaker, affiliation, title }));

/** Teaches a page its first items, and reads all of it. */
function taught(body, items, count = 3) {
  const html = `<h1>Seminar</h1><div>${body}</div><p>Contact the office for more.</p>`;
  return wrapperFor([{ html, record: { talk: items.slice(0, count) } }], { unlabelled: [html] }).read(html).talk;
}

const row = ({ date, speaker, affiliation, title }) => `<tr><td>${date}<td>${speaker} (${affiliation})<td>${title}`;
const table = (rows) => `<table>${rows.join("")}</table>`;
const each = (markup, talks = TALKS) => talks.map(markup).join("\n");

describe("a hand-edited list", () => {
  it("is read across synonymous and missing tags", () => {
    const item = ({ date, speaker, affiliation, title }, at) => {
      const [bold, italic] = at < 4 ? ["b", "i"] : ["strong", "em"];
      const name = at === 3 || at === 5 ? speaker : `<a href="/${at}">${speaker}</a>`;
      return `<li><${bold}>${date}</${bold}>: ${name} (${affiliation}), <${italic}>${title}</${italic}>`;
    };
    expect(taught(`<ul>${each(item)}</ul>`, TALKS)).toEqual(TALKS);
  });

  it("is read across separators", () => {
    const rows = TALKS.map(row).map((html, at) => (at > 4 ? html.replace(/ \((.*)\)/, " – $1") : html));
    expect(taught(table(rows), TALKS)).toEqual(TALKS);
  });

  it.each([" (<a href=s>slides</a>)", " <a href=s>[pdf]</a>", " <a href=s>Video</a>", " (online)", "*"])(
    "leaves the note %s off a value",
    (note) => {
      const rows = TALKS.map((talk, at) => row(talk) + (at > 4 ? note : ""));
      expect(taught(table(rows), TALKS)).toEqual(TALKS);
    },
  );

  it("takes no placeholder for a value, unless an example does", () => {
    const pending = (at) => TALKS.with(at, { ...TALKS[at], title: "Title TBA" });
    expect(taught(table(pending(5).map(row)), TALKS)).toEqual(TALKS.with(5, { ...TALKS[5], title: undefined }));
    expect(taught(table(pending(1).map(row)), pending(1))).toEqual(pending(1));
  });

  it("has no item for a week without one", () => {
    const rows = TALKS.map(row).toSpliced(4, 0, "<tr><td>March 28<td><td>No seminar");
    expect(taught(table(rows), TALKS)).toEqual(TALKS);
  });

  it("has no item for a break that recurs", () => {
    const talks = TALKS.map(({ speaker, title }, at) => ({ time: `${9 + at}:00`, speaker, title }));
    const pause = (at) => (at === 3 || at === 5 ? `<tr><td>${9 + at}:45<td>Coffee Break<td>` : "");
    const rows = talks.map(({ time, speaker, title }, at) => `<tr><td>${time}<td>${speaker}<td>${title}${pause(at)}`);
    expect(taught(table(rows), talks)).toEqual(talks);
  });

  it("gives each item the nearest heading above it", () => {
    const talks = TALKS.map((talk, at) => ({ ...talk, term: at < 4 ? "Fall 2018" : "Spring 2019" }));
    const term = (id, some) => `<h2 id=${id}>${some[0].term}</h2>${table(some.map(row))}`;
    expect(taught(term("now", talks.slice(0, 4)) + term("next", talks.slice(4)), talks)).toEqual(talks);
  });

  it("makes two items of one that holds its fields twice", () => {
    const talks = TALKS.with(5, { ...TALKS[5], date: TALKS[4].date });
    const item = ({ date, speaker, affiliation, title }, at) =>
      `${at === 5 ? "" : `<section><h3>${date}</h3>`}<p class=who>${speaker} (${affiliation})</p><p class=what>${title}</p>${at === 4 ? "" : "</section>"}`;
    expect(taught(each(item, talks), talks)).toEqual(talks);
  });

  it("joins a featured item to the rest", () => {
    const { date, speaker, affiliation, title } = TALKS[0];
    const card = `<div class=next><h3>${title}</h3><p class=who>${speaker} (${affiliation})</p><p class=when>${date}</p></div>`;
    expect(taught(`${card}<h2>Later</h2>${table(TALKS.slice(1).map(row))}`, TALKS)).toEqual(TALKS);
  });

  it("keeps all paragraphs of a text, and not the next heading", () => {
    const paragraph = (title) =>
      `${title} is our subject. We recall what is known about it, prove two new results, show how they apply, and end with a list of open problems.`;
    const paragraphs = ({ title }, at) => [paragraph(title), ...(at > 2 && at % 2 ? [paragraph("More")] : [])];
    const talks = TALKS.map((talk, at) => ({
      date: talk.date,
      title: talk.title,
      abstract: paragraphs(talk, at).join(" "),
    }));
    const item = (talk, at) =>
      `${at === 4 ? "<h2>Summer term</h2>" : ""}<h3>${talk.date}</h3><p>Title: ${talk.title}</p><p>Abstract: ${paragraphs(talk, at).join("</p><p>")}</p>`;
    expect(taught(each(item), talks, 2)).toEqual(talks);
  });
});

describe("the extent of a value", () => {
  it("takes in a wrapped line of preformatted text", () => {
    const page = (title) => `<h1>Notice</h1><pre>Title: ${title}\nRoom:  B12\n</pre>`;
    const { read } = wrapperFor([{ html: page("On primes"), record: { title: "On primes" } }]);
    expect(read(page("Knots without tears,\n       in three dimensions"))).toEqual({
      title: "Knots without tears, in three dimensions",
    });
  });

  it("leaves the full stop off a name, and on an abbreviation", () => {
    const page = (maker) => `<h1>Lamp</h1><p>Maker: ${maker}</p>`;
    const { read } = wrapperFor([{ html: page("Fenmoor Lighting"), record: { maker: "Fenmoor Lighting" } }]);
    expect([read(page("Averil Electric.")), read(page("Averil Inc."))]).toEqual([
      { maker: "Averil Electric" },
      { maker: "Averil Inc." },
    ]);
  });

  it("of an inner list stops before the totals beside it", () => {
    const players = TALKS.map(({ speaker }, at) => ({
      name: speaker,
      score: [3, 4, 5, 6, 7, 8].map((hole) => `${((hole * (at + 2)) % 7) + 2}`),
    }));
    const cells = ({ name, score }, at) => `<tr><td>${name}<td>${score.join("<td>")}<td>${30 + at}<td>${61 + 2 * at}`;
    expect(taught(table(players.map(cells)), players, 2)).toEqual(players);
  });

  it("of a list goes on into its second column", () => {
    const card = ({ speaker }) => `<div class=card><h3>${speaker}</h3></div>`;
    const column = (side, talks) => `<div class=${side}>${each(card, talks)}</div>`;
    const names = TALKS.map(({ speaker }) => speaker);
    expect(taught(column("first", TALKS.slice(0, 4)) + column("second", TALKS.slice(4)), names, 2)).toEqual(names);
  });
});
