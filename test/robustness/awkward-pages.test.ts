import { expect, it } from "vitest";
import { wrapperFor } from "../support/learning.ts";

it("a value that is not on its page is refused by its field's name", () => {
  const example = { html: "<h1>Why PA?</h1><p>Ada</p>", record: { title: "Why PA?", speaker: [{ name: "Tom" }] } };
  expect(() => wrapperFor([example])).toThrow(/The speaker\.name "Tom" is not in .* page\.html/);
});

it("an empty cell of a table moves no value into another field or row", () => {
  const table = (rows) => ({
    html: `<table>${rows.map((cells) => `<tr><td>${cells.join("</td><td>")}</td></tr>`).join("")}</table>`,
    record: { talk: rows.map(([title, speaker, room]) => ({ title, speaker: speaker || undefined, room })) },
  });
  const example = table([
    ["Why PA?", "Ada Byron", "Old Hall"],
    ["On types", "Tom Kay", "Great Hall"],
    ["Fair queues", "Eva Noor", "East Wing"],
  ]);
  const other = table([
    ["Bird song", "Wen Xu", "West Wing"],
    ["Night buses", "", "Old Library"],
    ["Seed banks", "Noor Lund", "Great Hall"],
  ]);
  expect(wrapperFor([example]).read(other.html)).toEqual(other.record);
});
