import { cueOf } from "./cues.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Line, Passage, Stretch } from "./passage.ts";
import { type Phrase, phrasesIn } from "./phrases.ts";
import { ownTitles, type Setting, settingsOf, squeezed } from "./setting.ts";

/** A line with what can be told of it as a whole. */
export interface DescribedLine extends Line {
  readonly phrases: readonly Phrase[];
  readonly setting: Setting;
  /** The cue of the label that governs it: its own, or that of a line above. Empty if there is none. */
  readonly label: string;
  /** Its most telling content, such as `DATE` or `prose`. */
  readonly gist: string;
  gistBelow?: string;
  readonly features: string[];
}

export interface Description {
  readonly passage: Passage;
  readonly lines: readonly DescribedLine[];
  readonly settingOf: (token: number) => Setting;
  /** How some words agree with what the document calls itself. */
  readonly agreementOf: (stretch: Stretch) => string;
}

const PROSE_WORDS = 28;
const TELLING_KINDS = ["TIME", "DATE", "PLACE", "PERSON"];

/** 0, 1, 2, 3 to 4, 5 to 8 and so on. */
export const magnitude = (count: number): number => (count <= 0 ? 0 : Math.min(8, 33 - Math.clz32(count - 1)));

export function describe(passage: Passage, lexicon: Lexicon): Description {
  const { words } = passage;
  const settingOf = settingsOf(passage.page);
  const agreementOf = agreementFinder(passage);
  const lines: DescribedLine[] = [];
  for (const line of passage.lines) {
    const phrases = phrasesIn(passage, line);
    const label = labelOf(passage, line, lines.at(-1), lexicon);
    const setting = settingOf(words[Math.min(line.content, line.end - 1)]!.token);
    const gist = gistOf(passage, line, phrases);
    if (lines.length > 0) lines.at(-1)!.gistBelow = gist;
    lines.push({ ...line, phrases, setting, label, gist, features: [] });
  }
  const description = { passage, lines, settingOf, agreementOf };
  addOwnFeatures(description);
  addPlaceOnPage(description);
  return description;
}

function agreementFinder(passage: Passage): (stretch: Stretch) => string {
  const titles = ownTitles(passage);
  return ({ first, end }) => {
    const words = end - first > 2 * PROSE_WORDS || titles.length === 0 ? [] : passage.words.slice(first, end);
    const text = squeezed(words.map(({ folded }) => folded).join(""));
    const title = text.length > 3 ? titles.find((one) => one.includes(text)) : undefined;
    if (!title) return "none";
    if (title === text) return "whole";
    return title.startsWith(text) ? "start" : title.endsWith(text) ? "end" : "middle";
  };
}

function labelOf({ words }: Passage, line: Line, above: DescribedLine | undefined, lexicon: Lexicon): string {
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

function gistOf({ words }: Passage, { content, end }: Line, phrases: readonly Phrase[]): string {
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

function addOwnFeatures({ passage: { page, words }, lines, agreementOf }: Description): void {
  const announced = ["title", "speaker", "place"].filter((one) =>
    lines.some(({ label, gist }) => label === one && gist !== "label"),
  );
  const alike = new Map<number, number>();
  for (const { setting } of lines) alike.set(setting.path, (alike.get(setting.path) ?? 0) + 1);
  lines.forEach(({ first, content, end, indent, afterBlank, label, gist, setting, phrases, features }, at) => {
    const [above, below] = [lines[at - 1], lines[at + 1]];
    features.push(
      `label ${label} ${content > first}`,
      `label ${label}`,
      `gist ${gist}`,
      `gist ${gist} ${page.isHtml}`,
      ...announced.map((one) => `page labels ${one} ${label === one}`),
      `above ${above?.gist}`,
      `below ${below?.gist}`,
      `length ${magnitude(end - content)}`,
      `agrees ${agreementOf({ first: content, end })}`,
    );
    if (page.isHtml) {
      const repeats = magnitude(alike.get(setting.path)!);
      features.push(`block ${setting.heading ?? setting.block}`, `region ${setting.region}`, `repeats ${repeats}`);
    } else features.push(`layout ${Math.min(2, indent >> 2)} ${afterBlank} ${below?.afterBlank}`);
    const cues = words.slice(content, end).flatMap(({ folded }) => cueOf(folded)?.name ?? []);
    const held = new Set([...cues, ...phrases.map(({ kind }) => kind)]);
    for (const one of [...TELLING_KINDS, "break", "host", "posting", "event", "EMAIL"]) {
      if (held.has(one)) features.push(`holds ${one} ${gist === "prose"}`);
    }
  });
}

/** Where each line stands: from the top, from the main heading, from the first time, and from the running text. */
function addPlaceOnPage({ passage: { words }, lines, agreementOf }: Description): void {
  const isContent = ({ setting }: DescribedLine): boolean => setting.region !== "furniture";
  const headingMerit = (line: DescribedLine, at: number): number => {
    const { heading, region, cue } = line.setting;
    if (!heading || line.gist === "label" || !isContent(line)) return Number.NEGATIVE_INFINITY;
    const agreement = agreementOf(line);
    const isTimed = lines.slice(at + 1, at + 6).some(({ gist }) => gist === "TIME" || gist === "DATE");
    const signs = [agreement === "start" || agreement === "whole", agreement !== "end", region !== "header", isTimed];
    return 2 * signs.filter(Boolean).length + Number(cue?.name === "title") - Number(heading[1]) / 2;
  };
  const merits = lines.map(headingMerit);
  const highest = merits.reduce((most, merit) => Math.max(most, merit), -99);
  const anchors = Object.entries({
    heading: merits.indexOf(highest),
    time: lines.findIndex((line) => isContent(line) && (line.gist === "TIME" || line.gist === "DATE")),
  });
  let [section, paragraphs, seen] = ["", 0, 0];
  lines.forEach((line, at) => {
    line.features.push(`line ${magnitude(seen)}`, `paragraphs ${Math.min(3, paragraphs)}`, `section ${section}`);
    for (const [name, anchor] of anchors) {
      line.features.push(`${name} ${anchor < 0 ? "none" : Math.sign(at - anchor) * magnitude(Math.abs(at - anchor))}`);
    }
    if (line.setting.heading || line.gist === "label") {
      const opening = line.end - line.first > 5 ? [] : words.slice(line.first, line.end);
      section = opening.map(({ folded }) => cueOf(folded)).find((cue) => cue?.isLabel)?.name ?? line.label;
    }
    if (isContent(line)) seen++;
    if (isContent(line) && line.gist === "prose") paragraphs++;
  });
}
