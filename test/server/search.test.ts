import { load } from "cheerio";
import { expect, test } from "vitest";
import { failureOf, PAGES, serveAll, talksStore } from "./support.ts";

const server = await serveAll(["--store", await talksStore()]);
const titles = async (response) => (await (await response).json()).hits.map(({ title }) => title);
const post = (body) =>
  server.fetch("/api/search", { method: "POST", body, headers: { "content-type": "application/json" } });

test("a search takes its options in the address or in the body", async () => {
  expect(await titles(server.fetch("/api/search?words=birds"))).toEqual(["Counting Birds by Ear"]);
  const ranked = await titles(post(JSON.stringify({ profile: { version: 1, interests: ["glacier"] }, limit: 2 })));
  expect(ranked).toEqual(["Agreement among Clocks That Drift", expect.any(String)]);
});

test("a calendar comes by its address, by name or by Accept", async () => {
  const answers = await Promise.all([
    server.fetch("/feed.ics"),
    server.fetch("/api/search?format=ics"),
    server.fetch("/api/search", { headers: { accept: "text/calendar" } }),
  ]);
  for (const answer of answers) {
    expect(answer.headers.get("content-type")).toBe("text/calendar; charset=utf-8");
    expect((await answer.text()).match(/^BEGIN:VEVENT\r$/gm)).toHaveLength(PAGES.length);
  }
});

test("a feed names its own address", async () => {
  const $ = load(await (await server.fetch("/feed.atom?words=birds")).text(), { xml: true });
  expect($("entry > title").text()).toBe("Counting Birds by Ear");
  expect($('feed > link[rel="self"]').attr("href")).toBe(`${server.url}/feed.atom?words=birds`);
});

test("bad searches are refused", async () => {
  expect(await failureOf(server.fetch("/api/search?from=soon"))).toEqual([400, "bad-search"]);
  expect(await failureOf(server.fetch("/api/search?format=pdf"))).toEqual([400, "unknown-format"]);
  expect(await failureOf(post("{"))).toEqual([400, "bad-request"]);
  expect(await failureOf(post("null"))).toEqual([400, "bad-request"]);
});
