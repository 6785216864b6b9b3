import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import {
  bytesSource,
  fileSource,
  learn,
  learnFromFiles,
  loadOntology,
  readExamples,
  readRules,
  toRecord,
  Wrapper,
} from "../../src/index.ts";
import { fixture, lacksProgram, ontomark, projectRoot, scratchFolder } from "../support/cli.ts";

const truthOf = (folder) =>
  readFileSync(fixture(folder, "truth.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const learnFixture = (folder) =>
  learnFromFiles([fixture(folder, "labelled")], { ontology: "talk", unlabelled: [fixture(folder, "pages")] });

function expectTruth(rules, folder) {
  const wrapper = new Wrapper(rules);
  const truth = truthOf(folder);
  expect(
    truth.map(({ page }) => ({ page, record: toRecord(wrapper.extract(fileSource(fixture(folder, page))).root) })),
  ).toEqual(truth);
}

describe("rules learned from pages labelled in place", () => {
  it.each(["talks", "talks/text"])("find every element and part in %s", async (folder) => {
    expectTruth((await learnFixture(folder)).rules, folder);
  });

  it("are shipped as an example", () => expectTruth(readRules(join(projectRoot, "rules/talks.json")), "talks"));

  it("find a part outside its parent", async () => {
    const { root } = new Wrapper((await learnFixture("talks")).rules).extract(
      fileSource(fixture("talks/pages/bird-song.html")),
    );
    const location = root.children.find(({ element }) => element.key === "location");
    const city = location.children.find(({ element }) => element.key === "city");
    expect(city.text).toBe("Elmsworth");
    expect(city.span.start).toBeGreaterThan(location.span.end);
  });

  it("find a part in the nearest ancestor when its parent is missing", async () => {
    const labelled = (room, city) =>
      `<h1>Talk</h1><div class=venue><<Talk:Location>>${room}, <i class=town><<Location:City>>${city}<</Location:City>></i><</Talk:Location>></div>`;
    const folder = scratchFolder({
      "a.html": labelled("Hall 2", "Bergen"),
      "b.html": labelled("Old Library", "Turku"),
    });
    const set = await readExamples(
      readdirSync(folder).map((name) => join(folder, name)),
      { ontology: await loadOntology("talk") },
    );
    const { root } = new Wrapper(learn(set).rules).extract(
      bytesSource("<h1>Talk</h1><p>Somewhere in <i class=town>Tartu</i></p>", "c.html"),
    );
    expect(toRecord(root)).toEqual({ location: { city: "Tartu" } });
  });
});

describe("ontomark learn", () => {
  it.skipIf(lacksProgram("rapper"))("reports its rules, and extract then writes RDF that rapper accepts", async () => {
    const rules = join(scratchFolder(), "rules.json");
    const learned = await ontomark([
      "learn",
      "fixtures/talks/labelled",
      "--ontology",
      "talk",
      "-o",
      rules,
      "--unlabelled",
      "fixtures/talks/pages",
    ]);
    expect(learned.stderr).toMatch(
      /title: 6 of 6 right in the examples, fires on 10 of 10 unlabelled pages\n +start +SkipInto\(<h1>\)/,
    );
    const { stdout } = await ontomark(["extract", "fixtures/talks/pages", "--rules", rules]);
    const parsed = spawnSync("rapper", ["-q", "-i", "turtle", "-", "urn:x:"], { input: stdout, encoding: "utf8" });
    expect([learned.status, parsed.status, parsed.stderr]).toEqual([0, 0, ""]);
    expect(parsed.stdout).toContain('<urn:ontomark:talk#title> "Counting Birds by Ear"');
  });

  it.each([
    [
      "a.jsonl",
      '\n{"page": "p.html", "record": {"title": "Elsewhere"}}',
      /a\.jsonl:2: The title "Elsewhere" is not in .*p\.html/,
    ],
    ["a.jsonl", '{"page": "p.html", "record": {"titel": "Here"}}', /a\.jsonl:1: .*titel.*title/i],
    ["a.html", "<h1><<Talk:Title>>Here</h1>", /a\.html:1:5: .*Talk:Title/],
    ["a.html", "<h1>Here</h1>", /a\.html.*label/],
  ])("names the fault in %s and leaves the old rules alone: %#", async (name, content, message) => {
    const cwd = scratchFolder({ [name]: content, "p.html": "<h1>Here</h1>", "rules.json": "old" });
    const { status, stderr } = await ontomark(["learn", name, "--ontology", "talk", "-o", "rules.json"], { cwd });
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect([status, readFileSync(join(cwd, "rules.json"), "utf8")]).toEqual([2, "old"]);
  });

  it("takes the user's wildcards, and saves them with the rules", async () => {
    const page = (text) => `<p>${text}</p>`;
    const cwd = scratchFolder({
      "a.html": page("Come along to Wean tonight"),
      "b.html": page("Doherty it is, as Ann said"),
      "a.jsonl": '{"page": "a.html", "record": {"hall": "Wean"}}',
      "halls.json": '{"HALL": ["Wean", "Doherty"]}',
    });
    await ontomark(["learn", "a.jsonl", "--wildcards", "halls.json", "-o", "rules.json"], { cwd });
    const { stdout } = await ontomark(["extract", "b.html", "--rules", "rules.json", "--format", "jsonl"], { cwd });
    expect(JSON.parse(stdout).record).toEqual({ hall: "Doherty" });
  });
});
