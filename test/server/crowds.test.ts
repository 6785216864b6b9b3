import { expect, test } from "vitest";
import { HANGING_PAGE, page, SPOILT_MAILBOX, site, titles, titlesIn } from "../batch/batches.ts";
import { serve } from "./support.ts";

/** Sends all the pages at once, and gives each one's title or error. */
async function answersTo(requests, options = []) {
  const server = await serve(["--rules", site(0), "--jobs", "1", ...options]);
  const ask = async ({ body, query = "" }) => {
    const response = await server.fetch(`/api/extract?rules=rules&format=jsonl${query}`, { method: "POST", body });
    const { record, error, provenance } = await response.json();
    return error?.code ?? (provenance ? `${record.title}, with evidence` : record.title);
  };
  return Promise.all(requests.map(ask));
}

test("pages that wait together each get their own answer, by their own options", async () => {
  const isAsked = (at) => at % 3 === 0;
  const requests = titles(80).map((title, at) => ({ body: page(title), query: isAsked(at) ? "&provenance" : "" }));
  expect(await answersTo(requests)).toEqual(
    titles(80).map((title, at) => (isAsked(at) ? `${title}, with evidence` : title)),
  );
});

test("a page that hangs, and a request that is wrong, cost those beside them nothing", async () => {
  const requests = titles(12).map((title) => ({ body: page(title) }));
  requests.splice(4, 0, { body: HANGING_PAGE }, { body: page("Lost"), query: "&url=nowhere" });
  const expected = titles(12).toSpliced(4, 0, "time-limit", "bad-url");
  expect(await answersTo(requests, ["--extract-seconds", "2"])).toEqual(expected);
});

test("a message that fails costs the rest of its mailbox nothing", async () => {
  const server = await serve();
  const response = await server.fetch("/api/extract?ontology=talk&format=jsonl", {
    method: "POST",
    body: SPOILT_MAILBOX,
  });
  expect([response.status, titlesIn(await response.text())]).toEqual([207, ["bad-encoding", "Tides and shore crabs"]]);
});
