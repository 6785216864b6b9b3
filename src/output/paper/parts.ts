import type { Citation, PaperHeader, Passage, PersonName } from "../../scholarly/record.ts";

/** A passage, or a stretch of it, as plain runs and the citations between them. */
export function runsOf({ text, citations = [] }: Passage, from = 0, to = text.length): (string | Citation)[] {
  const runs: (string | Citation)[] = [];
  let done = from;
  for (const citation of citations) {
    const end = citation.start + citation.text.length;
    if (citation.start < done || end > to || !text.startsWith(citation.text, citation.start)) continue;
    runs.push(text.slice(done, citation.start), citation);
    done = end;
  }
  runs.push(text.slice(done, to));
  return runs.filter(Boolean);
}

/** The numbers of a raised citation as they are written on the line: `3,4` of `³,⁴`. */
export function raisedNumbers({ text }: Citation): string | undefined {
  // Bare numbers are raised too, unless they are a year.
  const plain = text.normalize("NFKC").replaceAll("−", "–");
  return /^\d{1,3}(?!\d)/.test(plain) ? plain : undefined;
}

/** Bibliography styles would take the bare initials `JA` for one name, and abbreviate it to `J.` */
export function givenNames({ given, family }: PersonName): string | undefined {
  const areInitials = given && /^\p{Lu}{1,3}$/u.test(given) && !/^\p{Lu}+$/u.test(family);
  return areInitials ? `${[...given].join(". ")}.` : given;
}

export function fullName({ given, family, suffix }: PersonName): string {
  return [given, family, suffix].filter(Boolean).join(" ");
}

/** The two ends of `416-422`. An abbreviated end, as in `416-22`, is written out. Anything else is one page. */
export function pageRange(pages: string | undefined): { first?: string; last?: string } {
  const [, first, last] = /^(\w+) ?[-‐-―−]{1,3} ?(\w+)$/.exec(pages ?? "") ?? [];
  if (!first || !last) return { first: pages };
  const isShort = last.length < first.length && /^\d+$/.test(last) && /^\d+$/.test(first.slice(-last.length));
  const full = isShort ? first.slice(0, -last.length) + last : last;
  return { first, last: isShort && full > first ? full : last };
}

/** `2019` of `2019a`. */
export function plainYear(year: string | undefined): string | undefined {
  return /\b\d{4}(?!\d)/.exec(year ?? "")?.[0];
}

/** The fullest ISO date of publication that agrees with the year that the paper is cited by. */
export function dateOfIssue({ year, published }: Pick<PaperHeader, "year" | "published">): string | undefined {
  const cited = plainYear(year);
  return published?.iso?.startsWith(cited ?? "") ? published.iso : cited;
}

/** The addresses that are printed without a known owner. */
export function strayEmails({ emails = [], authors = [] }: PaperHeader): string[] {
  return emails.filter((email) => !authors.some((author) => author.email === email));
}

export function isWebLink(text: string | undefined): text is string {
  return /^https?:\/\/\S+$/i.test(text ?? "");
}

/** A language tag, if it is fit for `xml:lang`. */
export function languageTag(language: string | undefined): string | undefined {
  return /^[a-z]{2,3}(-[a-z\d]{1,8})*$/i.test(language ?? "") ? language : undefined;
}

/** For formats in which a line break or a control character would end the value. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}
