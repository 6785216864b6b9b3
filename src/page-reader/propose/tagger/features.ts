import { hashPair, hashText, type Observations, observe } from "../../../learning/crf/index.ts";
import { cueOf } from "./cues.ts";
import { isGivenName, type Lexicon, smallWordsOf } from "./lexicon.ts";
import { type DescribedLine, type Description, describe, magnitude } from "./line-features.ts";
import type { Passage, Stretch, Word } from "./passage.ts";
import { capitalisedRuns, piecesOf } from "./phrases.ts";

/** A passage as a tagger sees it: word by word for short values, and line by line for long ones. */
export interface Observed {
  readonly passage: Passage;
  readonly words: Observations;
  readonly lines: Observations;
}

/** One word at three levels of detail, each as a hash. */
interface Look {
  readonly word: number;
  readonly sort: number;
  readonly shape: number;
}

const EDGE: Look = { word: 1, sort: 2, shape: 3 };
const MOST_ECHOES = 8;
const QUOTE = /^["“”„«»]$/;

// Stored models depend on every feature here. A change needs a new PROSE_VERSION.
export function observePassage(passage: Passage, lexicon: Lexicon): Observed {
  const description = describe(passage, lexicon);
  const small = new Set(smallWordsOf(passage));
  const isOrdinary = (folded: string): boolean => small.has(folded) || lexicon.isOrdinary(folded);
  const looks = passage.words.map((word) => lookOf(word, lexicon, isOrdinary(word.folded)));
  const rows = looks.map((): number[] => []);
  const sheet = { ...description, isOrdinary, looks, rows, counts: new Map(), echoes: new Map() };
  for (const line of description.lines) {
    addNeighbours(sheet, line);
    addPhrases(sheet, line);
    addPieces(sheet, line);
    addRuns(sheet, line);
  }
  addEchoes(sheet);
  return { passage, words: flattened(rows), lines: observe(description.lines.map((line) => ofLine(sheet, line))) };
}

interface Sheet extends Description {
  readonly isOrdinary: (folded: string) => boolean;
  readonly looks: readonly Look[];
  /** The features of each word. */
  readonly rows: readonly number[][];
  /** How many phrases of each kind have been passed. */
  readonly counts: Map<string, number>;
  /** For each name and time, the words that mention it, each with what stands around it. */
  readonly echoes: Map<string, { readonly stretch: Stretch; readonly around: readonly number[] }[]>;
}

function shapeOf(text: string): string {
  if (/^\d/.test(text)) return "0".repeat(Math.min(5, text.length));
  if (/^\p{Lu}/u.test(text))
    return text.length === 1 ? "A" : /^\P{Ll}+$/u.test(text) ? "AA" : /.\p{Lu}/u.test(text) ? "AaA" : "Aa";
  return /^\p{L}/u.test(text) ? "a" : text;
}

function lookOf({ text, folded }: Word, lexicon: Lexicon, isOrdinary: boolean): Look {
  const shape = shapeOf(text);
  const isGiven = shape[0] === "A" && isGivenName(folded);
  const sort = isGiven ? "given" : (cueOf(folded)?.name ?? `${shape} ${isOrdinary}`);
  return { word: lexicon.featureOf(folded) ?? hashText(`?${shape}`), sort: hashText(sort), shape: hashText(shape) };
}

function lookAt({ looks }: Sheet, line: Stretch, at: number): Look {
  return at >= line.first && at < line.end ? looks[at]! : EDGE;
}

/** Whether a word is the first, the last, both or neither of a stretch. */
const placeIn = ({ first, end }: Stretch, at: number): number => Number(at === first) + 2 * Number(at === end - 1);

function addTo({ rows }: Sheet, stretch: Stretch, plain: readonly number[], placed: readonly number[] = []): void {
  for (let at = stretch.first; at < stretch.end; at++) {
    rows[at]!.push(...plain);
    for (const feature of placed) rows[at]!.push(hashPair(placeIn(stretch, at), feature));
  }
}

function addNeighbours(sheet: Sheet, line: DescribedLine): void {
  const { words } = sheet.passage;
  const ofWholeLine = line.features.map(hashText);
  for (let at = line.first; at < line.end; at++) {
    const [far, before, own, after, beyond] = [-2, -1, 0, 1, 2].map((step) => lookAt(sheet, line, at + step));
    const [gap, nextGap] = [hashText(words[at]!.gap), hashText(words[at + 1]?.gap ?? "line")];
    const values = [
      0,
      own!.word,
      own!.sort,
      before!.word,
      after!.word,
      before!.sort,
      after!.sort,
      far!.sort,
      beyond!.sort,
      hashPair(far!.word, before!.word),
      hashPair(before!.sort, own!.sort),
      hashPair(own!.sort, after!.sort),
      hashPair(hashPair(before!.shape, own!.shape), after!.shape),
      hashPair(hashPair(gap, own!.shape), nextGap),
    ];
    sheet.rows[at]!.push(...values.map((value, template) => hashPair(template, value)), ...ofWholeLine);
  }
  const quotes = words
    .slice(line.content, line.end)
    .flatMap(({ text }, at) => (QUOTE.test(text) ? line.content + at : []));
  for (let at = 1; at < quotes.length; at += 2) {
    addTo(sheet, { first: quotes[at - 1]! + 1, end: quotes[at]! }, [], [hashText("quoted")]);
  }
  addTo(sheet, { first: line.first, end: line.content }, [hashText(`in label ${line.label}`)]);
  const content = [`content ${line.gist === "prose"}`, `content of ${line.label}`];
  addTo(sheet, { first: line.content, end: line.end }, [], content.map(hashText));
}

function addPhrases(sheet: Sheet, line: DescribedLine): void {
  const { words } = sheet.passage;
  const ranges = line.phrases.filter(({ kind }) => kind === "TIME_RANGE");
  for (const phrase of line.phrases) {
    const { kind, first, end } = phrase;
    const count = sheet.counts.get(kind) ?? 0;
    if (line.setting.region !== "furniture") sheet.counts.set(kind, count + 1);
    const range = kind === "TIME" ? ranges.find((one) => one.first <= first && end <= one.end) : undefined;
    const role = `${kind} ${range ? range.end === end : ""}`;
    const plain = [`${role} number ${Math.min(3, count)}`, `${role} under ${line.label}`];
    addTo(sheet, phrase, plain.map(hashText), [hashText(role), hashText(kind)]);
    if (first > line.first) sheet.rows[first - 1]!.push(hashText(`before ${kind}`));
    if (end < line.end) sheet.rows[end]!.push(hashText(`after ${kind}`));
    if (kind !== "TIME") continue;
    const digits = words.slice(first, end).flatMap(({ text }) => Number(text) || []);
    addTo(sheet, phrase, [hashPair(20, lookAt(sheet, line, first - 1).word)]);
    noteEcho(sheet, digits.join(":"), phrase, [hashText(plain[1]!)]);
  }
}

function addPieces(sheet: Sheet, line: DescribedLine): void {
  const { page, words } = sheet.passage;
  const pieces = piecesOf(sheet.passage, line, line.phrases);
  const kinds = pieces.map(({ first, end }) => {
    const phrase = line.phrases.find((one) => one.first < end && one.end > first);
    if (phrase) return `${phrase.kind} ${phrase.first <= first && phrase.end >= end}`;
    return end - first === 1 && !/[\p{L}\d]/u.test(words[first]!.text) ? "" : "text";
  });
  pieces.forEach((piece, at) => {
    const { inline, cue, heading } = sheet.settingOf(words[piece.first]!.token);
    const cues = new Set(words.slice(piece.first, piece.end).map(({ folded }) => cueOf(folded)?.name));
    const plain = [
      `piece length ${magnitude(piece.end - piece.first)}`,
      `piece before ${kinds[at - 1] || kinds[at - 2]}`,
      `piece after ${kinds[at + 1] || kinds[at + 2]}`,
      `piece opens ${lookAt(sheet, line, piece.first - 1).shape}`,
      `piece agrees ${sheet.agreementOf(piece)}`,
      ...["room", "institution", "unit", "event", "role", "online"].flatMap((one) =>
        cues.has(one) ? `piece ${one}` : [],
      ),
      ...inline.map((tag) => `inline ${tag} ${heading !== undefined}`),
      ...(cue ? [`class ${cue.name} ${Math.min(2, cue.distance >> 1)}`] : []),
    ];
    addTo(sheet, piece, plain.map(hashText), [hashText(`piece ${kinds[at]}`)]);
    const startsText = words[piece.first - 1]?.token !== words[piece.first]!.token;
    const endsText = words[piece.end]?.token !== words[piece.end - 1]!.token;
    if (page.isHtml && startsText) sheet.rows[piece.first]!.push(hashText("after tag"));
    if (page.isHtml && endsText) sheet.rows[piece.end - 1]!.push(hashText("before tag"));
  });
}

function addRuns(sheet: Sheet, line: DescribedLine): void {
  const { words } = sheet.passage;
  for (const run of capitalisedRuns(sheet.passage, line)) {
    if (!/^[\p{Lu}\d]/u.test(words[run.first]!.text)) continue;
    const [far, before] = [lookAt(sheet, line, run.first - 2), lookAt(sheet, line, run.first - 1)];
    const [after, beyond] = [lookAt(sheet, line, run.end), lookAt(sheet, line, run.end + 1)];
    const own = sheet.looks.slice(run.first, run.end);
    const pattern = own.slice(0, 6).reduce((hash, { sort }) => hashPair(hash, sort), 0);
    const values = [
      hashPair(before.word, after.word),
      before.word,
      after.word,
      hashPair(far.sort, before.sort),
      hashPair(after.word, beyond.sort),
      own[0]!.sort,
      own.at(-1)!.sort,
      pattern,
      hashPair(pattern, placeIn(run, line.content) + 4 * Number(run.end === line.end)),
      hashText(`${run.first === line.content} ${line.gistBelow}`),
      hashText(words[run.end - 1]!.folded.slice(-3)),
      hashText(words[run.first]!.folded.slice(-2)),
    ].map((value, template) => hashPair(30 + template, value));
    addTo(sheet, run, values, [hashText("run")]);
    const around = [values[0]!, values[2]!, values[5]!, hashText(`under ${line.label}`), hashText(`in ${line.gist}`)];
    for (let at = run.first; at < run.end; at++) {
      const { text, folded } = words[at]!;
      const mayBeName =
        text.length > 2 && !/\d/.test(text) && (isGivenName(folded) || !sheet.isOrdinary(folded)) && !cueOf(folded);
      if (mayBeName) noteEcho(sheet, folded, { first: at, end: at + 1 }, around);
    }
  }
}

function noteEcho({ echoes }: Sheet, key: string, stretch: Stretch, around: readonly number[]): void {
  if (!echoes.has(key)) echoes.set(key, []);
  echoes.get(key)!.push({ stretch, around });
}

/** A name that stands after `Speaker:` once is the speaker's wherever else it stands. */
function addEchoes(sheet: Sheet): void {
  for (const mentions of sheet.echoes.values()) {
    const leading = mentions.slice(0, MOST_ECHOES);
    for (const mention of mentions) {
      const elsewhere = new Set(leading.flatMap((other) => (other === mention ? [] : other.around)));
      const standing = hashText(`mentions ${magnitude(mentions.length)} ${mention === mentions[0]}`);
      addTo(sheet, mention.stretch, [standing, ...Array.from(elsewhere, (feature) => hashPair(50, feature))]);
    }
  }
}

function ofLine(sheet: Sheet, line: DescribedLine): string[] {
  const { cue } = line.setting;
  const [first, last] = [lookAt(sheet, line, line.content), lookAt(sheet, line, line.end - 1)];
  return [
    ...line.features,
    "line",
    `class ${cue?.name}`,
    `opens ${first.word}`,
    `opens ${first.sort}`,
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
