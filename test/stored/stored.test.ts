import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fileSource, loadStringParsers, openStore, readRules, select, toRecord, Wrapper } from "../../src/index.ts";
import { fixture, scratchFolder } from "../support/cli.ts";

// Each folder holds what that release wrote, and is never made again.
describe.each(["0.1.0"])("what release %s stored", (release) => {
  const stored = (name) => join(import.meta.dirname, release, name);

  test("its rules read the pages", () => {
    const truth = readFileSync(fixture("talks/truth.jsonl"), "utf8").trim().split("\n").map(JSON.parse);
    const wrapper = new Wrapper(readRules(stored("rules.json")));
    const records = truth.map(({ page }) => toRecord(wrapper.extract(fileSource(fixture("talks", page))).root));
    expect(records).toEqual(truth.map(({ record }) => record));
  });

  test("its store is whole, and takes more", async () => {
    const folder = scratchFolder();
    cpSync(stored("store"), folder, { recursive: true });
    const store = await openStore(folder);
    await store.publish([{ name: "urn:example:new", triples: '<urn:example:a> <urn:example:b> "c" .\n' }]);
    const [{ count }] = await select(store, "SELECT (COUNT(*) AS ?count) { ?s ?p ?o }");
    const lines = readFileSync(stored("store/000000000001.change.nq"), "utf8").match(/^</gm);
    expect(Number(count.value)).toBe(lines.length + 1);
    expect(await store.documents()).toHaveLength(3);
  });

  test("its model reads the style that it was taught", async () => {
    const { parseReference } = await loadStringParsers();
    const reference = parseReference("2003 | Tides | 17 | 52", { models: stored("models") });
    expect(reference).toMatchObject({ year: "2003", source: "Tides", pages: "17", volume: "52" });
  });
});
