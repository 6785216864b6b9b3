import { escapeText } from "entities";
import type { Random } from "../../../training/random.ts";
import { date, paragraph, person, series, title } from "../../../training/words.ts";
import { frame, upcomingTalks } from "./boilerplate.ts";
import { type Page, present, when } from "./site.ts";

/** One to five speakers in one text, as "A, B and C", with a chair who is not one of them. */
export function speakerSeries(random: Random): Page {
  const count = random.variant([3, 1, 2, 4, 5, 1, 2]);
  const panel = {
    title: title(random),
    speaker: random.list(count, count, () => person(random)),
    chair: random.optional(person(random)),
    date: date(random),
  };
  const names =
    count > 2 && random.chance(0.25) ? series(panel.speaker).replace(" and ", ", and ") : series(panel.speaker);
  const content = `<h1>${escapeText(panel.title)}</h1>
<p class="lead">With ${names}${when(panel.chair, (name) => `. Chaired by ${name}`)}.</p>
<p><span class="date">${panel.date}</span> | ${random.pick(["Free", "Members only", "Sold out"])}</p>
<p>${paragraph(random)}</p><p>With thanks to ${series(random.list(1, 3, () => person(random)))}.</p>`;
  const parts = { site: "Stourhaven Ideas Festival", heading: panel.title, before: upcomingTalks(random) };
  return { html: frame(random, parts, content), record: present(panel) };
}
