import type { PaperDate } from "../../scholarly/record.ts";
import { type CalendarDate, type DateOrder, readDate } from "../../text/dates.ts";
import { TEXT_KINDS } from "../../text/kinds.ts";
import { matchesIn } from "../../text/patterns.ts";
import type { ZoneContext } from "../zones/context.ts";
import type { Found, FrontMatter } from "./front-matter.ts";
import type { Imprint } from "./imprint.ts";

type Stage = "received" | "revised" | "accepted" | "published";
export type History = Partial<Record<Stage, Found<PaperDate>>>;

/** The first that fits the words before a date names its stage. */
const STAGES: readonly [Stage | undefined, RegExp][] = [
  [
    undefined,
    /download|accessed|updated|returned for|manuscript (?:posted )?online|date of current|reviewed|decision/i,
  ],
  ["revised", /revis|final form|resubmi|re-presentad/i],
  ["accepted", /accept|approved|aprovad|aprobad|aceptad|aceit|angenommen/i],
  ["received", /receiv|submi|recebid|recibid|reçu|eingegangen/i],
  ["published", /publi|online|epub/i],
];
const MENTIONS_STAGE = /receiv|accept|publi|submit|recebid|recibid|online/i;
const REACH = 60;

export function readHistory(front: FrontMatter): History {
  const found: { stage: Stage; text: string; readings: CalendarDate[]; context: ZoneContext }[] = [];
  for (const context of front.all.filter(mayHoldDates)) {
    const { previous, stats } = context;
    const heading =
      previous?.stats.cue === "dates" && previous.stats.digits === 0 && !stats.cue ? `${previous.stats.text} ` : "";
    const text = heading + front.text(context);
    if (!MENTIONS_STAGE.test(text) && stats.cue !== "dates") continue;
    let end = 0;
    for (const match of matchesIn(text, TEXT_KINDS.DATE!())) {
      const words = text.slice(Math.max(end, match.index - REACH), match.index);
      end = match.index + match[0].length;
      const stage = STAGES.find(([, cue]) => cue.test(words.split(/[.;] (?=\p{Lu})/u).at(-1)!))?.[0];
      const readings = readDate(match[0]).filter(({ year }) => year !== undefined);
      if (stage && readings.length > 0) found.push({ stage, text: match[0], readings, context });
    }
  }
  // One date that can be read only one way settles the order of the others.
  const order = found.find(({ readings }) => readings.length === 1 && readings[0]!.order)?.readings[0]?.order;
  const history: History = {};
  for (const { stage, text, readings, context } of found) {
    history[stage] ??= front.found({ text, iso: isoOf(readings, order) }, [context], "dates");
  }
  return history;
}

function mayHoldDates({ zone, stats, pageOffset }: ZoneContext): boolean {
  if (stats.cue === "dates" || zone.label === "dates") return stats.totalWords < 80;
  return (
    pageOffset === 0 &&
    zone.label !== "abstract" &&
    (zone.category !== "body" || stats.firstLine.size < 9) &&
    zone.category !== "references"
  );
}

export function isoOf(readings: readonly CalendarDate[], order: DateOrder | undefined): string | undefined {
  const fitting = readings.filter((reading) => !order || !reading.order || reading.order === order);
  const forms = new Set(
    fitting.map(({ year, month, day }) =>
      [year, month, day].flatMap((part) => (part ? String(part).padStart(2, "0") : [])).join("-"),
    ),
  );
  return forms.size === 1 ? [...forms][0] : undefined;
}

const YEAR = /(?<![\w./-])(?:19[5-9]|20[0-4])\d(?![\w/-]|\.\d)/;
const COPYRIGHT_YEAR = /(?:©|copyright|\(c\)|^c\b)\D{0,40}((?:19|20)\d\d)\b/i;

/** The year of a paper whose locator has none: from its day of publication, its running heads, or its copyright. */
export function readYear(
  front: FrontMatter,
  history: History,
  imprints: readonly Imprint[],
): Found<string> | undefined {
  const ofDate = (date?: Found<PaperDate>): Found<string> | undefined => {
    const year = date && /(?:19|20)\d\d/.exec(date.value.iso ?? date.value.text)?.[0];
    return year ? { value: year, origin: date.origin } : undefined;
  };
  const among = (read: (imprint: Imprint) => string | undefined): Found<string> | undefined => {
    const imprint = imprints.find((each) => !/download|accessed/i.test(each.text) && read(each));
    return imprint && front.found(read(imprint)!, [imprint.context], "bibInfo");
  };
  return (
    ofDate(history.published) ??
    among(({ text }) => COPYRIGHT_YEAR.exec(text)?.[1]) ??
    among(({ text, weight, context }) =>
      weight > 1 && context.zone.label !== "dates" ? YEAR.exec(text)?.[0] : undefined,
    ) ??
    ofDate(history.accepted) ??
    among(({ text }) => (/^\(?Dated:|^\p{Lu}\p{Ll}+ \d\d?, \d{4}$/u.test(text) ? YEAR.exec(text)?.[0] : undefined))
  );
}
