import type { SectionHeading } from "./heading-finder.ts";
import { MAIN } from "./heading-text.ts";

/**
 * The depth of each heading, from 1. A number such as `2.1` tells it. Otherwise a style is one level deeper than
 * the heading under which it first appears, unless it is the more prominent of the two.
 */
export function levelsOf(headings: readonly SectionHeading[]): number[] {
  const byStyle = new Map<string, number>();
  for (const heading of headings) {
    const level = numberedLevel(heading) ?? (isMain(heading) ? 1 : undefined);
    if (level && !byStyle.has(styleOf(heading))) byStyle.set(styleOf(heading), level);
  }
  const open: { heading: SectionHeading; level: number }[] = [];
  return headings.map((heading) => {
    const style = styleOf(heading);
    const parent = open.findLast((other) => prominence(other.heading) >= prominence(heading));
    const level = numberedLevel(heading) ?? byStyle.get(style) ?? (parent?.level ?? 0) + 1;
    if (!byStyle.has(style)) byStyle.set(style, level);
    while (open.length && open.at(-1)!.level >= level) open.pop();
    open.push({ heading, level });
    return level;
  });
}

function numberedLevel({ label, runIn }: SectionHeading): number | undefined {
  if (label?.includes(".")) return label.split(".").length;
  return label && !runIn && /^(?:\d+|[IVX]{2,})$/.test(label) ? 1 : undefined;
}

export function isMain({ title, runIn }: SectionHeading): boolean {
  return !runIn && MAIN.test(title);
}

export function styleOf({ font, size, capitals, runIn }: SectionHeading): string {
  return `${font.name} ${Math.round(2 * size)} ${capitals} ${runIn}`;
}

function prominence({ font, size, capitals, runIn }: SectionHeading): number {
  return size + (capitals ? 2 : 0) + (font.bold ? 1 : 0) - (font.italic ? 0.5 : 0) - (runIn ? 5 : 0);
}
