import type { TextRange } from "./tokens.ts";

/** A DOI, an arXiv id or a web address, with its range as printed and its values bare. */
export interface TextLink extends TextRange {
  readonly doi?: string;
  readonly arxiv?: string;
  readonly url?: string;
}

const ARCHIVES = "(?:astro|cond|gr|hep|nucl|quant|math|chao|q) ?- ?[a-z]{2,3}|math|cs|physics|nlin";
const ARXIV_ID = String.raw`(?:(?:${ARCHIVES})(?:\.[A-Z]{2})? ?/ ?\d{7}|\d\d(?:0[1-9]|1[0-2]) ?\. ?\d{4,5})(?:v\d+)?(?!\d)`;
/** A line may break at any one place in it. */
const DOI_PREFIX = String.raw`(?:(?:10\. ?|10 \.|1 0\.)\d{4,9}|10\.(?=[\d ]{5,6}/)\d+ \d+)`;
const START = new RegExp(
  [
    String.raw`(?<url>\b(?:https?|ftp) ?: ?/ ?/ ?|\bwww ?\.)`,
    String.raw`(?<doi>(?:\bdoi(?:\.org/| ?:)? ?|\b)${DOI_PREFIX} ?/ ?)`,
    String.raw`(?:\barxiv ?: ?|\babs/|\b(?=[a-z]|(?:0[7-9]|1[0-7]|2[1-9])\d\d ?\.))(?<arxiv>${ARXIV_ID})`,
  ].join("|"),
  "gi",
);
const WORTH_A_SEARCH = /\/|www|\d{4} ?\. ?\d{4}/i;
const ARXIV_IN_LINK = new RegExp(String.raw`arxiv(?:\.org/(?:abs|pdf)/|\.)(${ARXIV_ID})`, "i");
/** What follows a line break inside an address does not look like a word, a year or another link. */
const CONTINUATION =
  /^(?!https?:|www\.|doi\b|arxiv|PM(?:C?ID|C\d)|ISBN|\(?(?:19|20)\d\d[a-z]?\)?[.,;]?$|[([])(?:.*[\d/_=].*\w|[a-z]\S*[.-]\w|\d|(?:html?|pdf|aspx?|php|x)\b)/i;

export function findLinks(text: string): TextLink[] {
  const links: TextLink[] = [];
  if (!WORTH_A_SEARCH.test(text)) return links;
  START.lastIndex = 0;
  for (let match = START.exec(text); match; match = START.exec(text)) {
    const { url, arxiv } = match.groups!;
    const end = arxiv ? START.lastIndex : addressEnd(text, match.index, START.lastIndex);
    if (arxiv) links.push({ start: match.index, end, arxiv: arxiv.replaceAll(" ", "") });
    else if (end > START.lastIndex) links.push(describe(text, match.index, end, Boolean(url)));
    START.lastIndex = Math.max(end, START.lastIndex);
  }
  return links;
}

function describe(text: string, start: number, end: number, isUrl: boolean): TextLink {
  const address = text
    .slice(start, end)
    .replaceAll(" ", "")
    .replace(/[‐-―−]/g, "-");
  const namesDoi = !isUrl || /doi\.org\/|\/doi\//i.test(address);
  const doi = namesDoi ? /10\.\d{4,9}\/[^?]+/.exec(address.replace(/%2f/gi, "/"))?.[0] : undefined;
  const url = isUrl && !(doi && /doi\.org\//i.test(address)) ? address : undefined;
  return { start, end, doi, url, arxiv: ARXIV_IN_LINK.exec(address)?.[1] };
}

/** An address goes on across the spaces that line breaks left in it, and stops before the sentence's punctuation. */
function addressEnd(text: string, start: number, from: number): number {
  let end = wordEnd(text, from);
  while (end < text.length) {
    const next = wordEnd(text, end + 1);
    const piece = text.slice(end + 1, Math.min(next, end + 200));
    const broken = "/.-_=?&–".includes(text[end - 1]!)
      ? CONTINUATION.test(piece)
      : /^[/._-]\w|^\d{3,}\.?$/.test(piece) && !/^(?:19|20)\d\d\.?$/.test(piece) && /\w/.test(text[end - 1]!);
    const goesOn = broken || (text[end - 1] === "-" && piece);
    if (!goesOn && !continuesDoi(text.slice(Math.max(start, end - 200), end), piece, next === text.length)) break;
    end = next;
  }
  const address = text.slice(start, end);
  let spareBrackets = address.split(")").length - address.split("(").length;
  while (end > from && (".,;:]>”’\"'".includes(text[end - 1]!) || (text[end - 1] === ")" && spareBrackets-- > 0)))
    end--;
  return end;
}

/** What may follow a DOI and is no part of it: a year, a date, an ISSN, another link or identifier. */
const AFTER_DOI =
  /^(?:\(?(?:19|20)\d\d[a-z]?\)?(?:[.,;]?$|[;:(,]|-\d\d-)|\d{4}-\d{3}[\dX](?:\/|\W?$)|\d\d?[./]\d\d?[./]\d{4}|https?:|www\.|doi\b|arxiv|PM(?:C?ID|C\d)|IS[BS]N|pp?\.|vol\.|e?pub)/i;

/** Narrow columns break a DOI between any two characters. */
function continuesDoi(head: string, piece: string, isLast: boolean): boolean {
  const address = head.replaceAll(" ", "");
  if (!/10\.\d{4,9}\//.test(address)) return /^[^/]+\/\/(?:dx\.|www\.)?doi\.org\/10\./i.test(address + piece);
  if (AFTER_DOI.test(piece) || !/^[\w.()/-]+[,;]?$/.test(piece) || /[,;]$/.test(address)) return false;
  if (address.endsWith("/")) return /\d/.test(piece) || isLast;
  // Inner punctuation and a digit, as in `nd.0041277` and `(19)30001-2`.
  if (/\w[.()/-]+\w/.test(piece) && /\d/.test(piece)) return !/^\p{Lu}\p{Ll}{2}/u.test(piece);
  if (address.endsWith(".")) return false;
  return /^[a-z\d)]*\d[a-z\d]*\.$/.test(piece) || (isLast && /^(?:[a-z]{1,2}\.?|[a-z]+\d+)$/.test(piece));
}

function wordEnd(text: string, from: number): number {
  let end = from;
  while (end < text.length && text[end] !== " " && text[end] !== "[") end++;
  return end;
}
