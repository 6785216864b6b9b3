import type { Warning } from "../errors.ts";

const CAUSES = {
  "ambiguous-date": "stays untyped, as no page shows whether the day or the month comes first. Learn with more pages",
  "ambiguous-time": "stays untyped, as it may be before or after noon",
  "ambiguous-number": "stays untyped, as no page shows which mark is the decimal one. Learn with more pages",
  "impossible-date": "stays untyped, as the calendar has no such day",
  "wrong-year": "gets no year, as the year given has no such day",
  "unreadable-value": "stays untyped, as it is not one value of the element's type",
  "floating-time": "gets no offset, as it names another time zone or falls in a change of the clocks",
};
type TypingProblem = keyof typeof CAUSES;

const QUOTED_LENGTH = 60;

/** Gathers one warning for each problem of each element, however long the list that it is in. */
export class TypingProblems {
  private readonly seen = new Map<string, { code: TypingProblem; element: string; text?: string; count: number }>();

  add(code: TypingProblem, element: string, text: string | undefined): void {
    const key = `${code} ${element}`;
    const earlier = this.seen.get(key);
    if (earlier) earlier.count++;
    else this.seen.set(key, { code, element, text, count: 1 });
  }

  toWarnings(): Warning[] {
    return [...this.seen.values()].map(({ code, element, text, count }) => {
      const quoted = text && text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
      const subject = `${element}${quoted === undefined ? "" : ` "${quoted}"`}${count > 1 ? ` (and ${count - 1} more)` : ""}`;
      return { code, element, message: `${subject} ${CAUSES[code]}.` };
    });
  }
}
