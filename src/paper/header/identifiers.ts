import { findLinks } from "../strings/links.ts";
import { foldText } from "../zones/text.ts";
import type { Found, FrontMatter } from "./front-matter.ts";
import { type Imprint, ImprintVotes, pdfMetadata } from "./imprint.ts";

/** The DOI prefixes of funders and data repositories. */
const SELDOM_A_PAPER = /^10\.(?:13039|5061|6084|17632|5281|7910|17605)\//;
const PLACEHOLDER = /x{4}|n{5}|\/0{4,}\.0{4,}|\.doi\b/i;

export function readDoi(front: FrontMatter, imprints: readonly Imprint[]): Found<string> | undefined {
  const stated = pdfMetadata(front, "prism:doi", "doi", "DOI", "WPS-ARTICLEDOI", "dc:identifier", "Subject").flatMap(
    doisIn,
  );
  const votes = new ImprintVotes();
  for (const imprint of imprints) {
    if (!/1 ?0 ?\./.test(imprint.text)) continue;
    const confirmed = stated.find((doi) => foldText(imprint.text).includes(foldText(doi)) && /\d/.test(doi.slice(8)));
    const printed = doisIn(imprint.text.replace(/(?<=\S)doi:/gi, " $&"));
    // A line break may have cut the DOI or joined it to the next word. The PDF's metadata shows where it ends.
    if (
      confirmed &&
      !printed.some((doi) => doi.length > confirmed.length && /^[\d.]/.test(doi.slice(confirmed.length)))
    )
      votes.add(confirmed, imprint, 10);
    for (const doi of printed) {
      const isAlone = imprint.text.length < doi.length + 25;
      if (PLACEHOLDER.test(doi) || (SELDOM_A_PAPER.test(doi) && !isAlone && imprint.weight < 3)) continue;
      votes.add(doi, imprint, imprint.weight + Number(isAlone));
    }
  }
  const [best] = votes.ranked;
  // A figure's or an abstract's DOI is the paper's with a suffix.
  const whole =
    votes.ranked.find(({ value }) => /^[.-][a-z]*0\d+$/.test(best!.value.replace(value, "")) && value.length > 15) ??
    best;
  return whole && front.found(whole.value, [whole.imprint.context], "bibInfo");
}

function doisIn(text: string): string[] {
  return findLinks(text.replace(/doi\.org\/doi:|doi(?=10\.)/gi, "doi:")).flatMap(
    ({ doi }) => doi?.replace(/\/-\/DC.*|\/(?:full|abstract|pdf)$/, "") ?? [],
  );
}

/** Only the stamp in the margin or a note on the paper itself: a footnote may cite another preprint. */
export function readArxiv(front: FrontMatter, imprints: readonly Imprint[]): Found<string> | undefined {
  for (const { text, context, weight } of imprints) {
    if (!/^(?:preprint )?arxiv/i.test(text) && !(weight > 1 && /arxiv/i.test(text))) continue;
    const id = findLinks(text).find(({ arxiv }) => arxiv)?.arxiv;
    if (id) return front.found(id, [context], "bibInfo");
  }
  return undefined;
}

const ISSN = /(?<![\d./-])(\d{4})[-–‐](\d{3}[\dX])(?![\d-])/g;
/** What follows the ISSN in the line that gives the fee for copying. */
const PRICE_CODE = /^\/ ?(?:\d\d\b|[©$&#Ó]|\(c\))/;
/** Many publishers start a DOI's suffix with the journal's ISSN, as the PII and SICI standards do. */
const ISSN_IN_DOI = /^10\.\d+\/(?:s|j\.|issn\.|j\.issn\.|\(SICI\))?(\d{4}-\d{3}[\dX])[-./(\d]/i;

/** Those that the page names as such, or else the one in the paper's DOI. */
export function readIssns(
  front: FrontMatter,
  imprints: readonly Imprint[],
  doi?: Found<string>,
  year?: string,
): Found<string>[] {
  const found = new Map<string, Found<string>>();
  for (const { text, context } of imprints) {
    for (const match of text.matchAll(ISSN)) {
      const issn = `${match[1]}-${match[2]}`;
      const isNamed =
        /ISSN/i.test(text.slice(Math.max(0, match.index - 45), match.index)) ||
        PRICE_CODE.test(text.slice(match.index + issn.length));
      if (isNamed && hasCheckDigit(issn)) found.set(issn, front.found(issn, [context], "bibInfo"));
    }
  }
  const inDoi = ISSN_IN_DOI.exec(doi?.value ?? "")?.[1]?.toUpperCase();
  if (found.size > 0 || !inDoi || !hasCheckDigit(inDoi)) return [...found.values()];
  // One in eleven of the suffixes that are a year and a serial number has a check digit by chance.
  const age = Number(year) - Number(inDoi.slice(0, 4));
  return age >= -1 && age <= 3 ? [] : [{ ...doi!, value: inDoi }];
}

function hasCheckDigit(issn: string): boolean {
  const digits = [...issn.replace("-", "")].map((digit) => (digit === "X" ? 10 : Number(digit)));
  return digits.reduce((sum, digit, at) => sum + digit * (8 - at), 0) % 11 === 0;
}
