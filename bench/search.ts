import { join } from "node:path";
import { type DocumentGraph, type Hit, openStore, type SearchOptions, search, Wrapper } from "../src/index.ts";
import { seededRandom } from "../src/learning/random.ts";
import { decodeGraph } from "../src/store/graphs/encode.ts";
import { graphMaker } from "../src/store/graphs/result.ts";
import { type Site, sitesIn } from "../training/corpora.ts";
import { learnSite, split } from "./pages/corpus.ts";
import { CLI, cpuSeconds, rounded, scratch } from "./support.ts";

type Fields = Readonly<Record<string, unknown>>;

const [corpora, size = "100000"] = process.argv.slice(2);
if (!corpora) throw new Error("usage: bench/search.ts CORPORA [TALKS]");
const sites = sitesIn(corpora, "talks");
const toGraph = await graphMaker({});
const graphs = sites.flatMap((site) => {
  const wrapper = new Wrapper(learnSite(site, split(site, 3)));
  return site.pages.map(({ source }) => decodeGraph(toGraph(wrapper.extract(source))!));
});
const store = await openStore(join(scratch, "corpus"), { create: true });
await store.publish(graphs);
const { hits } = await search(store, { limit: 10_000 });
benchDuplicates(hits);
await benchGrowth(hits, Number(size));

/** By the labels, a page and an item of its site's `-list` are duplicates if they have the same title and time. */
function benchDuplicates(found: readonly Hit[]): void {
  const key = (record: Fields, iso: Fields = {}): string => `${record.title} ${iso.beginTime}`;
  const duplicatesOf = (list: Site): string[] => {
    const [{ record, iso, source }] = list.pages as [Site["pages"][number]];
    const listed = (record.talk as Fields[]).map((talk, index) => key(talk, (iso!.talk as Fields[])[index]));
    const pages = sites.find(({ name }) => `${name}-list` === list.name)?.pages ?? [];
    const repeated = pages.filter((page) => listed.includes(key(page.record, page.iso)));
    return repeated.map((page) => `${page.source.iri} ${source.iri}`);
  };
  const duplicates = new Set(sites.filter(({ name }) => name.endsWith("-list")).flatMap(duplicatesOf));
  const merged = found.flatMap(({ id, documents }) =>
    documents.slice(1).map((other) => `${id.split("#")[0]} ${other}`),
  );
  const right = merged.filter((pair) => duplicates.has(pair)).length;
  const [precision, recall] = [merged.length, duplicates.size].map((all) => rounded((100 * right) / all));
  console.table([{ talks: found.length, duplicates: duplicates.size, merged: merged.length, precision, recall }]);
}

/** On made-up talks whose words are drawn from the corpus. */
async function benchGrowth(found: readonly Hit[], count: number): Promise<void> {
  const words = found.flatMap(({ abstract }) => abstract?.match(/\p{L}+/gu) ?? []);
  const random = seededRandom(1);
  const text = (length: number): string =>
    Array.from({ length }, () => words[Math.floor(random() * words.length)]).join(" ");
  const talk = (_: unknown, index: number): DocumentGraph => {
    const name = `https://example.org/${index}`;
    const startDate = new Date(1e12 + Math.floor(random() * 2e5) * 36e5).toJSON().slice(0, 16);
    const values = { name: text(7), description: text(130), performer: text(2), location: text(2), startDate };
    const lines = Object.entries(values).map(([key, value]) => `<https://schema.org/${key}> "${value}"`);
    lines.push("<http://www.w3.org/1999/02/22-rdf-syntax-ns#type> <https://schema.org/Event>");
    return { name, triples: lines.map((line) => `<${name}#talk> ${line} .\n`).join("") };
  };
  const large = await openStore(join(scratch, "large"), { create: true });
  await large.publish(Array.from({ length: count }, talk));
  const command = [process.execPath, CLI, "search", "modal", "logic", "--store", large.location];
  const rows: Record<string, number> = {
    "command, first": cpuSeconds(...command),
    "command, again": cpuSeconds(...command),
  };
  await large.publish([talk(undefined, 0)]);
  rows["command, after a change"] = cpuSeconds(...command);
  const searches: Record<string, SearchOptions> = {
    "loading the index": { limit: 1 },
    words: { words: "modal logic" },
    phrase: { words: '"modal logic"' },
    "phrase of stop words": { words: '"of the"' },
    profile: { profile: { version: 1, interests: ["logic", "python", "data"], available: [{ days: ["mon"] }] } },
  };
  for (const [name, options] of Object.entries(searches)) {
    const before = process.cpuUsage();
    await search(large, options);
    const { user, system } = process.cpuUsage(before);
    rows[name] = (user + system) / 1e6;
  }
  console.table(Object.entries(rows).map(([work, seconds]) => ({ work, "CPU seconds": rounded(seconds, 3) })));
}
