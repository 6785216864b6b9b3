import { cueOf } from "./cues.ts";
import { alphanumeric, type DomContext, documentTitles, domContextsOf, isBoilerplate } from "./dom-context.ts";
import type { TaggerLexicon } from "./lexicon.ts";
import type { PageText, TokenisedLine, WordSpan } from "./page-text.ts";
import { phrasesIn, type TypedPhrase } from "./phrases.ts";

/** A line with its line-level features. */
export interface AnalysedLine extends TokenisedLine {
  readonly phrases: readonly TypedPhrase[];
  readonly context: DomContext;
  /** The cue of the label that governs it: its own, or that of a line above. Empty if there is none. */
  readonly label: string;
  /** What it mainly holds, such as `DATE` or `prose`. */
  readonly category: string;
  categoryBelow?: string;
  readonly features: string[];
}

export interface LineAnalysis {
  readonly pageText: PageText;
  readonly lines: readonly AnalysedLine[];
  readonly contextOf: (token: number) => DomContext;
  /** Which part of the document's title a span matches. */
  readonly titleMatchOf: (wordSpan: WordSpan) => string;
}

const PROSE_WORDS = 28;
const FEATURE_KINDS = ["TIME", "DATE", "PLACE", "PERSON"];

/** Buckets a count: 0, 1, 2, 3 to 4, 5 to 8 and so on. */
export const logBucket = (count: number): number => (count <= 0 ? 0 : Math.min(8, 33 - Math.clz32(count - 1)));

export function analyseLines(pageText: PageText, lexicon: TaggerLexicon): LineAnalysis {
  const { words } = pageText;
  const contextOf = domContextsOf(pageText.page);
  const titleMatchOf = titleMatcher(pageText);
  const lines: AnalysedLine[] = [];
  for (const line of pageText.lines) {
    const phrases = phrasesIn(pageText, line);
    const label = labelOf(pageText, line, lines.at(-1), lexicon);
    const context = contextOf(words[Math.min(line.content, line.end - 1)]!.token);
    const category = categoryOf(pageText, line, phrases);
    if (lines.length > 0) lines.at(-1)!.categoryBelow = category;
    lines.push({ ...line, phrases, context, label, category, features: [] });
  }
  const analysis = { pageText, lines, contextOf, titleMatchOf };
  addOwnFeatures(analysis);
  addPositionFeatures(analysis);
  return analysis;
}

function titleMatcher(pageText: PageText): (wordSpan: WordSpan) => string {
  const titles = documentTitles(pageText);
  return ({ first, end }) => {
    const words = end - first > 2 * PROSE_WORDS || titles.length === 0 ? [] : pageText.words.slice(first, end);
    const text = alphanumeric(words.map(({ folded }) => folded).join(""));
    const title = text.length > 3 ? titles.find((one) => one.includes(text)) : undefined;
    if (!title) return "none";
    if (title === text) return "whole";
    return title.startsWith(text) ? "start" : title.endsWith(text) ? "end" : "middle";
  };
}

function labelOf(
  { words }: PageText,
  line: TokenisedLine,
  above: AnalysedLine | undefined,
  lexicon: TaggerLexicon,
): string {
  const own = words.slice(line.first, line.content).filter(({ text }) => /\p{L}/u.test(text));
  if (own.length > 0) {
    const cues = own.flatMap(({ folded }) => cueOf(folded) ?? []);
    const cue = cues.find(({ isLabel }) => isLabel) ?? (own.length === 1 ? cues[0] : undefined);
    return (
      cue?.name ?? (own.length === 1 && lexicon.featureOf(own[0]!.folded) !== undefined ? own[0]!.folded : "other")
    );
  }
  if (!above?.label) return "";
  if (above.content === above.end) return above.label;
  const continues = !line.afterBlank && line.indent > 3 && line.indent >= above.indent;
  return continues ? `${above.label.replace("+", "")}+` : "";
}

