import { escapeText } from "entities";
import type { Random } from "../../../training/random.ts";
import { city, date, institution, paragraph, person, series, title } from "../../../training/words.ts";
import { frame, upcomingTalks } from "./boilerplate.ts";
import { type Page, present, when } from "./site.ts";

/** "A (X), B and C (Y, Z)" in one text. An affiliation may be missing, or hold a comma or an "and" of its own. */
export function bracketedAffiliations(random: Random): Page {
  const affiliation = (): string =>
    random.pick([
      institution(random),
      institution(random),
      `${institution(random)}, ${city(random)}`,
      "Museum of Post and Telegraph",
    ]);
  const count = random.variant([3, 1, 2, 4, 1, 2]);
  const unaffiliated = random.variant([1, undefined, undefined, 0, 2, undefined]);
  const speakers = random.list(count, count, (index) => ({
    name: person(random),
    affiliation: index === unaffiliated ? undefined : affiliation(),
  }));
  const record = { title: title(random), date: date(random), speaker: speakers.map(present) };
  const printed = speakers.map((speaker) => speaker.name + when(speaker.affiliation, (text) => ` (${text})`));
  const content = `<h2>${escapeText(record.title)}</h2>
<div class="field"><div class="label">${count > 1 ? "Speakers" : "Speaker"}</div><div class="value">${series(printed)}</div></div>
<div class="field"><div class="label">Date</div><div class="value">${record.date}</div></div>
<div class="field"><div class="label">Organiser</div><div class="value">${person(random)} (${institution(random)})</div></div>
<p>${paragraph(random)}${when(random.maybe(person(random)), (name) => ` Joint work with ${name} (${institution(random)}).`)}</p>`;
  return { html: frame(random, { site: "Kelderby Logic Seminar", after: upcomingTalks(random) }, content), record };
}
