import { readLead } from "../zones/leads.ts";
import { countHints } from "../zones/lexicon.ts";
import { squeeze } from "../zones/text.ts";
import type { Signer } from "./authors.ts";
import { bestOf, type Found, type Front } from "./front.ts";
import { declared, type Imprint, Votes } from "./imprint.ts";
import type { LocatedImprint } from "./source.ts";

const SERIAL_WORD =
  /\b(?:journal|revista|revue|rivista|zeitschrift|jornal|annals|archives?|bulletin|transactions|proceedings|letters|reports|reviews|acta|frontiers|advances|quarterly|magazine|communications)\b/i;
const NOT_A_NAME =
  /\bet al\b|©|\b(?:publish\w+|press|ltd|inc|llc|gmbh|copyright|licen[sc]e\w*|open access|creative commons|available|download\w*|homepage|page|authors?|received|accepted|rights|issn|doi|cite|citation|submitted|online|preprint|view|manuscript|check for|crossmark)\b|^(?:open|research|article|review)$/i;
const JOINING = /^(?:of|and|in|for|the|on|de|da|do|del|der|für|y|e|et|la|di|und|&|to|-|–)$/i;
const DATE_TAIL =
  /(?:[\s,.;:|•(/–-]|\b(?:19|20)\d\d\b\)?|\b(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b)+$/i;
const PROCEEDINGS =
  /\b(?:Proceedings of|Proc\. of|Findings of) .{8,200}?(?=,? (?:pages|pp\.|PMLR|JMLR)|\(|, [A-Z][\w ]+, [A-Z]|\.(?: |$)|,? \d+:|$)|\b\d+(?:st|nd|rd|th) (?:[A-Z]\w+ )*(?:Conference|Workshop|Symposium) on [^,.(]+/;

/** The journal or proceedings: the name before a locator, or one that stands by itself in a margin, in full if printed so. */
export function readJournal(
  front: Front,
  imprints: readonly LocatedImprint[],
  title: string,
  signers: readonly Signer[],
): Found<string> | undefined {
  const votes = new Votes();
  const heading = squeeze(title);
  const families = new Set(signers.map(({ author }) => squeeze(author.family.split(" ").at(-1)!)));
  const isOwnText = (name: string): boolean => {
    const words = name.split(/[ ,]+/).map(squeeze);
    const inTitle = words.filter((word) => word.length > 2 && heading.includes(word)).length;
    return (
      words.some((word) => families.has(word) && word.length > 1) ||
      (words.length > 1 && inTitle > 0.6 * words.filter((word) => word.length > 2).length)
    );
  };
  const stated = declared(front, "prism:publicationName", "Subject", "WPS-JOURNALTITLE").map(squeeze);
  const cited: string[] = [];
  for (const imprint of imprints) {
    const name = imprint.locator && nameBefore(afterTitle(imprint.text.slice(0, imprint.locator.start), title));
    if (name && isName(name)) {
      votes.add(name, imprint, 3 + imprint.weight);
      cited.push(name);
    }
    if (imprint.weight > 1) votes.add(PROCEEDINGS.exec(imprint.text)?.[0], imprint, 5);
    for (const alone of namesAlone(imprint)) if (!isOwnText(alone)) votes.add(alone, imprint, imprint.weight / 3);
  }
  const links = squeeze(
    imprints.flatMap(({ context }) => context.own.text.match(/\S*(?:www\.|\.org|\.com|10\.\d{4})\S*/g) ?? []).join(" "),
  );
  const score = ({ value, weight }: { value: string; weight: number }): number => {
    const squeezed = squeeze(value);
    const isDeclared = stated.some(
      (name) => name.startsWith(squeezed) && squeezed.length > Math.min(name.length / 2, 4),
    );
    const spellsOut = cited.some((name) => squeeze(name).length < squeezed.length && abbreviates(name, value));
    return (
      Math.min(weight, 8) +
      3 * Number(isDeclared) +
      9 * Number(spellsOut) +
      2 * Number(SERIAL_WORD.test(value)) +
      1.5 * Number(links.includes(squeezed))
    );
  };
  const best = bestOf(votes.ranked, score);
  return best && score(best) >= 2.5 ? front.found(best.value, [best.imprint.context], "bibInfo") : undefined;
}

/** What follows the paper's own title in a citation of it. */
function afterTitle(text: string, title: string): string {
  const ending = squeeze(title).slice(-12);
  const words = text.split(" ");
  let squeezed = "";
  for (const [at, word] of words.entries()) {
    squeezed += squeeze(word);
    if (ending && squeezed.length > 20 && squeezed.endsWith(ending)) return words.slice(at + 1).join(" ");
  }
  return text;
}

/** The capitalised words at the end of a text, back to where a sentence or a list of authors ends. */
function nameBefore(text: string): string | undefined {
  const piece = text
    .replace(DATE_TAIL, "")
    .split(/et al\b[.,:]*|[|•[;]| [/–—] |\d{4}\)|(?:this|as|Citation):/)
    .at(-1)!;
  const words = piece.trim().split(" ");
  let start = words.length;
  for (; start > 0; start--) {
    const word = words[start - 1]!;
    const endsSentence = start < words.length && /^\p{L}{9,}[.?]$|^\p{Ll}+[.?]$|\)[.,]$/u.test(word);
    const isNamePart =
      /^\(?\p{Lu}|^\p{Ll}+\p{Lu}|^npj$/u.test(word) ||
      JOINING.test(word) ||
      (start === words.length && words.length === 1 && /^\p{L}+$/u.test(word));
    if (endsSentence || !isNamePart || /^(?:Corporation|Publishing|Limited|Ltd\.?)$/.test(word)) break;
  }
  while (start < words.length && JOINING.test(words[start]!) && words[start] !== "The" && words[start] !== "THE")
    start++;
  const name = words.slice(start).join(" ");
  return (/\. /.test(name) ? `${name}.` : name).replace(/^(\p{L}{9,}), \p{Lu}\p{Ll}+$/u, "$1") || undefined;
}

/** The pieces of a masthead or a running head that could be a name. */
function namesAlone({ context: { zone, own, depth }, weight }: Imprint): string[] {
  const isMasthead = depth === 0 && zone.bottom < 130 && zone.label !== "type";
  if ((weight === 1 && !isMasthead) || own.allWords > 30 || readLead(own.text)?.lead === "citation") return [];
  const texts = zone.lines.map(({ text }) => text);
  if (texts.length > 1 && texts.length <= 3 && own.digits === 0 && !/www|http/.test(own.text))
    texts.splice(0, 3, own.text);
  return texts
    .flatMap((text) => text.split(/ ?[|•·] ?| [/–—-] |,? ?\(?(?:\bVol(?:ume|\.)|www\.|https?:|\b\d)\S*|, E?ISSN/i))
    .map((piece) => piece.replace(DATE_TAIL, "").trim())
    .filter(
      (piece) =>
        isName(piece) &&
        piece.split(" ").every((word) => /^\(?\p{Lu}/u.test(word) || JOINING.test(word) || word === piece),
    );
}

function isName(text: string): boolean {
  const words = text.split(" ").length;
  if (
    !/\p{L}{2}/u.test(text) ||
    words > 18 ||
    NOT_A_NAME.test(text) ||
    /\w\.\w{2}|@|^(?:No|Issue|Number|Volume)\b/i.test(text)
  )
    return false;
  return countHints(text, "genre") < words && countHints(text, "month") < words;
}

/** Whether each word of one name starts a word of the other, or is its initial, as "J Clin Med" or "JCM" does. */
function abbreviates(short: string, full: string): boolean {
  const wordsOf = (name: string): string[] =>
    name
      .split(/[\s.:/-]+/)
      .filter((word) => word && !JOINING.test(word))
      .map(squeeze);
  const [cut, whole] = [wordsOf(short), wordsOf(full)];
  if (cut.length === 1 && whole.length > 1) return cut[0] === whole.map((word) => word[0]).join("");
  return (
    cut.length === whole.length &&
    cut.every((word, at) => whole[at]!.startsWith(word.slice(0, Math.max(1, word.length - 1))))
  );
}
