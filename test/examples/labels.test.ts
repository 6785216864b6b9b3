import { readdirSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bytesSource } from "../../src/annotation/source.ts";
import { parseLabels } from "../../src/examples/labels.ts";
import { readExamples } from "../../src/examples/read.ts";
import { decodeText } from "../../src/text/decode.ts";
import { fixture } from "../support/cli.ts";
import { child, label, read, records, talk } from "./support.ts";

const recordOf = async (html, options = talk) => records(await read({ "x.html": html }, options))[0];
const speaker = (content) => label("Talk:Speaker", content);
const email = (content) => label("Speaker:Email", content);

describe("pages labelled in place", () => {
  it("takes full and short paths alike", async () => {
    const place = `${label("Talk:Location:Room", "4")}, ${label("Location:City", "Leeds")} ${label("Country", "UK")}`;
    expect(await recordOf(label("Talk:Location", place))).toEqual({
      location: { "@text": "4, Leeds UK", room: "4", city: "Leeds", country: "UK" },
    });
  });

  it("groups parts whose parent is unlabelled", async () => {
    const person = (first, last) => `${label("Speaker:FirstName", first)} ${label("Speaker:LastName", last)}`;
    expect(await recordOf(`${person("Ada", "Byron")} and ${person("Tom", "Kilburn")}`)).toEqual({
      speaker: [
        { firstName: "Ada", lastName: "Byron" },
        { firstName: "Tom", lastName: "Kilburn" },
      ],
    });
  });

  it.each([
    [`${speaker("A")} ${email("a")} ${speaker("B")} ${speaker("C")} ${email("c")}`, ["a", undefined, "c"]],
    [`${email("a")} ${speaker("A")} ${speaker("B")} ${email("c")} ${speaker("C")}`, ["a", undefined, "c"]],
    [`${speaker("A")} ${speaker("B")} ${email("a")} ${email("b")}`, ["a", "b"]],
  ])("joins a part outside its parent to the right one in %s", async (html, emails) => {
    expect((await recordOf(html)).speaker.map((person) => person.email)).toEqual(emails);
  });

  it("keeps every mention of a single value, and makes no list of them", async () => {
    const set = await read(
      { "x.txt": `<${label("Talk:BeginTime", "3 pm")}> ${label("Talk:BeginTime", "15:00")}` },
      talk,
    );
    expect(set.examples[0].root.children.map(({ span }) => span.start)).toEqual([1, 7]);
    expect(child(set.element, "beginTime").list).toBeUndefined();
  });

  it("bounds one talk, and lists several", async () => {
    const one = (title) => label("Talk", `<p>${label("Talk:Title", title)}</p>`);
    expect((await read({ "x.html": `<hr>${one("A")}` }, talk)).examples[0].root.span).toEqual({ start: 4, end: 12 });
    expect(await recordOf(one("A") + one("B"))).toMatchObject({ talk: [{ title: "A" }, { title: "B" }] });
  });

  it("needs no ontology", async () => {
    const html = `${label("Book:ISBN", "1")} ${label("Book:Tag", "x")} ${label("Book:Tag", "y")}`;
    expect(await recordOf(html, {})).toEqual({ isbn: "1", tag: ["x", "y"] });
    expect(await recordOf(`${label("Name", "n")} ${label("Price", "3")}`, {})).toEqual({ name: "n", price: "3" });
  });

  it("reads labels in attributes, and labels that an editor saved as entities", async () => {
    const html = `<a class=x HREF="${label("Talk:Url", "/a?b&amp;c")}">&lt;&lt;Talk:Title&gt;&gt;T&lt;&lt;/Talk:Title&gt;&gt;</a><img src=${label("Talk:Slides", "s.pdf")}>`;
    const set = await read({ "x.html": html }, talk);
    expect(records(set)).toEqual([{ url: "/a?b&c", title: "T", slides: "s.pdf" }]);
    expect(set.examples[0].root.children.map(({ span }) => span.attribute)).toEqual(["href", undefined, "src"]);
  });

  it("leaves other brackets as text, in any encoding", async () => {
    const page = Buffer.from(`<meta charset=latin1>é <<note>> a << b ${label("Talk:Title", "Café")}`, "latin1");
    const set = await read({ "x.html": page }, talk);
    expect(decodeText(set.examples[0].source.bytes)).toBe("<meta charset=latin1>é <<note>> a << b Café");
    expect(records(set)).toEqual([{ title: "Café" }]);
  });

  it("gives back the page, and the place of each value in it", () => {
    const text = fc.string({ unit: fc.constantFrom("<", ">", "/", "é", "😀", " ", "\r\n", "1") });
    fc.assert(
      fc.property(fc.array(fc.tuple(text, text)), (pieces) => {
        const labelled = pieces.map(([before, value]) => before + label("Talk:Topic", value)).join("");
        const { source, labels } = parseLabels(bytesSource(labelled, "x.txt"));
        const page = decodeText(source.bytes);
        expect(page).toBe(pieces.flat().join(""));
        expect(labels.map(({ span }) => page.slice(span.start, span.end))).toEqual(
          pieces.map(([, value]) => value.trim()),
        );
      }),
    );
  });

  it("reads the fixtures", async () => {
    const folder = fixture("talks", "labelled");
    const set = await readExamples(
      readdirSync(folder).map((name) => `${folder}/${name}`),
      talk,
    );
    expect(records(set).filter(({ title }) => title)).toHaveLength(readdirSync(folder).length);
  });

  it.each([
    [
      `${label("Talk:Type", "a")}\r\n ${label("Talk:Date", "b")} <<Talk:Title>>x`,
      /x\.html:2:31: <<Talk:Title>> is never closed/,
    ],
    ["<<Talk:Title>>x<<Talk:Title>>", /:1:1: <<Talk:Title>> is never closed/],
    ["\n\nx<</Talk:Title>>", /:3:2: <<\/Talk:Title>> closes no label/],
    ["<<Talk:Title>>x<</Talk:Date>>", /:1:16: .*while <<Talk:Title>> \(line 1, column 1\) is open/],
    [`\n${label("Talk:Speeker", "x")}`, /:2:1: .*Did you mean "Speaker"/],
    [label("Tlak:Title", "x"), /:1:1: .*Did you mean "Talk"/],
    ["<p>x</p>", /has no labels/],
  ])("refuses %s", async (html, message) => {
    await expect(recordOf(html)).rejects.toThrow(message);
  });
});
