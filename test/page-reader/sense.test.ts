import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { bytesSource, readRules, toRecord, Wrapper } from "../../src/index.ts";
import { fixture, ontomark, projectRoot, scratchFolder } from "../support/cli.ts";
import { wrapperFor } from "../support/learning.ts";
import { generateSite } from "../support/sites/index.ts";

const RULES = join(projectRoot, "rules/talks.json");
const talk = readFileSync(fixture("talks/pages/bird-song.html"), "utf8");
const withMain = (html) => talk.replace(/<main>.*<\/main>/s, `<main>${html}</main>`);
const extract = (html) => new Wrapper(readRules(RULES)).extract(bytesSource(html, "page.html"));

describe("a page that does not fit the rules", () => {
  it.each([
    ["an error page of the site", withMain("<h1>Page not found</h1><p>Try the list of talks.</p>")],
    ["a login page", "<h1>Sign in</h1><form><label>User</label><input><label>Password</label><input></form>"],
    ["another site's page", generateSite("two-templates", 1, 1)[0].html],
    ["an empty page", ""],
  ])("is an error: %s", (_, html) =>
    expect(() => extract(html)).toThrow(/page\.html: This page does not fit the rules: it has no .*date/),
  );

  it("is told from one that fits even where a single element is wanted", () => {
    const page = (name) => `<div class=product><h1 class=name>${name}</h1></div>`;
    const { read } = wrapperFor(["Red kettle", "Blue mug"].map((name) => ({ html: page(name), record: { name } })));
    expect(read(page("Tea tray"))).toEqual({ name: "Tea tray" });
    expect(() => read("<h1>Access denied</h1>")).toThrow(/does not fit/);
  });

  it("yields no triples, and costs no other page", async () => {
    const cwd = scratchFolder({ "a.html": withMain("<h1>Page not found</h1>"), "b.html": talk });
    const { status, stdout } = await ontomark(["extract", ".", "--rules", RULES], { cwd });
    expect([status, stdout.includes("Page not found"), stdout.includes("Counting Birds by Ear")]).toEqual([
      1,
      false,
      true,
    ]);
  });
});

describe("an invalid value is rejected and reported", () => {
  it.each([
    ["date", talk.replace("Wednesday, 16 April 2025", "To be announced soon"), /it is no date/],
    ["type", talk.replace(">Colloquium<", `>${"4111 1111 ".repeat(30)}<`), /unlike the values/],
  ])("%s", (element, html, reason) => {
    const { root, warnings } = extract(html);
    expect(toRecord(root)).not.toHaveProperty(element);
    expect(toRecord(root).title).toBe("Counting Birds by Ear");
    expect(warnings).toEqual([{ code: "withheld", element, message: expect.stringMatching(reason) }]);
  });
});

it("rejects the items of a list that has run on into the rest of the page", () => {
  const links = (names) => names.map((name) => `<a>${name}</a>`).join(" ");
  const rest = ["nav", "aside", "footer", "p", "address"].map((tag) => `<${tag}>${links(["More"])}</${tag}>`).join("");
  const page = (tag, title, genre) =>
    `<div><h1>${title}</h1><${tag}><h4>Genres:</h4> ${links(genre)}</${tag}>${rest}</div>`;
  const records = [
    { title: "Heat", genre: ["Crime", "Drama"] },
    { title: "Alien", genre: ["Horror", "Space", "Action"] },
  ];
  const { annotate } = wrapperFor(records.map((record) => ({ record, html: page("div", record.title, record.genre) })));
  const { root, warnings } = annotate(page("section", "Up", ["Comedy", "Family"]));
  expect(toRecord(root)).toEqual({ title: "Up" });
  expect(warnings[0].message).toMatch(/run on into the rest of the page/);
});

describe("ontomark suggest", () => {
  it("picks a page of the template that no example shows, and its line is then an example", async () => {
    const pages = generateSite("two-templates", 12, 1);
    const isLikeFirst = ({ html }) => html.includes("event__who") === pages[0].html.includes("event__who");
    const line = ({ name, record }) => `${JSON.stringify({ page: name, record })}\n`;
    const cwd = scratchFolder({
      ...Object.fromEntries(pages.map(({ name, html }) => [name, html])),
      "examples.jsonl": line(pages[0]),
    });
    await ontomark(["learn", "examples.jsonl", "--unlabelled", ".", "-o", "rules.json"], { cwd });
    const { stdout, stderr, status } = await ontomark(["suggest", ".", "--rules", "rules.json"], { cwd });
    const { page, record, doubts } = JSON.parse(stdout);
    expect([status, typeof record, doubts.length > 0]).toEqual([0, "object", true]);
    expect(isLikeFirst(pages.find(({ name }) => page.endsWith(name)))).toBe(false);
    expect(stderr).toContain("does not fit");
  });

  it("names the element on which the rules disagree", async () => {
    const page = (title, ...paragraphs) =>
      `<h1>${title}</h1><div><i>Abstract</i>${paragraphs.map((text) => `<p>${text}</p>`).join("")}</div>`;
    const cwd = scratchFolder({
      "a.html": page("On knots", "We untie them all."),
      "b.html": page("On primes", "We count them all."),
      "c.html": page("On rings", "We close them all.", "Then we open them."),
      "examples.jsonl": '{"page": "a.html", "record": {"title": "On knots", "abstract": "We untie them all."}}',
    });
    await ontomark(["learn", "examples.jsonl", "--unlabelled", "b.html", "c.html", "-o", "rules.json"], { cwd });
    const { page: picked, doubts } = JSON.parse(
      (await ontomark(["suggest", "b.html", "c.html", "-r", "rules.json"], { cwd })).stdout,
    );
    expect([picked, doubts[0]]).toEqual(["c.html", { element: "abstract", reason: "rules disagree on where it ends" }]);
  });
});
