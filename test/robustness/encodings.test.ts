import { describe, expect, it } from "vitest";
import { bytesSource, decodeText, openWriter } from "../../src/index.ts";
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

it("an encoding that browsers have dropped gives no text, as in them", () => {
  expect(decodeText(bytesSource('<meta charset="iso-2022-kr">\x1b$)C').bytes)).toBe("\ufffd");
});
