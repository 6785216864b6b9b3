import { OntomarkError } from "../../../errors.ts";
import type { Page, Range } from "../../../page/page.ts";
import { TEXT } from "../../../page/tokens.ts";
import { magnitudeLength } from "../../../text/magnitudes.ts";
import { splitTerms } from "./notation.ts";
import { type LandmarkTerm, parseTerm, type TokenTerm, type WordsTerm } from "./terms.ts";
import type { Wildcards } from "./wildcards.ts";

export interface Match extends Range {
  /** The token that the match starts in. */
  readonly token: number;
}

const NO_MATCH = -1;
/** A range of more characters than this is worth remembering a search in. */
const FAR = 50_000;
/** How far back in a long text a search tries first. */
const NEAR = 1000;
/** This many characters are enough to tell whether a wildcard matches at a position. */
const GLANCE = 200;
const AMPERSAND = 0x26;
/** A label ends with its run of text, or with a colon. */
const LABEL_TAIL = / ?(?:[:：]|$)/y;

/** A sequence of consecutive tags, words and wildcards. */
export class Landmark {
  private readonly opensRun: boolean;
  private readonly head: TokenTerm | WordsTerm;
  private readonly tail: readonly LandmarkTerm[];
  /** The code of the tokens that a match can start in, where there is just one. */
  private readonly code: number | undefined;
  /** Lets a search for a label pass over most runs of text without decoding them. */
  private readonly initial: number | undefined;

  private readonly lastSearch = new WeakMap<Page, { range: Range; at: number; match: Match | undefined }>();
  /** The tokens in which the last long search forwards found nothing, and where its range ended. */
  private readonly lastPassed = new WeakMap<Page, { limit: number; after: number; before: number }>();

  constructor(notation: string, wildcards: Wildcards) {
    const terms = splitTerms(notation).map((term) => parseTerm(term, wildcards));
    this.opensRun = terms[0]?.kind === "first";
    const [head, ...tail] = terms.slice(this.opensRun ? 1 : 0);
    if (head?.kind !== "token" && head?.kind !== "words") {
      throw new OntomarkError("bad-rule", `The landmark "${notation}" must start with a tag, a word or a wildcard.`);
    }
    this.head = head;
    this.tail = tail;
    this.code = head.kind === "token" ? head.code : TEXT;
    const literal = head.kind === "words" && this.opensRun ? head.literal : undefined;
    this.initial = literal && /^[a-z]/.test(literal) ? literal.charCodeAt(0) : undefined;
  }

  /** The first match within the range that starts at or after `at`. */
  next(page: Page, at: number, range: Range): Match | undefined {
    const own = page.tokenAt(at);
    const end = page.tokens.count;
    if (range.to - at <= FAR) return this.searchOn(page, at, range, own, end);
    const inOwn = this.searchOn(page, at, range, own, Math.min(own + 1, end));
    if (inOwn) return inOwn;
    // Each of a long list's items may look ahead to one footer.
    const passed = this.lastPassed.get(page);
    const resumes = passed?.limit === range.to && passed.after <= own && own < passed.before;
    const match = this.searchOn(page, at, range, resumes ? passed.before : own + 1, end);
    if (!resumes) this.lastPassed.set(page, { limit: range.to, after: own, before: match?.token ?? end });
    return match;
  }

  private searchOn(page: Page, at: number, range: Range, first: number, end: number): Match | undefined {
    const { codes, starts } = page.tokens;
    const { code } = this;
    for (let token = first; token < end && starts[token]! < range.to; token++) {
      if (code !== undefined && codes[token] !== code) continue;
      const match = this.matchIn(page, token, at, range);
      if (match) return match;
    }
    return undefined;
  }

  /** The last match within the range that ends at or before `at`. */
  previous(page: Page, at: number, range: Range): Match | undefined {
    // Each of a long list's items may look back to one heading. None need search where the last one did.
    const last = this.lastSearch.get(page);
    const resumes = last && last.range.from === range.from && last.range.to === range.to && last.at <= at;
    const floor = resumes
      ? Math.max(page.tokenAt(range.from), page.tokenBefore(last.at) - this.tail.length)
      : page.tokenAt(range.from);
    const match = this.searchBack(page, at, range, floor) ?? (resumes ? last.match : undefined);
    if (range.to - range.from > FAR && (resumes || last?.range.from !== range.from || last.range.to !== range.to))
      this.lastSearch.set(page, { range, at, match });
    return match;
  }

  private searchBack(page: Page, at: number, range: Range, first: number): Match | undefined {
    const { codes } = page.tokens;
    const { code } = this;
    for (let token = page.tokenBefore(at); token >= first; token--) {
      if (code !== undefined && codes[token] !== code) continue;
      const last = this.lastIn(page, token, at, range);
      if (last) return last;
    }
    return undefined;
  }

