import { escapeText } from "entities";
import type { Random } from "../../../training/random.ts";
import { clock24, day, person, printDate, room, title } from "../../../training/words.ts";
import { frame, upcomingTalks } from "./boilerplate.ts";
import { each, type Page } from "./site.ts";

const DAY_MILLISECONDS = 86_400_000;

/** Talks grouped under day headings. Each talk's date is that of the heading above it, outside its own element. */
export function dayHeadings(random: Random): Page {
  const first = day(random).getTime();
  const days = random.list(2, 4, (offset) => {
    const date = printDate(new Date(first + offset * DAY_MILLISECONDS), "en-GB", "full");
    return random.list(2, 5, (hour) => ({
      date,
      beginTime: clock24((9 + hour) * 60),
      endTime: clock24((9 + hour) * 60 + random.pick([25, 40, 45])),
      title: title(random),
      speaker: person(random),
      location: room(random),
    }));
  });
  const schedule = each(days, (talks) => {
    const slots = each(
      talks,
      (talk) => `<div class="slot"><div class="time">${talk.beginTime}&ndash;${talk.endTime}</div>
<div class="what"><a href="/t/${random.hash()}">${escapeText(talk.title)}</a><br>${talk.speaker} <span class="muted">${talk.location}</span></div></div>`,
    );
    const lunch =
      '<div class="slot pause"><div class="time">14:00&ndash;15:00</div><div class="what">Lunch</div></div>';
    return `<h2 class="day">${talks[0]!.date}</h2>\n${slots}${random.chance(0.5) ? lunch : ""}`;
  });
  return {
    html: frame(
      random,
      { site: "Averil Developer Days", after: upcomingTalks(random) },
      `<h1>Schedule</h1>\n${schedule}`,
    ),
    record: { talk: days.flat() },
  };
}
