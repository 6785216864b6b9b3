import { best } from "../../collections.ts";
import type { PersonName } from "../../scholarly/record.ts";
import { readCue } from "../zones/cues.ts";
import { countInClasses, namesOrganisation } from "../zones/word-classes.ts";
import { readNames } from "./byline.ts";
import type { Found, FrontMatter } from "./front-matter.ts";

/** The kind of article as printed, such as "Original Research". */
export function readType(front: FrontMatter): Found<string> | undefined {
  const candidates = front.all
    .filter(
      ({ pageOffset, stats, zone, previous }) =>
        pageOffset === 0 &&
        stats.totalWords <= 16 &&
        (zone.label === "type" ||
          /^(?:article )?type/i.test(stats.text) ||
          /^article type/i.test(previous?.stats.text ?? "")),
    )
    .flatMap((context) =>
      context.zone.lines
        .flatMap(({ text }) => (/^(?:\S ){4}/.test(text) ? [] : text.split(/ ?\| ?/)))
        .map((text) => text.replace(/^(?:article )?type:?|\bopen(?: access)?\b/gi, "").trim())
        .filter((text) => /^\p{L}[\p{L} /&’'-]{3,45}$/u.test(text))
        .map((text) => ({ text, context })),
    );
  const chosen = best(candidates, ({ text }) => countInClasses(text, "genre"));
  return chosen && countInClasses(chosen.text, "genre") > 0
    ? front.found(chosen.text, [chosen.context], "type")
    : undefined;
}

export function readEditors(front: FrontMatter): Found<PersonName[]> | undefined {
  for (const context of front.all) {
    const { stats, zone, next, pageOffset } = context;
    if (stats.cue !== "editor" || (pageOffset > 0 && zone.label !== "editor")) continue;
    const lines = zone.lines.map(({ text }) => text);
    lines[0] = lines[0]!.slice(readCue(lines[0]!)?.end ?? 0);
    const zones = lines.join("") || !next ? [context] : [context, next];
    const text = front.join([...lines, ...(zones[1]?.zone.lines ?? [])].filter(Boolean));
    const parts = text.replace(/\(.*/, "").split(/, ?/);
    const address = parts.findIndex((part) => namesOrganisation(part) || countInClasses(part, "country") > 0);
    const names = readNames((address < 0 ? parts : parts.slice(0, Math.min(address, 1))).join(", ")).map(
      ({ name }) => name,
    );
    if (names.length > 0) return front.found(names, zones, "editor");
  }
  return undefined;
}

const LICENCE_ADDRESS = /creativecommons\.org\/(licenses\/by(?:-n[cd]|-sa){0,2}|publicdomain\/zero)\/(\d\.\d)/i;
const LICENCE_NAME =
  /\bCC[- ]?(?:BY(?:[- ](?:NC|ND|SA))*|0)\b|(?:Creative ?Commons|CC)[ -](?:[Ll]icen[sc]e )?\(?Attribution[^.(]{0,70}/;
const TERMS = { NC: /\bNC\b|non-? ?commercial(?! re| use)/i, SA: /\bSA\b|share-? ?alike/i, ND: /\bND\b|no-? ?deriv/i };

/** A Creative Commons licence: its address if that is printed, or else its short name. */
export function readLicence(front: FrontMatter): Found<string> | undefined {
  for (const context of [...front.all, ...front.cover]) {
    const { pageOffset, zone, page, layout } = context;
    if (
      (pageOffset > 0 && page.number < layout.pageCount - 3) ||
      !zone.lines.some(({ text }) => /CC|ommons/.test(text))
    )
      continue;
    const text = front.text(context);
    // A figure or a data set may have a licence of its own.
    const isOwn =
      (pageOffset <= 0 && zone.category !== "body") || /this (?:article|work|paper|is an open)|©/i.test(text);
    const value = isOwn ? licenceIn(text) : undefined;
    if (value) return front.found(value, [context], "bibInfo");
  }
  return undefined;
}

function licenceIn(text: string): string | undefined {
  const [address, name] = [LICENCE_ADDRESS.exec(text.replace(/\s|(?<=com)-/g, "")), LICENCE_NAME.exec(text)];
  // A waiver for the paper's data often follows the licence of its text.
  if (address && !(name && /zero/.test(address[1]!) && !name[0].endsWith("0"))) {
    return `https://creativecommons.org/${address[1]!.toLowerCase()}/${address[2]}/`;
  }
  if (!name) return undefined;
  if (/^CC.?0$/.test(name[0])) return "CC0";
  const terms = Object.entries(TERMS).flatMap(([term, words]) =>
    words.test(name[0].split(/,|which/)[0]!) ? term : [],
  );
  const version = /\b[1-4]\.[05]\b/.exec(text.slice(name.index, name.index + name[0].length + 25))?.[0];
  return [["CC BY", ...terms].join("-"), version].filter(Boolean).join(" ");
}
