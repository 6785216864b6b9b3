import type { TextLine } from "../../layout/layout.ts";
import type { PersonName } from "../../scholarly/record.ts";
import { anyOf } from "../../text/patterns.ts";
import { countInClasses } from "../zones/word-classes.ts";
import { type MarkedText, markedLine, marksIn, withoutMarks } from "./marks.ts";

/** A name in a byline, with the marks that it bears. */
export interface MarkedName {
  readonly name: PersonName;
  readonly marks: string[];
}

const DEGREES = anyOf(
  String.raw`[MBD]\.? ?(?:Sc|Phil|Ed|Eng|Tech|Pharm|Med|Res|Stat|Biostat|Ch|Clin)\w*\.?|Ph\.? ?D\.?|PHD`,
  String.raw`Pharm\.?D\.?|Psy\.?D\.?|Ed\.?D\.?|Sc\.?[DM]\.?|Dr\.?PH|M\.?D\.?|M\.?P\.?H\.?|M\.?B\.?B\.?S\.?`,
  String.raw`MB ?(?:ChB|BCh\w*)|D\.?D\.?S\.?|D\.?V\.?M\.?|R\.?N\.?|[FM]R[A-Z]{2,4}\w*|MBA|MSN|MHS|MDS|DMD|BDS`,
);
const DEGREE = new RegExp(`^${DEGREES}$`);
const HONORIFIC = /^(?:(?:by|authors?:|Prof(?:essor)?\.?|Dr\.?|Mrs?\.?|Ms\.?|Sir) )+/i;
const MEMBERSHIP =
  /,? ?\(?(?:(?:Life|Senior|Student|Graduate|Associate) )*(?:Member|Fellow),? (?:IEEE|ACM|OSA|IET)\)?/gi;
const SUFFIX = /^(?:[JS]r\.?|II|III|IV|2nd|3rd|J[uú]nior|Filho|Neto)$/;
const PARTICLE =
  /^(?:v[ao]n|de[rnl]?|dell[ao]|d[aio]s?|du|l[ae]|las|los|te[nr]?|af|zu|[ae]l|bin|binti|ibn|ben|ul|st\.?)$/i;
const INITIALS = /^(?:\p{Lu}\.?-?){1,3}$/u;
const GROUP =
  /\b(?:group|consortium|collaborat\w+|team|network|investigators|committee|initiative|project|study|society)\b/i;
const SEPARATOR =
  /[,;·•|&∙⋅、，\t]|(?<![\p{L}-])(?:and|AND|And|und|with)(?![\p{L}-])| [.–—-](?= |$)| (?=on behalf|for the)/u;

export function readByline(lines: readonly TextLine[]): MarkedName[] {
  return readNames(joinLines(lines.map((line) => markedLine(line, "\t"))));
}

export function readNames(list: MarkedText): MarkedName[] {
  const text = list
    .replace(MEMBERSHIP, ",")
    .replace(
      /\S*orcid\S*|\[?(?:\d{4}[-−–]){3}\d{3}[\dX]\]?|\S+@\S+|\((?:[^()]{0,3}|Hons|⟦[^⟧]*⟧)\)|\bet al\b\.?/gi,
      " ",
    )
    .replace(/(?=\d)(?<=\p{L}|\p{L}[ .,])(?<!⟦[^⟧]*)\d{1,2}(?:, ?\d{1,2})*(?![\d\p{L}])/gu, "⟦$&⟧");
  const marksLead = /^\s*⟦[^⟧]*[\da-z]/.test(text);
  const names: MarkedName[] = [];
  for (const piece of pieces(text, marksLead)) {
    const [printed, marks, last] = [withoutMarks(piece), marksIn(piece), names.at(-1)];
    const name = readName(printed, marks.length > 0);
    if (name) names.push({ name, marks });
    else if (last) {
      last.marks.push(...marks);
      if (SUFFIX.test(printed)) last.name.suffix = printed;
    }
  }
  return names;
}

/** A line break separates two names where nothing else does. */
function joinLines(lines: readonly MarkedText[]): MarkedText {
  const isMarked = lines.some((line) => /⟦[^⟧]*[\da-zIV]/.test(line));
  return lines.reduce((text, line) => {
    if (/\p{L}-$/u.test(text)) return /^\p{Ll}/u.test(line) ? text.slice(0, -1) + line : text + line;
    const [before, after] = [text.split(SEPARATOR).at(-1)!, line.split(SEPARATOR)[0]!].map((part) =>
      withoutMarks(part).split(" "),
    );
    const bothWhole =
      before!.length > 1 && after!.length > 1 && !INITIALS.test(before!.at(-1)!) && !PARTICLE.test(before!.at(-1)!);
    const isListed = /,/.test(text) && before!.length + after!.length < 5;
    return `${text}${bothWhole && !isMarked && !isListed && !GROUP.test(line) ? "\t" : " "}${line}`;
  });
}

