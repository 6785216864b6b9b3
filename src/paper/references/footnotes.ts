import type { Layout, Line, Page } from "../../annotation/layout.ts";
import { commonSize } from "../zones/opening.ts";
import { leadingNumber } from "./numbering.ts";
import { hasYear, likeness } from "./signs.ts";
import type { Entry } from "./split.ts";

const LONGEST_NOTE = 8;

/** The numbered footnotes that cite a work, as papers in law and the humanities have them instead of a list. */
export function citingFootnotes({ pages }: Layout): Entry[] {
  const textSize = commonSize(pages.slice(0, 8));
  return pages.flatMap((page) => footnotesOf(page, textSize)).filter(citesWork);
}

function footnotesOf({ zones, height }: Page, textSize: number): Entry[] {
  const notes: Entry[] = [];
  for (const { lines, furniture, bottom } of zones) {
    if (furniture || bottom < height / 2 || lines[0]!.size > 0.95 * textSize) continue;
    let open: Line[] | undefined;
    for (const line of lines) {
      const [first] = line.words;
      const raised = first!.script === "super" && /^\d{1,3}$/.test(first!.text);
      const number = raised ? { value: Number(first!.text), length: first!.text.length } : leadingNumber(line.text);
      if (number && (raised || !open || number.value === notes.at(-1)!.number!.value + 1)) {
        open = [line];
        notes.push({ lines: open, number });
      } else open?.push(line);
    }
  }
  return notes;
}

function citesWork({ lines }: Entry): boolean {
  const text = lines.map((line) => line.text).join(" ");
  return lines.length <= LONGEST_NOTE && text.length > 35 && hasYear(text) && likeness(lines) >= 0.35;
}
