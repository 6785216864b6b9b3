import { expect, it } from "vitest";
import { formatAnswer, select } from "../../src/index.ts";
import { graph, numbers, valuesIn } from "./support.ts";

/** What every kind of store must do. `open` gives one with none of the test's graphs. */
export function behavesAsAStore(open) {
  it("replaces a document's graph, and no other", async () => {
    const store = await open();
    await store.publish([graph("a", "old", "older"), graph("b", "other")]);
    await store.publish([graph("a", "new")]);
    expect(await valuesIn(store)).toEqual(["new", "other"]);
  });

  it("replaces nothing with an empty graph", async () => {
    const store = await open();
    await store.publish([graph("a", "kept")]);
    await store.publish([graph("a")]);
    expect(await valuesIn(store)).toEqual(["kept"]);
  });

  it("removes a document, even twice", async () => {
    const store = await open();
    await store.publish([graph("a", 1), graph("b", 2)]);
    await store.remove(["urn:x:a"]);
    await store.remove(["urn:x:a"]);
    expect(await valuesIn(store)).toEqual(["2"]);
    expect(await store.documents(["urn:x:a", "urn:x:b"])).toEqual(["urn:x:b"]);
    expect(await store.documents()).toContain("urn:x:b");
  });

  it("keeps any text as text", async () => {
    const store = await open();
    const texts = ['" } } ; DROP ALL #', "Łódź 東京 🦉", "a\nb\tc\r .\n", "\\u0041 \\", "100% + &x=1", "^{x}^ ?:a"];
    await store.publish([graph("a", ...texts)]);
    expect(await valuesIn(store)).toEqual(texts.sort());
  });

  it("names a graph by any URL", async () => {
    const store = await open();
    const name = "https://example.org/caf%C3%A9/a+b?id=1&x=%20é";
    await store.publish([{ ...graph("a", 1), name }]);
    expect(await select(store, "SELECT ?g { GRAPH ?g { ?s <urn:x:value> ?o } }")).toMatchObject([
      { g: { value: name } },
    ]);
    await store.remove([name]);
    expect(await valuesIn(store)).toEqual([]);
  });

  it("replaces a graph of 12,000 triples", async () => {
    const store = await open();
    await store.publish([graph("a", "old")]);
    await store.publish([graph("a", ...numbers(12_000))]);
    const rows = await select(store, "SELECT ?g (COUNT(*) AS ?n) { GRAPH ?g { ?s <urn:x:value> ?o } } GROUP BY ?g");
    expect(rows).toMatchObject([{ g: { value: "urn:x:a" }, n: { value: "12000" } }]);
  });

  it("takes many documents at once", async () => {
    const store = await open();
    await store.publish(numbers(60).map((n) => graph(n, n, `${n}b`)));
    expect(await valuesIn(store)).toHaveLength(120);
  });

  it("answers each form of query, over the graphs that are asked for", async () => {
    const store = await open();
    await store.publish([graph("a", 1), graph("b", 2)]);
    const csv = async (sparql, options) => formatAnswer(await store.query(sparql, options), "csv");
    const triple = "subject,predicate,object\nurn:x:a#it,urn:x:value,1\n";
    expect(await csv("ASK { <urn:x:a#it> ?p ?o }")).toBe("true\n");
    expect(await csv("ASK { <urn:x:c#it> rdf:type ?o }")).toBe("false\n");
    expect(await csv("CONSTRUCT { ?s ?p ?o } WHERE { GRAPH <urn:x:a> { ?s ?p ?o } }")).toBe(triple);
    expect(await csv("DESCRIBE <urn:x:a#it> FROM <urn:x:a>")).toBe(triple);
    expect(await csv("DESCRIBE <urn:x:c#it>")).toBe("subject,predicate,object\n");
    expect(await csv("SELECT ?o FROM <urn:x:b> { ?s ?p ?o }")).toBe("o\n2\n");
    expect(await csv("SELECT ?o { ?s ?p ?o }", { defaultGraphs: ["urn:x:a"] })).toBe("o\n1\n");
  });

  it("takes no update for a query, and nothing but triples for a graph", async () => {
    const store = await open();
    await expect(store.query("PREFIX select: <urn:x:> DROP ALL")).rejects.toThrow(/is an update/);
    await expect(store.publish([{ name: "urn:x:a", triples: "} } ; DROP ALL\n" }])).rejects.toThrow(/not a plain RDF/);
    await expect(store.remove(["urn:x:a> ; DROP ALL #"])).rejects.toThrow(/cannot name a graph/);
  });
}
