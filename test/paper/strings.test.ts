import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseAffiliation, parseNames, parseReference, parseReferences } from "../../src/paper/strings/index.ts";

const person = (given, family) => ({ given, family });

describe("references", () => {
  const article = {
    kind: "article",
    title: "Tidal rhythms in shore crabs",
    year: "2011",
    volume: "14",
    pages: "211-219",
  };

  it.each([
    "Okafor N, Lindqvist PA. Tidal rhythms in shore crabs. J Mar Ecol. 2011;14(3):211-219.",
    "Okafor, N., & Lindqvist, P. A. (2011). Tidal rhythms in shore crabs. Journal of Marine Ecology, 14(3), 211–219.",
    '[4] N. Okafor and P. A. Lindqvist, "Tidal rhythms in shore crabs," J. Mar. Ecol., vol. 14, no. 3, pp. 211-219, 2011.',
    "Okafor, Ngozi, and Per Lindqvist. “Tidal rhythms in shore crabs.” Journal of Marine Ecology 14, no. 3 (2011): 211–219.",
    "12. Okafor, N.; Lindqvist, P.A. Tidal rhythms in shore crabs. J. Mar. Ecol. 2011, 14, 211–219.",
    "Okafor N, Lindqvist PA. Tidal rhythms in shore crabs[J]. Journal of Marine Ecology, 2011, 14(3): 211-219.",
    "Okafor N., Lindqvist P.A. Tidal rhythms in shore crabs // Journal of Marine Ecology. 2011. Vol. 14, No. 3. P. 211–219.",
  ])("reads %s", (text) => {
    const reference = parseReference(text);
    expect(reference).toMatchObject(article);
    expect(reference.authors.map(({ family }) => family)).toEqual(["Okafor", "Lindqvist"]);
    expect(reference.source).toMatch(/^J.* Mar.* Ecol(?:ogy|\.)?$/);
  });

  it.each([
    [
      "Орлов А.Б., Титова В.Г. Приливные ритмы крабов // Биология моря. 2011. Т. 14, № 3. С. 211–219.",
      { kind: "article", title: "Приливные ритмы крабов", source: "Биология моря", volume: "14", issue: "3" },
    ],
    [
      "Rana Haddad, The Law of Barter, 98 Harv. L. Rev. 1201 (1985).",
      { title: "The Law of Barter", source: "Harv. L. Rev.", volume: "98", pages: "1201" },
    ],
    [
      "Haddad R. Barter in small towns [dissertation]. Leeds: University of Leeds; 1995.",
      { kind: "thesis", title: "Barter in small towns", publisher: "University of Leeds", place: "Leeds" },
    ],
    [
      "HADDAD, Rana. História do escambo. 12. ed. São Paulo: Ática, 1998.",
      { kind: "book", title: "História do escambo", publisher: "Ática" },
    ],
    [
      "Haddad, R. (2020). Prices at village fairs (Version 2) [Data set]. Zenodo. https://doi.org/10.5281/zenodo.1",
      { kind: "dataset", title: "Prices at village fairs" },
    ],
    [
      "N. Okafor, “A mixer for buoys,” IEEE Trans. Microw. Theory Techn., vol. 67, pp. 1412–1423, 2019.",
      { source: "IEEE Trans. Microw. Theory Techn." },
    ],
    [
      "N. Okafor, Phys. Rev. D 54, 1234 (1996); L. Wu, Nucl. Phys. B 480, 99 (1997).",
      { authors: [person("N.", "Okafor")], year: "1996" },
    ],
    [
      "Okafor N, Wu L. Tidal rhythms. J Mar Ecol. 2011;14:211-219.",
      { authors: [person("N", "Okafor"), person("L", "Wu")] },
    ],
  ])("reads %s", (text, fields) => {
    expect(parseReference(text)).toMatchObject(fields);
  });

  it.each([
    "Roux, C. (1921/1987). The uses of salt. Oxford: Fenmoor Press.",
    "Roux, C. (1987/1921). The uses of salt. Oxford: Fenmoor Press.",
    "Roux, C. [1793] 1987. The uses of salt. Oxford: Fenmoor Press.",
    "Roux, C. 1987 [1890]. The uses of salt. Oxford: Fenmoor Press.",
    "Roux, C. ([1890] 1987) The uses of salt. Oxford: Fenmoor Press.",
    "Roux, Claire. (1890) 1987. The uses of salt. Oxford: Fenmoor Press.",
    "Claire Roux, The uses of salt (1890; repr., Oxford: Fenmoor Press, 1987), 12.",
    "C Roux, The uses of salt (first published 1890, Fenmoor Press 1987) 12.",
    "Roux, Claire. The uses of salt. 1890. Fenmoor Press, 1987.",
    "Roux, C. (1987). The uses of salt. Fenmoor Press. (Original work published 1890)",
  ])("gives the year of the reprint in %s", (text) => {
    expect(parseReference(text)).toMatchObject({ year: "1987", title: "The uses of salt", publisher: "Fenmoor Press" });
  });

  it.each([
    ["Wu TD, Haddad Jr. RL, and Roy OA.", "RL", "Jr."],
    ["Wu TD, Haddad, Sr. RL, Roy OA.", "RL", "Sr."],
    ["Wu TD, Haddad RL 3rd, Roy OA.", "RL", "3rd"],
    ["Wu TD, Haddad III RL, Roy OA.", "RL", "III"],
    ["Wu TD, Haddad II RL, Roy OA.", "RL", "II"],
    ["Wu, T.D., Haddad IV, R.L., Roy, O.A.,", "R.L.", "IV"],
    ["Wu, T. D., Haddad, Jr., R. L., & Roy, O. A.", "R. L.", "Jr."],
    ["Wu, T. D., Haddad, R. L., II, & Roy, O. A.", "R. L.", "II"],
    ["Wu, Tom, Rob Haddad Jr., and Olive Roy.", "Rob", "Jr."],
    ["Wu TD, Haddad JR, Roy IV.", "JR", undefined],
  ])("reads the suffix in %s", (names, given, suffix) => {
    const { authors } = parseReference(
      `${names} 1991. Tidal rhythms in shore crabs. Journal of Marine Ecology 4:215-228.`,
    );
    expect(authors.map(({ family }) => family)).toEqual(["Wu", "Haddad", "Roy"]);
    expect(authors[1]).toEqual({ given, family: "Haddad", suffix });
  });

  it("reads a chapter with its editors, place and publisher", () => {
    const text =
      "Haddad, R. (1998). Markets without money. In T. Ferreira & L. Wu (Eds.), Essays on exchange (pp. 33-58). Oxford: Oxford University Press.";
    expect(parseReference(text)).toEqual({
      text,
      kind: "chapter",
      authors: [person("R.", "Haddad")],
      editors: [person("T.", "Ferreira"), person("L.", "Wu")],
      title: "Markets without money",
      source: "Essays on exchange",
      year: "1998",
      pages: "33-58",
      place: "Oxford",
      publisher: "Oxford University Press",
    });
  });

  it.each([
    ["book", "Haddad, Rana. A History of Barter. London: Routledge, 2004."],
    ["thesis", "R. Haddad. Barter in small towns. PhD thesis, University of Leeds, 1995."],
    ["report", "R. Haddad. Barter networks. Technical Report 95-12, Stanford University, 1995."],
    ["conference-paper", "R. Haddad. Fair barter. In Proceedings of the 12th Conference on Commerce, pages 1-8, 2012."],
    [
      "conference-paper",
      "Haddad, R.: Fair barter. In: Wu, L. (ed.) WINE 2015. LNCS, vol. 9470, pp. 1–8. Springer (2015)",
    ],
    ["patent", "R. Haddad, “Scales for barter,” U.S. Patent 5 123 456, Jun. 16, 1992."],
    ["webpage", "Haddad R. Barter today. 2020. https://example.org/photosynthesis/report/3"],
    ["preprint", "R. Haddad. Learning to barter. arXiv preprint arXiv:2101.00001, 2021."],
    ["webpage", "World Health Organization. Malaria fact sheet. https://example.org/malaria. Accessed 3 May 2020."],
  ])("knows a %s", (kind, text) => {
    expect(parseReference(text).kind).toBe(kind);
  });

  it.each([
    ["doi:10.1000/xyz(12)3-4.", { doi: "10.1000/xyz(12)3-4" }],
    ["(https://doi.org/10.1000/j.mar.2011.03.004)", { doi: "10.1000/j.mar.2011.03.004" }],
    ["https://doi.org/10.1000/j.mar. 2011.03.004. PMID: 123456", { doi: "10.1000/j.mar.2011.03.004" }],
    ["arXiv:1105.01234v2 [q-bio]", { arxiv: "1105.01234v2" }],
    ["[hep-th/9901001]", { arxiv: "hep-th/9901001" }],
    ["http://example.org/crabs/ tides_2011.pdf. Accessed 2012.", { url: "http://example.org/crabs/tides_2011.pdf" }],
  ])("finds the identifier in %s", (tail, wanted) => {
    const { doi, arxiv, url, year } = parseReference(`Okafor N. Tidal rhythms. J Mar Ecol. 2011;14:211-219. ${tail}`);
    expect({ doi, arxiv, url, year }).toEqual({ ...wanted, year: "2011" });
  });

  it.each(["What do crabs know?", "The clock of the shore crab (Carcinus maenas)", "Tides and the “inner clock”"])(
    "keeps the end of the title %s",
    (title) => {
      expect(parseReference(`Okafor N. ${title}. J Mar Ecol. 2011;14:211-219.`).title).toBe(title);
    },
  );

  it("takes the label off", () => {
    expect(parseReference("[Oka11] N. Okafor. Tides. 2011.")).toMatchObject({
      label: "Oka11",
      text: "N. Okafor. Tides. 2011.",
    });
  });

  it.each(["———.", "---.", "______."])("repeats the authors above for %s", (dash) => {
    const [, ...later] = parseReferences([
      "Haddad, Rana, and Per Lindqvist. A History of Barter. London: Routledge, 2004.",
      `${dash} Money and After. London: Verso, 2009.`,
      `${dash} The Last Coin. London: Verso, 2012.`,
    ]);
    const authors = [person("Rana", "Haddad"), person("Per", "Lindqvist")];
    expect(later).toMatchObject([
      { authors, title: "Money and After" },
      { authors, title: "The Last Coin" },
    ]);
  });

  it("gives a clean reference more confidence than a garbled one", () => {
    const sureness = (text) =>
      Math.min(...Object.values(parseReference(text, { confidence: true }).origins).map((origin) => origin.confidence));
    expect(sureness("Okafor N. Tidal rhythms in shore crabs. J Mar Ecol. 2011;14:211-219.")).toBeGreaterThan(0.95);
    expect(sureness("Okafor Tidal Marine 14 crabs Leeds 3")).toBeLessThan(0.95);
  });

  it("gives only text that the string holds, whatever the string", () => {
    const piece = fc.oneof(
      fc.string({ unit: "binary", maxLength: 6 }),
      fc.constantFrom("Smith", "J.", ", ", "(2001)", "“", "doi:10.1000/", "http://", " "),
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
        const { text, title, source, publisher, authors = [] } = parseReference(pieces.join(""));
        for (const value of [title, source, publisher, ...authors.map(({ family }) => family)])
          expect(text).toContain(value ?? "");
        const affiliation = parseAffiliation(pieces.join(""));
        for (const value of affiliation.institution ?? []) expect(affiliation.text).toContain(value);
      }),
    );
  });
});