function categoryOf({ words }: PageText, { content, end }: TokenisedLine, phrases: readonly TypedPhrase[]): string {
  if (content === end) return "label";
  if (end - content > PROSE_WORDS) return "prose";
  const cues = new Set(words.slice(content, end).map(({ folded }) => cueOf(folded)?.name));
  const has = (kind: string): boolean => phrases.some((phrase) => phrase.kind === kind);
  const found = ["TIME", "DATE"].find(has) ?? ["room", "institution", "unit", "event"].find((cue) => cues.has(cue));
  if (found) return found;
  if (phrases.some((phrase) => phrase.kind === "PERSON" && phrase.first === content && phrase.end - content < 7)) {
    return "PERSON";
  }
  if (!words.slice(content, end).some(({ text }) => /\p{L}/u.test(text))) return "symbols";
  return words[end - 1]!.text === "." ? "sentence" : end - content < 3 ? "word" : "phrase";
}

function addOwnFeatures({ pageText: { page, words }, lines, titleMatchOf }: LineAnalysis): void {
  const announced = ["title", "speaker", "place"].filter((one) =>
    lines.some(({ label, category }) => label === one && category !== "label"),
  );
  const alike = new Map<number, number>();
  for (const { context } of lines) alike.set(context.path, (alike.get(context.path) ?? 0) + 1);
  lines.forEach(({ first, content, end, indent, afterBlank, label, category, context, phrases, features }, at) => {
    const [above, below] = [lines[at - 1], lines[at + 1]];
    features.push(
      `label ${label} ${content > first}`,
      `label ${label}`,
      `gist ${category}`,
      `gist ${category} ${page.isHtml}`,
      ...announced.map((one) => `page labels ${one} ${label === one}`),
      `above ${above?.category}`,
      `below ${below?.category}`,
      `length ${logBucket(end - content)}`,
      `agrees ${titleMatchOf({ first: content, end })}`,
    );
    if (page.isHtml) {
      const repeats = logBucket(alike.get(context.path)!);
      features.push(`block ${context.heading ?? context.block}`, `region ${context.region}`, `repeats ${repeats}`);
    } else features.push(`layout ${Math.min(2, indent >> 2)} ${afterBlank} ${below?.afterBlank}`);
    const cues = words.slice(content, end).flatMap(({ folded }) => cueOf(folded)?.name ?? []);
    const held = new Set([...cues, ...phrases.map(({ kind }) => kind)]);
    for (const one of [...FEATURE_KINDS, "break", "host", "posting", "event", "EMAIL"]) {
      if (held.has(one)) features.push(`holds ${one} ${category === "prose"}`);
    }
  });
}

/** Each line's distance from the top, the main heading, the first date or time, and the running text. */
function addPositionFeatures({ pageText: { words }, lines, titleMatchOf }: LineAnalysis): void {
  const isContent = ({ context }: AnalysedLine): boolean => !isBoilerplate(context);
  const headingScore = (line: AnalysedLine, at: number): number => {
    const { heading, region, cue } = line.context;
    if (!heading || line.category === "label" || !isContent(line)) return Number.NEGATIVE_INFINITY;
    const titleMatch = titleMatchOf(line);
    const isTimed = lines.slice(at + 1, at + 6).some(({ category }) => category === "TIME" || category === "DATE");
    const indicators = [
      titleMatch === "start" || titleMatch === "whole",
      titleMatch !== "end",
      region !== "header",
      isTimed,
    ];
    return 2 * indicators.filter(Boolean).length + Number(cue?.name === "title") - Number(heading[1]) / 2;
  };
  const scores = lines.map(headingScore);
  const highest = scores.reduce((most, score) => Math.max(most, score), -99);
  const anchors = Object.entries({
    heading: scores.indexOf(highest),
    time: lines.findIndex((line) => isContent(line) && (line.category === "TIME" || line.category === "DATE")),
  });
  let [section, paragraphs, seen] = ["", 0, 0];
  lines.forEach((line, at) => {
    line.features.push(`line ${logBucket(seen)}`, `paragraphs ${Math.min(3, paragraphs)}`, `section ${section}`);
    for (const [name, anchor] of anchors) {
      line.features.push(`${name} ${anchor < 0 ? "none" : Math.sign(at - anchor) * logBucket(Math.abs(at - anchor))}`);
    }
    if (line.context.heading || line.category === "label") {
      const opening = line.end - line.first > 5 ? [] : words.slice(line.first, line.end);
      section = opening.map(({ folded }) => cueOf(folded)).find((cue) => cue?.isLabel)?.name ?? line.label;
    }
    if (isContent(line)) seen++;
    if (isContent(line) && line.category === "prose") paragraphs++;
  });
}
