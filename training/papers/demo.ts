import type { PersonName } from "../../src/scholarly/record.ts";
import type { Block, CitedWork, Draft, DraftHeader, Piece } from "./draft.ts";

const people = (names: string): PersonName[] =>
  names.split(", ").map((name) => ({ given: name.split(" ")[0], family: name.split(" ")[1]! }));

/** `[0,2]` cites works, and `{...}` is a footnote. */
function paragraph(text: string): Block {
  const piece = (part: string): Piece => {
    if (part.startsWith(" [")) return { cite: JSON.parse(part) };
    return part.startsWith("{") ? { footnote: part.slice(1, -1) } : part;
  };
  const parts = text.replace(/\s+/g, " ").split(/( \[[\d,]+\]|\{.*?\})/);
  return { paragraph: parts.map(piece) };
}

function article(authors: string, title: string, source: string, place: string, doi?: string): CitedWork {
  const [year, volume, issue, pages] = place.split(" ");
  return { kind: "article", authors: people(authors), title, source, year, volume, issue, pages, doi };
}

const header: DraftHeader = {
  type: "Research Article",
  title: "Counting Birds by Ear: Population Estimates from Unlabelled Dawn Choruses",
  authors: [
    { given: "Noor", family: "Haddadin", email: "noor.haddadin@example.org", affiliations: [0] },
    { given: "Élodie", family: "Lefèvre", affiliations: [0, 1] },
    { given: "Anders", family: "Hallström", affiliations: [1] },
  ],
  affiliations: [
    {
      text: "Fenmoor Field Station, Elmsworth, United Kingdom",
      institution: ["Fenmoor Field Station"],
      city: ["Elmsworth"],
      country: ["United Kingdom"],
    },
    {
      text: "Department of Statistics, Nordvale Institute of Technology, Norrvik, Sweden",
      department: ["Department of Statistics"],
      institution: ["Nordvale Institute of Technology"],
      city: ["Norrvik"],
      country: ["Sweden"],
    },
  ],
  abstract:
    "Cheap microphones now record more dawn choruses than anyone can listen to. We estimate the number of singing " +
    "birds from such recordings without identifying a single one, by measuring how often songs overlap. Against ten " +
    "years of counts made on foot at 42 wetland sites, the estimates had a median error of 8%, and they showed a " +
    "decline in reed-bed species two seasons before the field counts did. The method needs no labelled audio and " +
    "runs on the recorder itself.",
  keywords: ["bioacoustics", "population monitoring", "point processes", "wetlands"],
  journal: "Journal of Field Acoustics",
  year: "2025",
  volume: "12",
  issue: "2",
  doi: "10.5555/jfa.2025.0117",
  licence: "https://creativecommons.org/licenses/by/4.0/",
  received: { text: "4 October 2024", iso: "2024-10-04" },
  accepted: { text: "21 January 2025", iso: "2025-01-21" },
  published: { text: "3 March 2025", iso: "2025-03-03" },
};

// biome-ignore format: one work a line
const works: CitedWork[] = [
  { kind: "book", authors: people("Ruth Thistlewood"), title: "A Handbook of Bird Census Methods", publisher: "Harker Press", place: "Elmsworth", year: "1998" },
  article("Kwame Adeyemi, Vera Stoyanov", "Observer effects in long-running transect surveys", "Wetland Ecology", "2011 34 1 15-29", "10.5555/we.2011.0342"),
  article("Mei Tanabe, Oskar Jørstad, Priya Iyengar", "A weatherproof recorder for the price of a field guide", "Journal of Field Acoustics", "2019 6 3 201-210", "10.5555/jfa.2019.0064"),
  { kind: "conference-paper", authors: people("Wei Huang, Carmen Castañeda"), title: "Species recognition degrades in dense choruses", source: "Proceedings of the 9th European Workshop on Signal Processing", pages: "88-95", year: "2021" },
  article("Leila Rahimi", "How much labelled audio does a classifier need?", "Ecological Computing", "2022 17 4 410-426"),
  article("Jiří Dvořáček, Hana Park", "Counting overlapping events from their idle time", "Annals of Applied Point Processes", "2008 22 2 133-158", "10.5555/aapp.2008.0221"),
  article("Isobel Carmody, Noor Haddadin", "Warblers take turns: song timing in reed beds", "Wetland Ecology", "2020 43 2 77-91", "10.5555/we.2020.0431"),
  article("Tomasz Wielgorski", "Ten years of breeding birds on the River Lenn", "Fenland Naturalist", "2024 58 1 3-40"),
];

