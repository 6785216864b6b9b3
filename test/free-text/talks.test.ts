import { statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import {
  bytesSource,
  exampleSet,
  fileSource,
  learnFromFiles,
  loadOntology,
  TalkReader,
  toIsoRecord,
  toRecord,
} from "../../src/index.ts";
import { mailAsText } from "../../src/page/mail.ts";
import { talkModelPath } from "../../src/page-reader/propose/talks/model.ts";
import { fixture, ontomark, scratchFolder } from "../support/cli.ts";

const reader = new TalkReader();
const recordOf = (text: string, name = "page.html") => toRecord(reader.extract(bytesSource(text, name)).root);

const LIST = `<h1>Autumn programme</h1>${[
  ["Counting Birds by Ear", "Helena Brandvold", "6 October 2025"],
  ["What Ferries Teach Us about Queues", "Tomasz Szalai", "13 October 2025"],
  ["A Compiler on a Postcard", "Priya Ramanathan", "20 October 2025"],
  ["Drawing Dialect Maps from Shopping Lists", "Samuel Nwosu", "27 October 2025"],
]
  .map(([title, name, date]) => `<article><p>${date}, 14:00</p><h3>${title}</h3><p>${name}</p></article>`)
  .join("")}`;

const MESSAGE = `From: Ingrid Solvang <ingrid@example.org>
Date: Mon, 3 Mar 2025 09:12:00 +0100
Subject: =?UTF-8?Q?S=C3=A9minaire?=
MIME-Version: 1.0
Content-Type: multipart/mixed; boundary=b

--b
Content-Type: text/plain; charset=iso-8859-1
Content-Transfer-Encoding: quoted-printable

Dear all,

=C9lodie Marchetti will give a talk entitled "Tides without Tab=
les" on Thursday, 13 March 2025 at 4 pm in Room 214.

Ingrid
--b
Content-Type: application/pdf
Content-Transfer-Encoding: base64

JVBERi0=
--b--
`;

describe("a site that nobody labelled", () => {
  it("gives the talk, and not the menu, the sidebar or the footer", () => {
    const { root } = reader.extract(
      bytesSource(
        `<title>Counting Birds by Ear | Fenmoor</title><nav><a>Home</a> <a>Field Station</a></nav>
        <main><h1>Counting Birds by Ear</h1><p>Helena Brandvold (University of Carrowmere)</p>
        <p>Wednesday, 16 April 2025, 14:00–15:00</p><p>Room 214, Harker Building</p></main>
        <aside><h3>Upcoming talks</h3><p>On Weirs, 2 May 2025</p></aside><footer>Last updated 1 April 2025</footer>`,
        "page.html",
      ),
    );
    expect(toRecord(root)).toEqual({
      title: "Counting Birds by Ear",
      date: "16 April 2025",
      beginTime: "14:00",
      endTime: "15:00",
      location: "Room 214, Harker Building",
      speaker: [{ name: "Helena Brandvold", affiliation: "University of Carrowmere" }],
    });
    expect(toIsoRecord(root)).toEqual({ date: "2025-04-16", beginTime: "14:00", endTime: "15:00" });
  });

  it("does not take the host for the speaker", () => {
    const { speaker } = toRecord(reader.extract(fileSource(fixture("talks/pages/bird-song.html"))).root);
    expect(speaker.map(({ name }) => name)).toEqual(["Noor Haddadin"]);
  });

  it("refuses a text that is too long to read word by word", () => {
    expect(() => recordOf("word ".repeat(101_000), "long.txt")).toThrow(/too many to read as free text/);
  });

  it("keeps the talks of a list apart", () => {
    const { talk } = recordOf(LIST);
    expect(talk).toHaveLength(4);
    expect(talk[2]).toEqual({
      title: "A Compiler on a Postcard",
      date: "20 October 2025",
      beginTime: "14:00",
      speaker: [{ name: "Priya Ramanathan" }],
    });
  });

  it.each([
    "<h1>Sign in</h1><form>Password: <input></form>",
    "<h1>Oak Desk Lamp</h1><p>$49.00</p><p>In stock</p>",
    `<title>Council closes the bridge for repairs</title><h1>Council closes the bridge for repairs</h1><p>By Anna Berg</p>
      <p>12 March 2024, 4:30 pm</p><p>Town Hall, Room 2</p><p>The bridge will be closed for six weeks.</p>`,
    "<p></p>",
  ])("finds no talk in %s", (html) => {
    const { root, warnings } = reader.extract(bytesSource(html, "page.html"));
    expect(root.children).toEqual([]);
    expect(warnings.map(({ code }) => code)).toEqual(["nothing-found"]);
  });

  it("ships a small model that agrees with the talk ontology", async () => {
    const record = {
      title: "-",
      abstract: "-",
      date: "-",
      beginTime: "-",
      endTime: "-",
      location: "-",
      speaker: [{ name: "-", affiliation: "-" }],
    };
    const { element } = exampleSet([{ source: bytesSource("-"), record }], { ontology: await loadOntology("talk") });
    expect(reader.element).toEqual(JSON.parse(JSON.stringify(element)));
    expect(statSync(talkModelPath()).size).toBeLessThan(2e6);
  });

  it("writes a row for each talk of pages, lists and messages", async () => {
    const cwd = scratchFolder({ "list.html": LIST, "note.eml": MESSAGE });
    const { status, stdout } = await ontomark(["extract", ".", "--ontology", "talk", "--format", "csv"], { cwd });
    const rows = stdout.trim().split(/\r?\n/);
    expect([status, rows.length]).toEqual([0, 6]);
    expect(rows[5]).toMatch(/note\.eml,Tides without Tables,.*2025-03-13,4 pm,.*Room 214,.*Élodie Marchetti/);
  });

  it("refuses an ontology that it has no model for", async () => {
    const { status, stderr } = await ontomark(["extract", "-", "--ontology", "books.ttl"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("Only talks and papers are read without rules")]);
  });
});

describe("e-mail", () => {
  const textOf = async (message: string) => (await mailAsText(bytesSource(message, "a.eml"))).bytes.toString();

  it("is decoded, and reads the same a second time", async () => {
    const text = await textOf(MESSAGE);
    expect(text).toMatch(
      /^From: Ingrid Solvang <ingrid@example.org>\nSent: Mon, 3 Mar.*\nSubject: Séminaire\n\nDear all,/,
    );
    expect(text).toContain('Élodie Marchetti will give a talk entitled "Tides without Tables"');
    expect(text).not.toContain("JVBER");
    expect(await textOf(text)).toBe(text);
  });

  it("gives the text of a message that is only HTML", async () => {
    const text = await textOf(
      "Subject: Hi\nContent-Type: text/html\n\n<style>p{}</style><p>Salt &amp; <b>Silt</b></p><p>4 pm</p>",
    );
    expect(text).toBe("Subject: Hi\n\nSalt & Silt\n\n4 pm\n");
  });

  it("serves as an example", async () => {
    const folder = scratchFolder({
      "note.eml": MESSAGE,
      "examples.jsonl": JSON.stringify({ page: "note.eml", record: { title: "Tides without Tables" } }),
    });
    const { report } = await learnFromFiles([join(folder, "examples.jsonl")]);
    expect(report).toMatchObject([{ path: "title", labelled: 1, right: 1 }]);
  });
});
