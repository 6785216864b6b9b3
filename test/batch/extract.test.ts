import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { fixture, projectRoot } from "../support/cli.ts";
import { serve } from "../support/server.ts";
import { HANGING_PAGE, page, site, titles, until } from "./batches.ts";

// Only the built package works on threads.
const LIBRARY = pathToFileURL(join(projectRoot, "dist/index.js")).href;
const library = await import(LIBRARY);
const { bytesSource, extract, extractPaper, FORMATS, fileSource, paperOf, readRules, toRecord, Wrapper } = library;
const PDF = fixture("papers/counting-birds.pdf");

async function all(results) {
  const found = [];
  for await (const result of results) found.push(result);
  return found;
}

const titleOf = (result) => result.error?.code ?? toRecord(result.root).title;

async function inEveryFormat(annotation, element) {
  const written = {};
  for (const { name, open } of FORMATS) {
    written[name] = await open({ element, provenance: true })
      .then((writer) => Buffer.from(writer.render(annotation)).toString())
      .catch((error) => error.code ?? Promise.reject(error));
  }
  return written;
}

test("gives the results of folders, sources and addresses in order, with failures in their places", async () => {
  const folder = site(40, { "site/7.html": HANGING_PAGE });
  const { origin } = await serve({ "/talk": (response) => response.end(page("Fetched")) });
  const inputs = [join(folder, "site"), bytesSource(page("Given")), join(folder, "gone.html"), `${origin}/talk`];
  const results = await all(extract(inputs, { rules: join(folder, "rules.json"), jobs: 2, extractSeconds: 2 }));
  expect(results.map(titleOf)).toEqual([...titles(40).with(7, "time-limit"), "Given", "not-found", "Fetched"]);
});

test("results from threads are written as those of this thread are", async () => {
  const rules = readRules(join(projectRoot, "rules/talks.json"));
  const path = join(fixture("talks/pages"), readdirSync(fixture("talks/pages"))[0]);
  const [talk, paper] = await all(extract([path, PDF], { rules, provenance: true, layout: true }));
  const ownTalk = new Wrapper(rules).extract(fileSource(path));
  const ownPaper = await extractPaper(fileSource(PDF), { provenance: true, layout: true });
  expect(talk.root.element).toBe(rules.element);
  expect(paperOf(paper)).toEqual(paperOf(ownPaper));
  expect(await inEveryFormat(talk, rules.element)).toEqual(await inEveryFormat(ownTalk, rules.element));
  expect(await inEveryFormat(paper, paper.root.element)).toEqual(await inEveryFormat(ownPaper, paper.root.element));
});

test("talks that are read without rules have their records", async () => {
  const results = await all(extract([fixture("talks/pages"), PDF], { ontology: "talk" }));
  const [talk] = results;
  expect(titleOf(talk)).toBeTruthy();
  expect(toRecord(talk.root)).toEqual(toRecord(new library.TalkReader().extract(talk.source).root));
});

test("a signal ends a fetch, and the loop throws its reason", async () => {
  let request = "none";
  const { origin } = await serve({
    "/slow": (response) => {
      request = "open";
      response.on("close", () => (request = "closed"));
    },
  });
  const controller = new AbortController();
  const results = all(extract(`${origin}/slow`, { signal: controller.signal, timeout: 600 }));
  await until(() => request === "open");
  controller.abort("enough");
  await expect(results).rejects.toBe("enough");
  await until(() => request === "closed");
});

test.each([
  ["is left", "break;", ""],
  ["is aborted", "controller.abort('enough');", "enough\n"],
])("a loop that %s leaves no thread at work, and nothing printed or written", (_, step, printed) => {
  const cwd = site(60, { "site/30.html": HANGING_PAGE });
  const files = readdirSync(cwd);
  const program = `
    const { extract } = await import(${JSON.stringify(LIBRARY)});
    const controller = new AbortController();
    try {
      for await (const _ of extract("site", { rules: "rules.json", jobs: 2, signal: controller.signal })) { ${step} }
    } catch (reason) { console.log(reason); }
    console.log(process.report.getReport().workers.length);`;
  const run = spawnSync(process.execPath, ["-e", `(async () => { ${program} })()`], {
    cwd,
    encoding: "utf8",
    timeout: 50_000,
  });
  expect(run).toMatchObject({ stdout: `${printed}0\n`, stderr: "", status: 0 });
  expect(readdirSync(cwd)).toEqual(files);
});