describe("names", () => {
  it.each([
    ["van der Berg JH, O'Neill K, et al.", [person("JH", "van der Berg"), person("K", "O'Neill")]],
    ["J.-P. Martin and G. D’Souza", [person("J.-P.", "Martin"), person("G.", "D’Souza")]],
    ["Haddad, Rana, and Per Lindqvist", [person("Rana", "Haddad"), person("Per", "Lindqvist")]],
    ["King, M. L., Jr., & Wu, L.", [{ ...person("M. L.", "King"), suffix: "Jr." }, person("L.", "Wu")]],
    ["World Health Organization", [{ family: "World Health Organization" }]],
    ["김민준, 이서연", [{ family: "김민준" }, { family: "이서연" }]],
    ["", []],
  ])("splits %s", (text, names) => {
    expect(parseNames(text)).toEqual(names);
  });
});

describe("affiliations", () => {
  it("splits one into its parts, without its marker", () => {
    const text = "Department of Zoology, University of Bergen, Allegaten 41, 5007 Bergen, Norway";
    expect(parseAffiliation(`2 ${text}`)).toEqual({
      text,
      department: ["Department of Zoology"],
      institution: ["University of Bergen"],
      address: ["Allegaten 41", "5007"],
      city: ["Bergen"],
      country: ["Norway"],
    });
  });

  it.each([
    [
      "Universidade Federal do Pará. Faculdade de Odontologia. Belém, PA, Brasil",
      { institution: ["Universidade Federal do Pará"], department: ["Faculdade de Odontologia"], city: ["Belém"] },
    ],
    ["Department of Physics, Emory University, Atlanta, Georgia 30322, USA", { country: ["USA"] }],
    ["University of Bergen, 5007 Bergen, Norway. E-mail: kari@example.org", { address: ["5007"] }],
  ])("reads %s", (text, parts) => {
    expect(parseAffiliation(text)).toMatchObject(parts);
  });

  it("lists laboratories with departments", () => {
    const { department } = parseAffiliation(
      "Laboratory of Tides, Department of Physics, Kyoto University, Kyoto, Japan",
    );
    expect(department).toEqual(["Laboratory of Tides", "Department of Physics"]);
  });
});