/** A paper that reads like one. Its first author gives a talk on it in the fixtures of talks. */
export const DEMO: Draft = {
  header,
  firstPage: 117,
  proceedings: "",
  works,
  appendix: { blocks: [] },
  body: [
    {
      heading: "Introduction",
      blocks: [
        paragraph(`Most of what we know about bird numbers comes from people who walk a fixed route at dawn and note
          what they hear [0]. Such counts are slow to make, and they change when the observer does [1]. Recorders have
          become cheap enough to leave in every reed bed [2], but somebody, or something, still has to listen.`),
        paragraph(`The usual answer is to train a classifier for each species. Classifiers do worst when the chorus is
          densest, and every new region needs its own labelled recordings [3,4]. We take a different route. The more
          birds sing, the rarer silence becomes, and silence is easy to detect.`),
      ],
    },
    {
      heading: "Methods",
      blocks: [],
      sections: [
        {
          heading: "Sites and recordings",
          blocks: [
            paragraph(`We placed one recorder at each of 42 sites along the River Lenn, where breeding birds have been
              counted on foot since 2014 [7]. Each ran for ninety minutes around sunrise, from April to June.{Mornings
              with heavy rain were left out, as they are in the field counts.} The recordings were split into six
              frequency bands, and each band into frames of a tenth of a second.`),
          ],
        },
        {
          heading: "From silence to numbers",
          blocks: [
            paragraph(`If birds sang independently, the share of silent frames in a band would fall exponentially with
              the number of singers. Queueing theory has long used this to count overlapping events [5]. Real birds
              avoid singing over their neighbours [6], so we add one parameter for their courtesy and fit it on the
              first two years alone.`),
            {
              figure: "Estimated singers per site in six successive seasons. The decline begins in the third.",
              bars: [58, 60, 51, 44, 38, 35],
              axis: "Singers per site",
            },
          ],
        },
      ],
    },
    {
      heading: "Results",
      blocks: [
        paragraph(`Over all sites and years, the estimates differed from the field counts by a median of 8%. They were
          best in reed beds and worst in woodland, where wind in the leaves fills the gaps between songs (Table 1). Two
          observers who walk the same route differ by about as much [1].`),
        {
          table: "Median error against counts made on foot.",
          rows: [
            ["Habitat", "Sites", "Error (%)"],
            ["Reed bed", "19", "6.1"],
            ["Wet meadow", "14", "8.4"],
            ["Woodland", "9", "13.0"],
          ],
        },
        paragraph(`Because a recorder listens every morning, its estimates vary less from year to year than a count made
          on three visits. The decline in Figure 1 was significant in the third season. The field counts did not confirm
          it until the fifth.`),
      ],
    },
    {
      heading: "Discussion",
      blocks: [
        paragraph(`Our method says how many birds are singing, and nothing about which. It complements the classifiers
          rather than replacing them [2,3,4]: a fall in numbers tells a warden where to send an expert. Since it keeps
          only the share of silent frames, a whole season fits in a text message, and no conversation of a passer-by is
          ever stored.`),
        paragraph(`We have tested it in one river valley and one climate. Tropical choruses, in which insects never
          pause, will need a different measure of silence.`),
      ],
    },
  ],
};

/** The demo as other papers cite it. */
export const DEMO_CITED: CitedWork = {
  ...article("", header.title, header.journal, "2025 12 2 117-118", header.doi),
  authors: header.authors.map(({ given, family }) => ({ given, family })),
};
