import { headingPattern } from "../../text/headings.ts";
import type { FlowLine } from "./flow.ts";
import type { SectionHeading } from "./heading-finder.ts";
import { isMain, styleOf } from "./levels.ts";
import type { TextStyle } from "./style.ts";

const BACK_MATTER = new RegExp(String.raw`^${headingPattern("backMatter", "declaration")}(?: statement)?\W*$`, "i");
const CLOSING = new RegExp(headingPattern("closingSection"), "i");
const APPENDIX = new RegExp(`^${headingPattern("appendix")}`, "i");

export function isBackMatter(heading: string): boolean {
  return BACK_MATTER.test(heading);
}

/**
 * The headings that structure the paper. Much else is set as a heading is: the labels in boxes, and the names and
 * roles in the declarations at the end. Those stay in their paragraphs.
 */
export function outlineOf(
  headings: readonly SectionHeading[],
  flow: readonly FlowLine[],
  style: TextStyle,
): SectionHeading[] {
  const leadsText = (heading: SectionHeading): boolean => {
    const from = heading.at + heading.parts.length - (heading.runIn ? 1 : 0);
    return flow
      .slice(from, from + 4)
      .some(({ line }) => line.font === style.font && line.size > 0.75 * style.size && line.words.length > 4);
  };
  const mainStyles = new Set(headings.filter(isMain).filter(leadsText).map(styleOf));
  const textStyles = new Set(headings.filter(leadsText).map(styleOf));
  let closing = false;
  let inBack = false;
  return headings.filter((heading) => {
    const { title, label, runIn, at } = heading;
    if (isBackMatter(title)) {
      inBack ||= closing || at > 0.85 * flow.length;
      return true;
    }
    const isMajor = mainStyles.has(styleOf(heading));
    if (APPENDIX.test(title) || (isMain(heading) && leadsText(heading)) || (label && !runIn && leadsText(heading)))
      inBack = false;
    if (isMajor || isMain(heading)) closing = CLOSING.test(title);
    if (inBack) return isMajor && leadsText(heading);
    return textStyles.has(styleOf(heading)) || label?.includes(".");
  });
}
