import { decodeHTML } from "entities/decode";

const NEEDS_WORK = /[&\u200b]|[^\S ]| {2}/;
const SPACES = /[\s\u200b]+/g;
/** The stretches of a run of text that may print shorter than they are written. */
const SHRINKING = /&#?\w+;?|[\s\u200b]+/g;

/** A run of text as it prints: entities decoded and white space collapsed. */
export function printedForm(written: string, isHtml: boolean): string {
  if (!NEEDS_WORK.test(written)) return written;
  return (isHtml ? decodeHTML(written) : written).replace(SPACES, " ");
}

/** For each offset into the printed form of a run of text, its end included, the offset into what is written. */
export function writtenOffsets(written: string, isHtml: boolean): number[] {
  const offsets: number[] = [];
  let next = 0;
  let afterSpace = false;
  const copyUpTo = (end: number): void => {
    if (next < end) afterSpace = false;
    while (next < end) offsets.push(next++);
  };
  for (const { 0: stretch, index } of written.matchAll(SHRINKING)) {
    copyUpTo(index);
    const printed = printedForm(stretch, isHtml);
    if (printed === stretch && printed !== " ") continue;
    for (let unit = afterSpace && printed[0] === " " ? 1 : 0; unit < printed.length; unit++) {
      offsets.push(unit === 0 ? index : index + stretch.length - printed.length + unit);
    }
    afterSpace = printed.endsWith(" ");
    next = index + stretch.length;
  }
  copyUpTo(written.length + 1);
  return offsets;
}
