import { headingPattern } from "../../text/headings.ts";
import type { FlowLine } from "./flow.ts";
import { HeadingFinder, type SectionHeading } from "./heading-finder.ts";
import type { TextStyle } from "./style.ts";

const CHAPTER = new RegExp(String.raw`^${headingPattern("chapter")} (\d+|[IVX]+)$`, "i");

export function findHeadings(flow: readonly FlowLine[], style: TextStyle): SectionHeading[] {
  const finder = new HeadingFinder(flow, style);
  const headings: SectionHeading[] = [];
  for (let at = 0, free = 0; at < flow.length; at++) {
    const heading = finder.headingAt(at, at === free);
    if (!heading) continue;
    const above = headings.at(-1);
    const chapter = above?.at === at - 1 && !heading.runIn ? CHAPTER.exec(above.title) : null;
    if (chapter) headings[headings.length - 1] = underNumber(heading, above!, chapter[1]!);
    else headings.push(heading);
    at += heading.parts.length - 1;
    if (!heading.runIn) free = at + 1;
  }
  return headings;
}

/** "Chapter 2" stands on a line of its own, above the title. */
function underNumber(heading: SectionHeading, { at, parts, title }: SectionHeading, label: string): SectionHeading {
  return { ...heading, at, parts: [...parts, ...heading.parts], label, labelLength: title.length + 1 };
}
