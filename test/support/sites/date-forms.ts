import { escapeText } from "entities";
import type { Random } from "../../../training/random.ts";
import { clock12, clock24, day, person, printDate, room, slot, title } from "../../../training/words.ts";
import { frame, upcomingTalks } from "./boilerplate.ts";
import { type Page, present, when } from "./site.ts";

const ORDINALS: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinal = (day: string): string =>
  day + ORDINALS[new Intl.PluralRules("en", { type: "ordinal" }).select(Number(day))];

const DATE_FORMS: ((date: Date) => string)[] = [
  (date) => printDate(date),
  (date) => printDate(date, "en-US"),
  (date) => printDate(date, "en-US", "medium"),
  (date) => printDate(date).replace(/^\d+/, ordinal),
  (date) => printDate(date).replace(/ \d+$/, ""),
  (date) => date.toISOString().slice(0, 10),
];

const TIME_FORMS: ((minutes: number) => string)[] = [
  (minutes) => clock24(minutes),
  (minutes) => clock12(minutes),
  (minutes) => clock12(minutes, "am", "pm").replace(":00", ""),
  (minutes) => clock12(minutes, " a.m.", " p.m."),
  (minutes) => clock12(minutes, "AM", "PM").replace(":", "."),
];

/** Date, time range and room in one line, in more forms than three examples can show. */
export function dateForms(random: Random): Page {
  const [begin, end] = slot(random);
  const time = random.pick(TIME_FORMS);
  const talk = {
    title: title(random),
    speaker: person(random),
    date: random.pick(DATE_FORMS)(day(random)),
    beginTime: time(begin),
    endTime: random.optional(time(end), 0.75),
    location: room(random),
  };
  const range = talk.beginTime + when(talk.endTime, (text) => random.pick(["-", " - ", "&ndash;", " to "]) + text);
  const content = `<h1>${escapeText(talk.title)}</h1><p class="who">${talk.speaker}</p>
<p class="details">${talk.date}${random.pick([", ", ", ", " at ", " | "])}${range} in ${talk.location}</p>
${random.chance(0.5) ? `<p>Doors open at ${time(begin - 30)}.</p>` : ""}<p>Please register by ${printDate(day(random))}.</p>`;
  return {
    html: frame(
      random,
      { site: "Thornwick Science Society", heading: talk.title, before: upcomingTalks(random) },
      content,
    ),
    record: present(talk),
  };
}
