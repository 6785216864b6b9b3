import { block, raised, text } from "./pdf.ts";

export const TITLE = "Night Foraging of Grey Herons on a Tidal Marsh";
export const ABSTRACT = [
  "We followed forty herons through two winters and found that they feed at night whenever the tide is low",
  "after dusk. Birds that fed in the dark were heavier in spring than those that did not, and more of them",
  "bred. The result suggests that lighting on the sea wall is a threat to the colony in the coming years.",
];
export const PROSE = [
  "Wading birds have long been thought to rest through the hours of darkness, although few people have",
  "stayed out on the mud to watch them. The marsh that we studied is flooded twice a day, and its creeks",
  "hold fish only while the water is falling. A heron that waited for daylight would therefore miss one of",
  "the two meals that the tide provides, and in winter it would often miss both of them on the same day.",
  "We asked whether the birds make up for this loss, and what it costs them when they fail to do so.",
];

export const paragraph = (y) => block(72, y, [...PROSE, ...PROSE]);
const small = (y, words) => text(72, y, words, { size: 8 });

/** The two pages of a journal article. Each part can be replaced. */
export function article(changes = {}) {
  const parts = {
    imprint:
      small(40, "J Marsh Ecol 2019;12(3):217-30") +
      text(380, 40, "Journal of Marsh Ecology", { size: 12 }) +
      small(730, "https://doi.org/10.5555/jme.2019.0042 ISSN 0378-5955"),
    type: text(72, 80, "Research Article", { size: 11 }),
    title: text(72, 110, TITLE, { font: "bold", size: 18 }),
    authors: text(72, 140, ["Ada Byron", raised("1,*"), " and Kees van der Molen", raised("2")], { size: 12 }),
    affiliations:
      small(160, [raised("1"), "Department of Zoology, University of Norrvik, Sweden"]) +
      small(170, [raised("2"), "Fenmoor Field Station, Elmsworth, United Kingdom"]),
    contact: small(185, "*Correspondence: ab@example.org; orcid.org/0000-0002-1825-0097"),
    dates: small(205, "Received: 03/04/2018; Accepted: 25/12/2018; Published: 1 February 2019"),
    editor: small(218, "Academic Editor: Mary Somerville, University of Elmsworth"),
    heading: text(72, 240, "Abstract", { font: "bold", size: 12 }),
    abstract: block(72, 258, ABSTRACT, { size: 9 }),
    rest:
      text(72, 305, "Keywords: herons; tides; foraging, nocturnal", { size: 9 }) +
      text(72, 340, "1. Introduction", { font: "bold", size: 12 }) +
      paragraph(360),
    licence: small(670, "This article is licensed under a Creative Commons Attribution-NonCommercial 4.0 License."),
    ...changes,
  };
  return [Object.values(parts).join(""), paragraph(180) + paragraph(320)];
}
