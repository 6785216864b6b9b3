import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { toRecord } from "../../src/annotation/record.ts";
import { loadExtractor } from "../../src/extract/extractor.ts";
import { bytesSource, decodeText, openWriter, readExamples } from "../../src/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { wrapperFor } from "../support/learning.ts";

const page = (room, host) => ({
  html: `<p>Café: ${room}</p><p>Hôte: ${host}</p>`,
  record: { room, host },
});
const examples = [page("Müller Hall", "José Núñez"), page("Salle Évariste", "Zoë Kay")];
const decomposed = ({ html, record }) => ({ html: html.normalize("NFD"), record });

describe("accents that are stored apart from their letters", () => {
  it("match an example's values", () => {
    const { html, record } = page("Old Hall", "Tom Kay");
    expect(wrapperFor(examples.map(decomposed)).read(html)).toEqual(record);
  });

  it("match a rule's landmarks", () => {
    const other = decomposed(page("Old Hall", "Tom Kay"));
    expect(wrapperFor(examples).read(other.html)).toEqual(other.record);
  });
});

it("a page in ISO-2022-JP is read, and marked up in it", async () => {
  const bytes = Buffer.from('<meta charset="iso-2022-jp"><h1>\x1b$BF|K\\8l\x1b(B</h1>', "latin1");
  const { annotate } = wrapperFor([{ html: "<h1>講演会</h1>", record: { title: "講演会" } }]);
  const annotation = annotate({ html: bytes });
  const writer = await openWriter("inline", { element: annotation.root.element });
  expect(decodeText(Buffer.from(writer.render(annotation)))).toContain(">>日本語<</");
});

it("a declaration counts after a long head", () => {
  const bytes = Buffer.from(`<!--${" ".repeat(3000)}--><meta charset="windows-1251">\xe4\xe0`, "latin1");
  expect(decodeText(bytes).slice(-2)).toBe("да");
});

it("an encoding that browsers have dropped gives no text, as in them", () => {
  expect(decodeText(bytesSource('<meta charset="iso-2022-kr">\x1b$)C').bytes)).toBe("\ufffd");
});

describe("a page that is not the UTF-8 that it claims to be", () => {
  const { rules } = wrapperFor(examples);
  const latin = (text) => Buffer.from(text, "latin1");
  const META = '<meta charset="utf-8">';
  const read = async (parts, charset, settings = {}) => {
    const { extract } = await loadExtractor(settings, settings.ontology ? undefined : rules);
    return toRecord((await extract({ ...bytesSource(Buffer.concat(parts)), charset })).root);
  };
  const { html, record } = page("Old Hall", "Anne Bénéteau");

  it.each([
    ["its values", [latin(META + html)]],
    ["only its landmarks", [latin(META + page("Old Hall", "Tom Kay").html)]],
    ["its values, by its server's word", [latin(html)], "utf-8"],
  ])("fails with the cause if that spoils %s", async (_, parts, charset = undefined) => {
    await expect(read(parts, charset)).rejects.toMatchObject({ code: "bad-encoding" });
  });

  it("is read as it says itself, where its server is wrong", async () => {
    expect(await read([latin(`<meta charset="iso-8859-1">${html}`)], "UTF-8")).toEqual(record);
  });

  it.each([META, "", '<meta charset="iso-8859-1">'])(
    "is read despite a stray byte outside its values, after %j",
    async (meta) => {
      expect(await read([Buffer.from(meta + html), latin("<p>© 2024</p>")])).toEqual(record);
    },
  );

  it.each(["examples.jsonl", "labelled.html"])("fails as an example in %s", async (name) => {
    const folder = scratchFolder({
      "a.html": latin(META + html),
      "examples.jsonl": JSON.stringify({ page: "a.html", record }),
      "labelled.html": latin(`${META}<p><<Host>>Anne Bénéteau<</Host>></p>`),
    });
    await expect(readExamples([join(folder, name)])).rejects.toMatchObject({ code: "bad-encoding" });
  });

  it("fails too if it is a message", async () => {
    const head = "MIME-Version: 1.0\nContent-Type: text/plain; charset=utf-8\nSubject: Seminar\n\n";
    const mail = latin(
      `${head}Seminar announcement\n\nTitle: Hérons at night\nSpeaker: Anna Berg\nDate: 4 March 2024\nTime: 4:00 pm\nPlace: Room 100\n`,
    );
    await expect(read([mail], undefined, { ontology: "talk" })).rejects.toMatchObject({ code: "bad-encoding" });
  });
});
