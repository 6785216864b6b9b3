import { hashPair, hashText, type Observations, observe } from "../../../learning/crf/index.ts";
import { cueOf } from "./cues.ts";
import { isBoilerplate } from "./dom-context.ts";
import { isGivenName, lowerCaseWordsOf, type TaggerLexicon } from "./lexicon.ts";
import { type AnalysedLine, analyseLines, type LineAnalysis, logBucket } from "./line-features.ts";
import type { PageText, TextWord, WordSpan } from "./page-text.ts";
import { capitalisedRuns, chunksOf } from "./phrases.ts";

/** A page's CRF features: by word for short values, and by line for long ones. */
export interface PageObservations {
  readonly pageText: PageText;
  readonly analysis: LineAnalysis;
  /** Whether a word is known in lower case, and so is seldom a name. */
  readonly isOrdinary: (folded: string) => boolean;
  readonly words: Observations;
  readonly lines: Observations;
}

/** Hashes of a word, of its class and of its shape. */
interface WordHashes {
  readonly word: number;
  readonly wordClass: number;
  readonly shape: number;
}

const EDGE: WordHashes = { word: 1, wordClass: 2, shape: 3 };
const MOST_REPEATS = 8;
const QUOTE = /^["“”„«»]$/;

// Stored models depend on every feature here. A change needs a new TAGGER_MODEL_VERSION.
export function observeText(pageText: PageText, lexicon: TaggerLexicon): PageObservations {
  const analysis = analyseLines(pageText, lexicon);
  const lowerCase = new Set(lowerCaseWordsOf(pageText));
  const isOrdinary = (folded: string): boolean => lowerCase.has(folded) || lexicon.isOrdinary(folded);
  const hashes = pageText.words.map((word) => hashesOf(word, lexicon, isOrdinary(word.folded)));
  const rows = hashes.map((): number[] => []);
  const table = { ...analysis, isOrdinary, hashes, rows, counts: new Map(), repeats: new Map() };
  for (const line of analysis.lines) {
    addNeighbours(table, line);
    addPhrases(table, line);
    addChunks(table, line);
    addRuns(table, line);
  }
  addNonLocalFeatures(table);
  return {
    pageText,
    analysis,
    isOrdinary,
    words: flattened(rows),
    lines: observe(analysis.lines.map((line) => lineFeatures(table, line))),
  };
}

interface FeatureTable extends LineAnalysis {
  readonly isOrdinary: (folded: string) => boolean;
  readonly hashes: readonly WordHashes[];
  /** The features of each word. */
  readonly rows: readonly number[][];
  /** How many phrases of each kind have been seen so far. */
  readonly counts: Map<string, number>;
  /** For each name and time, its mentions, each with the features of its context. */
  readonly repeats: Map<string, { readonly wordSpan: WordSpan; readonly around: readonly number[] }[]>;
}

function shapeOf(text: string): string {
  if (/^\d/.test(text)) return "0".repeat(Math.min(5, text.length));
  if (/^\p{Lu}/u.test(text))
    return text.length === 1 ? "A" : /^\P{Ll}+$/u.test(text) ? "AA" : /.\p{Lu}/u.test(text) ? "AaA" : "Aa";
  return /^\p{L}/u.test(text) ? "a" : text;
}

function hashesOf({ text, folded }: TextWord, lexicon: TaggerLexicon, isOrdinary: boolean): WordHashes {
  const shape = shapeOf(text);
  const isGiven = shape[0] === "A" && isGivenName(folded);
  const wordClass = isGiven ? "given" : (cueOf(folded)?.name ?? `${shape} ${isOrdinary}`);
  return {
    word: lexicon.featureOf(folded) ?? hashText(`?${shape}`),
    wordClass: hashText(wordClass),
    shape: hashText(shape),
  };
}

function hashesAt({ hashes }: FeatureTable, line: WordSpan, at: number): WordHashes {
  return at >= line.first && at < line.end ? hashes[at]! : EDGE;
}

/** Whether a word is the first, the last, both or neither of a span. */
const positionIn = ({ first, end }: WordSpan, at: number): number => Number(at === first) + 2 * Number(at === end - 1);

function addFeatures(
  { rows }: FeatureTable,
  wordSpan: WordSpan,
  plain: readonly number[],
  positional: readonly number[] = [],
): void {
  for (let at = wordSpan.first; at < wordSpan.end; at++) {
    rows[at]!.push(...plain);
    for (const feature of positional) rows[at]!.push(hashPair(positionIn(wordSpan, at), feature));
  }
}

function addNeighbours(table: FeatureTable, line: AnalysedLine): void {
  const { words } = table.pageText;
  const ofWholeLine = line.features.map(hashText);
  for (let at = line.first; at < line.end; at++) {
    const [far, before, own, after, beyond] = [-2, -1, 0, 1, 2].map((step) => hashesAt(table, line, at + step));
    const [gap, nextGap] = [hashText(words[at]!.gap), hashText(words[at + 1]?.gap ?? "line")];
    const values = [
      0,
      own!.word,
      own!.wordClass,
      before!.word,
      after!.word,
      before!.wordClass,
      after!.wordClass,
      far!.wordClass,
      beyond!.wordClass,
      hashPair(far!.word, before!.word),
      hashPair(before!.wordClass, own!.wordClass),
      hashPair(own!.wordClass, after!.wordClass),
      hashPair(hashPair(before!.shape, own!.shape), after!.shape),
      hashPair(hashPair(gap, own!.shape), nextGap),
    ];
    table.rows[at]!.push(...values.map((value, template) => hashPair(template, value)), ...ofWholeLine);
  }
  const quotes = words
    .slice(line.content, line.end)
    .flatMap(({ text }, at) => (QUOTE.test(text) ? line.content + at : []));
  for (let at = 1; at < quotes.length; at += 2) {
    addFeatures(table, { first: quotes[at - 1]! + 1, end: quotes[at]! }, [], [hashText("quoted")]);
  }
  addFeatures(table, { first: line.first, end: line.content }, [hashText(`in label ${line.label}`)]);
  const content = [`content ${line.category === "prose"}`, `content of ${line.label}`];
  addFeatures(table, { first: line.content, end: line.end }, [], content.map(hashText));
}

function addPhrases(table: FeatureTable, line: AnalysedLine): void {
  const { words } = table.pageText;
  const ranges = line.phrases.filter(({ kind }) => kind === "TIME_RANGE");
  for (const phrase of line.phrases) {
    const { kind, first, end } = phrase;
    const count = table.counts.get(kind) ?? 0;
    if (!isBoilerplate(line.context)) table.counts.set(kind, count + 1);
    const range = kind === "TIME" ? ranges.find((one) => one.first <= first && end <= one.end) : undefined;
    const role = `${kind} ${range ? range.end === end : ""}`;
    const plain = [`${role} number ${Math.min(3, count)}`, `${role} under ${line.label}`];
    addFeatures(table, phrase, plain.map(hashText), [hashText(role), hashText(kind)]);
    if (first > line.first) table.rows[first - 1]!.push(hashText(`before ${kind}`));
    if (end < line.end) table.rows[end]!.push(hashText(`after ${kind}`));
    if (kind !== "TIME") continue;
    const digits = words.slice(first, end).flatMap(({ text }) => Number(text) || []);
    addFeatures(table, phrase, [hashPair(20, hashesAt(table, line, first - 1).word)]);
    noteRepeat(table, digits.join(":"), phrase, [hashText(plain[1]!)]);
  }
}

function addChunks(table: FeatureTable, line: AnalysedLine): void {
  const { page, words } = table.pageText;
  const chunks = chunksOf(table.pageText, line, line.phrases);
  const kinds = chunks.map(({ first, end }) => {
    const phrase = line.phrases.find((one) => one.first < end && one.end > first);
    if (phrase) return `${phrase.kind} ${phrase.first <= first && phrase.end >= end}`;
    return end - first === 1 && !/[\p{L}\d]/u.test(words[first]!.text) ? "" : "text";
  });
  chunks.forEach((chunk, at) => {
    const { inline, cue, heading } = table.contextOf(words[chunk.first]!.token);
    const cues = new Set(words.slice(chunk.first, chunk.end).map(({ folded }) => cueOf(folded)?.name));
    const plain = [
      `piece length ${logBucket(chunk.end - chunk.first)}`,
      `piece before ${kinds[at - 1] || kinds[at - 2]}`,
      `piece after ${kinds[at + 1] || kinds[at + 2]}`,
      `piece opens ${hashesAt(table, line, chunk.first - 1).shape}`,
      `piece agrees ${table.titleMatchOf(chunk)}`,
      ...["room", "institution", "unit", "event", "role", "online"].flatMap((one) =>
        cues.has(one) ? `piece ${one}` : [],
      ),
      ...inline.map((tag) => `inline ${tag} ${heading !== undefined}`),
      ...(cue ? [`class ${cue.name} ${Math.min(2, cue.distance >> 1)}`] : []),
    ];
    addFeatures(table, chunk, plain.map(hashText), [hashText(`piece ${kinds[at]}`)]);
    const startsText = words[chunk.first - 1]?.token !== words[chunk.first]!.token;
    const endsText = words[chunk.end]?.token !== words[chunk.end - 1]!.token;
    if (page.isHtml && startsText) table.rows[chunk.first]!.push(hashText("after tag"));
    if (page.isHtml && endsText) table.rows[chunk.end - 1]!.push(hashText("before tag"));
  });
}

function addRuns(table: FeatureTable, line: AnalysedLine): void {
  const { words } = table.pageText;
  for (const run of capitalisedRuns(table.pageText, line)) {
    if (!/^[\p{Lu}\d]/u.test(words[run.first]!.text)) continue;
    const [far, before] = [hashesAt(table, line, run.first - 2), hashesAt(table, line, run.first - 1)];
    const [after, beyond] = [hashesAt(table, line, run.end), hashesAt(table, line, run.end + 1)];
    const own = table.hashes.slice(run.first, run.end);
    const pattern = own.slice(0, 6).reduce((hash, { wordClass }) => hashPair(hash, wordClass), 0);
    const values = [
      hashPair(before.word, after.word),
      before.word,
      after.word,
      hashPair(far.wordClass, before.wordClass),
      hashPair(after.word, beyond.wordClass),
      own[0]!.wordClass,
      own.at(-1)!.wordClass,
      pattern,
      hashPair(pattern, positionIn(run, line.content) + 4 * Number(run.end === line.end)),
      hashText(`${run.first === line.content} ${line.categoryBelow}`),
      hashText(words[run.end - 1]!.folded.slice(-3)),
      hashText(words[run.first]!.folded.slice(-2)),
    ].map((value, template) => hashPair(30 + template, value));
    addFeatures(table, run, values, [hashText("run")]);
    const around = [
      values[0]!,
      values[2]!,
      values[5]!,
      hashText(`under ${line.label}`),
      hashText(`in ${line.category}`),
    ];
    for (let at = run.first; at < run.end; at++) {
      const { text, folded } = words[at]!;
      const mayBeName =
        text.length > 2 && !/\d/.test(text) && (isGivenName(folded) || !table.isOrdinary(folded)) && !cueOf(folded);
      if (mayBeName) noteRepeat(table, folded, { first: at, end: at + 1 }, around);
    }
  }
}

function noteRepeat({ repeats }: FeatureTable, key: string, wordSpan: WordSpan, around: readonly number[]): void {
  if (!repeats.has(key)) repeats.set(key, []);
  repeats.get(key)!.push({ wordSpan, around });
}

/** Each mention gets the context features of its repeats, so a name after `Speaker:` is known elsewhere too. */
function addNonLocalFeatures(table: FeatureTable): void {
  for (const mentions of table.repeats.values()) {
    const leading = mentions.slice(0, MOST_REPEATS);
    for (const mention of mentions) {
      const elsewhere = new Set(leading.flatMap((other) => (other === mention ? [] : other.around)));
      const frequency = hashText(`mentions ${logBucket(mentions.length)} ${mention === mentions[0]}`);
      addFeatures(table, mention.wordSpan, [frequency, ...Array.from(elsewhere, (feature) => hashPair(50, feature))]);
    }
  }
}

function lineFeatures(table: FeatureTable, line: AnalysedLine): string[] {
  const { cue } = line.context;
  const [first, last] = [hashesAt(table, line, line.content), hashesAt(table, line, line.end - 1)];
  return [
    ...line.features,
    "line",
    `class ${cue?.name}`,
    `opens ${first.word}`,
    `opens ${first.wordClass}`,
    `ends ${last.shape}`,
  ];
}

function flattened(rows: readonly (readonly number[])[]): Observations {
  let count = 0;
  const ends = Int32Array.from(rows, ({ length }) => {
    count += length;
    return count;
  });
  const features = new Int32Array(count);
  for (let at = 0; at < rows.length; at++) features.set(rows[at]!, ends[at - 1] ?? 0);
  return { features, ends };
}
