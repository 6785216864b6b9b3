import { expect, test } from "vitest";
import { isBibliographyHeading } from "../../src/paper/references/line-features.ts";
import { cueOf } from "../../src/paper/zones/cues.ts";
import { headingWords, languageOfHeading } from "../../src/text/headings.ts";

test.each(["References", "7. Literatur", "REFERÊNCIAS"])(
  "%s heads the references for both the zone features and the bibliography's finder",
  (text) => {
    expect([cueOf(text), isBibliographyHeading({ text })]).toEqual(["references", true]);
  },
);

test.each(["2. Literature", "Literaturverzeichnis", "Список литературы", "참고문헌"])(
  "%s is known to the finder alone",
  (text) => {
    expect([cueOf(text), isBibliographyHeading({ text })]).toEqual([undefined, true]);
  },
);

test.each([
  ["Key words", "en"],
  ["Descritores", "pt"],
  ["DESCRIPTORES", "es"],
  ["Ключевые слова", "ru"],
  ["Results", undefined],
])("the language of the keywords under %s is %s", (heading, language) => {
  expect(languageOfHeading("keywords", heading)).toBe(language);
});

test("the single words of a heading leave its patterns out", () => {
  expect(headingWords("keywords")).toEqual(["descriptores", "trefwoorden", "descritores", "关键词"]);
});
