import type { TextLine } from "../../layout/layout.ts";
import type { Passage, Section } from "../../scholarly/record.ts";
import { boxesOf } from "../../scholarly/to-annotation.ts";
import type { Dehyphenator } from "../layout/dehyphenation.ts";
import { withScripts } from "../layout/scripts.ts";
import { type FlowLine, startsParagraph } from "./flow.ts";
import type { SectionHeading } from "./heading-finder.ts";
import { partOf } from "./joined-text.ts";
import { levelsOf } from "./levels.ts";
import type { TextStyle } from "./style.ts";

export interface SectionContext {
  readonly style: TextStyle;
  readonly dehyphenator: Dehyphenator;
  passageOf(lines: TextLine[]): Passage;
}

/** The tree of sections, with the text before the first heading as a section of its own. */
export function sectionsOf(
  flow: readonly FlowLine[],
  headings: readonly SectionHeading[],
  context: SectionContext,
): Section[] {
  const paragraphs = (lines: readonly FlowLine[]): Passage[] =>
    paragraphsOf(lines, context.style).map(context.passageOf);
  const opening = paragraphs(flow.slice(0, headings[0]?.at));
  const roots: Section[] = opening.length ? [{ paragraphs: opening }] : [];
  const open: { level: number; sections: Section[] }[] = [{ level: 0, sections: roots }];
  const levels = levelsOf(headings);
  for (const [index, heading] of headings.entries()) {
    const { at, parts, label, labelLength } = heading;
    const lines = parts.map((words, offset) => partOf(flow[at + offset]!.line, words));
    const text = context.dehyphenator
      .join(lines.map(withScripts))
      .slice(labelLength)
      .replace(/\s*[.:—–]+$/, "");
    const under = textUnder(heading, flow.slice(at + parts.length - 1, headings[index + 1]?.at));
    const sections: Section[] = [];
    while (open.at(-1)!.level >= levels[index]!) open.pop();
    open.at(-1)!.sections.push({
      label,
      heading: text,
      paragraphs: paragraphs(under),
      sections,
      origins: { heading: { boxes: boxesOf(lines) } },
    });
    open.push({ level: levels[index]!, sections });
  }
  return roots;
}

/** The lines start with the heading's last one, which a run-in heading shares with the text. */
function textUnder({ parts }: SectionHeading, [shared, ...lines]: FlowLine[]): FlowLine[] {
  const rest = shared!.line.words.slice(parts.at(-1)!.length);
  if (/^[.:—–]+$/.test(rest[0]?.text ?? "")) rest.shift();
  return rest.length ? [{ ...shared!, line: partOf(shared!.line, rest) }, ...lines] : lines;
}

function paragraphsOf(lines: readonly FlowLine[], style: TextStyle): TextLine[][] {
  const paragraphs: TextLine[][] = [];
  for (const [at, now] of lines.entries()) {
    if (at === 0 || startsParagraph(now, lines[at - 1]!, style)) paragraphs.push([]);
    paragraphs.at(-1)!.push(now.line);
  }
  return paragraphs;
}
