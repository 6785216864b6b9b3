import { join } from "node:path";
import { openStore } from "../../src/index.ts";
import { scratchFolder } from "../support/cli.ts";

const RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
const text = (value) => JSON.stringify(value);

/** A document with schema.org events. The first is the document's own, unless it is a `list`. */
export function events(page, talks, list = false) {
  const name = `https://example.org/${page}`;
  const triples = talks.flatMap(({ title, abstract, start, end, place, speakers = [], type = "Event" }, index) => {
    const talk = `${name}#talk${list ? `-${String(index).padStart(12, "0")}` : ""}`;
    const values = { name: title, description: abstract, startDate: start, endDate: end, location: place };
    return [
      `<${talk}> <${RDF}type> <https://schema.org/${type}> .\n`,
      ...Object.entries(values).map(([key, value]) =>
        value ? `<${talk}> <https://schema.org/${key}> ${text(value)} .\n` : "",
      ),
      ...speakers.flatMap((speaker, nth) => [
        `<${talk}> <https://schema.org/performer> <${talk}/${nth}> .\n`,
        `<${talk}/${nth}> <https://schema.org/name> ${text(speaker)} .\n`,
      ]),
    ];
  });
  return { name, triples: triples.join("") };
}

export async function storeOfGraphs(graphs) {
  const store = await openStore(join(scratchFolder(), "store"), { create: true });
  await store.publish(graphs);
  return store;
}

/** A store with a page for each talk. */
export const storeOf = (...talks) => storeOfGraphs(talks.map((talk, index) => events(index, [talk])));

export const titles = ({ hits }) => hits.map(({ title }) => title);
