import { escapeText } from "entities";
import type { Random } from "../../../training/random.ts";
import { date, institution, person, room, title } from "../../../training/words.ts";
import { frame } from "./boilerplate.ts";
import { each, type Page, present, when } from "./site.ts";

const HEADER = '<tr class="head"><th>Date</th><th>Speaker</th><th>Title</th><th>Room</th></tr>';

/** Many talks as striped table rows, among repeated headers, separators and notes. Some cells are empty. */
export function stripedRows(random: Random): Page {
  const talks = random.list(8, 24, () => ({
    date: date(random, "en-US", "medium"),
    speaker: person(random),
    affiliation: random.maybe(institution(random), 0.8),
    title: title(random),
    room: random.maybe(room(random), 0.8),
  }));
  const interruption = (): string =>
    random.pick([
      HEADER,
      '<tr><td colspan="4"><hr></td></tr>',
      '<tr class="odd"><td colspan="4"><i>Reading week: no seminar</i></td></tr>',
    ]);
  const rows = each(talks, (talk, index) => {
    const text = escapeText(talk.title);
    return `${index > 0 && random.chance(0.2) ? interruption() : ""}
<tr class="${index % 2 ? "even" : "odd"}${index === 0 ? " first" : ""}${random.chance(0.1) ? " highlight" : ""}">
  <td nowrap>${talk.date}</td>
  <td>${talk.speaker}${when(talk.affiliation, (name) => `<br><small>${name}</small>`)}</td>
  <td>${random.chance(0.7) ? `<a href="/t/${random.hash()}">${text}</a>` : text}</td>
  <td>${talk.room ?? "&nbsp;"}</td>
</tr>`;
  });
  const organiser = (): string => `<tr class="odd"><td>${person(random)}</td><td>${room(random)}</td></tr>`;
  const content = `<h1>Seminar schedule</h1><table class="list">${HEADER}${rows}</table>
<h2>Organisers</h2><table class="list"><tr class="head"><th>Name</th><th>Office</th></tr>${random.repeat(1, 3, organiser)}</table>`;
  return { html: frame(random, { site: "Tessaly State Statistics" }, content), record: { talk: talks.map(present) } };
}