  /** A long text is tried from ever further back. A match near where a try starts may be the tail of another. */
  private lastIn(page: Page, token: number, at: number, range: Range): Match | undefined {
    const end = Math.min(at, page.tokens.ends[token]!);
    const floor = this.head.kind === "words" && !this.opensRun ? Math.max(page.start(token), range.from) : end;
    for (let reach = NEAR; end - reach > floor; reach *= 8) {
      const last = this.lastFrom(page, token, end - reach, at, range);
      if (last && last.from > end - reach / 2) return last;
    }
    return this.lastFrom(page, token, range.from, at, range);
  }

  private lastFrom(page: Page, token: number, from: number, at: number, range: Range): Match | undefined {
    let last: Match | undefined;
    let match = this.matchIn(page, token, from, range);
    while (match && match.to <= at) {
      last = match;
      match = this.head.kind === "words" ? this.matchIn(page, token, match.to, range) : undefined;
    }
    return last;
  }

  /** The first match that starts in the token, at or after `at`. */
  matchIn(page: Page, token: number, at: number, range: Range): Match | undefined {
    const { head } = this;
    if (head.kind === "words") return page.isText(token) ? this.matchInText(head, page, token, at, range) : undefined;
    if (!accepts(head, page, token)) return undefined;
    const to = this.follow(page, Math.min(page.end(token), range.to), range);
    return to === NO_MATCH ? undefined : { from: Math.max(page.start(token), at), to, token };
  }

  private matchInText(head: WordsTerm, page: Page, token: number, at: number, range: Range): Match | undefined {
    const base = Math.max(page.start(token), range.from);
    if (this.initial !== undefined && base === page.start(token)) {
      const written = page.source.charCodeAt(base);
      if ((written | 0x20) !== this.initial && written !== AMPERSAND) return undefined;
    }
    const text = textWithin(page, token, range, head);
    for (let found = head.search(text, Math.max(0, at - base)); found; found = head.search(text, found[1])) {
      if (this.opensRun && found[0] > (text[0] === " " ? 1 : 0)) return undefined;
      let to = this.follow(page, base + found[1], range);
      // What follows a number follows its magnitude, as in "1.2K followers".
      const magnitude = to === NO_MATCH && head.literal === undefined ? magnitudeLength(text, found[1]) : 0;
      if (magnitude > 0) to = this.follow(page, base + found[1] + magnitude, range);
      if (to !== NO_MATCH) return { from: base + found[0], to, token };
    }
    return undefined;
  }

  /** The end of the tail's match, if it starts right at the position. */
  private follow(page: Page, position: number, range: Range): number {
    let at = position;
    for (const term of this.tail) {
      at = term.kind === "last" ? endOfRun(page, at, range) : followTerm(term, page, at, range);
      if (at === NO_MATCH) break;
    }
    return at;
  }
}

function accepts(term: TokenTerm, page: Page, token: number): boolean {
  return (term.code === undefined || page.tokens.codes[token] === term.code) && term.test(page, token);
}

function textWithin(page: Page, token: number, range: Range, term?: WordsTerm): string {
  const start = page.start(token);
  const text = term?.literal === undefined ? page.text(token) : page.folded(token);
  return text.slice(Math.max(0, range.from - start), range.to - start);
}

function endOfRun(page: Page, at: number, range: Range): number {
  const token = page.tokenBefore(at);
  if (!page.isText(token)) return NO_MATCH;
  const base = Math.max(page.start(token), range.from);
  LABEL_TAIL.lastIndex = at - base;
  return LABEL_TAIL.test(textWithin(page, token, range)) ? base + LABEL_TAIL.lastIndex : NO_MATCH;
}

function followTerm(term: Exclude<LandmarkTerm, { kind: "last" }>, page: Page, at: number, range: Range): number {
  const token = page.tokenAt(at);
  const start = page.start(token);
  if (start >= range.to || at >= range.to) return NO_MATCH;
  if (term.kind === "first") return page.isText(token) && at <= start ? at : NO_MATCH;
  if (term.kind === "token") return accepts(term, page, token) ? Math.min(page.end(token), range.to) : NO_MATCH;
  if (!page.isText(token)) return NO_MATCH;
  const base = Math.max(start, range.from);
  const text = textWithin(page, token, range, term);
  const index = Math.max(0, at - base);
  const endIn = (searched: string): number => {
    const found = term.search(searched, index);
    return found && found[0] <= index + (text[index] === " " ? 1 : 0) ? base + found[1] : NO_MATCH;
  };
  // A search for a term that is not here would read on to the end of a long text.
  const near = index + GLANCE + (term.literal?.length ?? 0);
  return text.length > near && endIn(text.slice(0, near)) === NO_MATCH ? NO_MATCH : endIn(text);
}