/** A mark ends a name as a comma does. One that follows a comma still belongs to the name before it. */
function pieces(text: MarkedText, marksLead: boolean): MarkedText[] {
  const shielded = text.replace(/⟦[^⟧]*⟧/g, (marks) => marks.replace(/[,;·•|&]/g, " "));
  const parted = marksLead ? shielded.replace(/⟦[^⟧]*⟧(?= ?\p{L})/gu, ",$&") : shielded.replaceAll("⟧", "⟧,");
  return parted.split(SEPARATOR);
}

function readName(printed: string, isMarked: boolean): PersonName | undefined {
  const text = printed
    .replace(/[^\p{L}\p{M}\d .'’‘`´()‐-]/gu, "")
    .trim()
    .replace(HONORIFIC, "");
  if (GROUP.test(text) && text.includes(" "))
    return { family: text.replace(/^(?:[Oo]n behalf of |for )?(?:the )?/, "") };
  // Tight letter spacing loses the spaces in a name.
  const spaced = text.replace(/\([^)]*\)?/g, "").replace(/(\.|^\p{Lu}\p{Ll}{2,}(?=\S+$))(?=\p{Lu}\p{Ll}{2})/gu, "$1 ");
  const words = spaced.split(" ").filter((word) => /\p{L}/u.test(word));
  while (words.length > 2 && (DEGREE.test(words.at(-1)!) || /^[iI]D$/.test(words.at(-1)!))) words.pop();
  const suffix = words.length > 2 && SUFFIX.test(words.at(-1)!) ? words.pop() : undefined;
  if (words.length === 1 && /^[\u3040-\u9fff\uac00-\ud7af]{2,4}$/.test(words[0]!)) return { family: words[0]! };
  if (words.length < 2 || words.length > 7 || !isPersonal(words, isMarked)) return undefined;
  return { ...splitName(words), ...(suffix && { suffix }) };
}

function isPersonal(words: readonly string[], isMarked: boolean): boolean {
  const text = words.join(" ");
  if (words.every((word) => DEGREE.test(word) || INITIALS.test(word)) || /\d|^The \S+$/.test(text)) return false;
  if (countInClasses(text, "institution", "unit", "contact", "history", "serial", "rights") > 0) return false;
  const small = words.filter((word) => /^\p{Ll}{2,}$/u.test(word) && !PARTICLE.test(word));
  if (small.length !== 1) return small.length === 0;
  return countInClasses(small[0]!, "grammar", "verb") === 0 && (isMarked || (words.length > 2 && small[0]!.length < 5));
}

function splitName(words: readonly string[]): PersonName {
  const isUpper = (word: string): boolean => word === word.toUpperCase() && !INITIALS.test(word);
  const parts = (given: readonly string[], family: readonly string[]): PersonName => ({
    given: given.join(" "),
    family: family.join(" ").replace(/\.$/, ""),
  });
  const last = words.at(-1)!;
  const endsInInitials =
    /^(?:\p{Lu}\.?-?){1,2}$|^(?:\p{Lu}\.){3}$/u.test(last) &&
    (last.length === 1 || last.includes(".") || words.every((word) => !isUpper(word)));
  if (endsInInitials && !INITIALS.test(words[0]!)) {
    const start = words.findIndex((word) => INITIALS.test(word));
    return parts(words.slice(start), words.slice(0, start));
  }
  // Some journals print the family name in capitals, whether it comes first or last.
  const capitals = words.filter(isUpper);
  if (capitals.length > 0 && words.some((word) => /\p{Lu}\p{Ll}/u.test(word))) {
    if (isUpper(words[0]!) && !isUpper(last)) return parts(words.slice(capitals.length), capitals);
    if (isUpper(last)) return splitAt(words.findIndex((word, at) => at > 0 && isUpper(word)));
  }
  return splitAt(words.length - 1);

  function splitAt(family: number): PersonName {
    let start = family;
    while (start > 1 && PARTICLE.test(words[start - 1]!)) start--;
    return parts(words.slice(0, start), words.slice(start));
  }
}
