import { escapeText } from "entities";
import type { Random } from "../../../training/random.ts";
import { clock12, date, institution, paragraph, person, room, slot, title } from "../../../training/words.ts";
import { advert, frame } from "./boilerplate.ts";
import { each, type Page, present, when } from "./site.ts";

/** Many talks as runs of headings and paragraphs, with no element around a talk and adverts between some. */
export function siblingRuns(random: Random): Page {
  const talks = random.list(4, 11, () => ({
    title: title(random),
    date: date(random, "en-US"),
    time: clock12(slot(random)[0]),
    speaker: person(random),
    affiliation: random.maybe(institution(random), 0.75),
    room: random.maybe(room(random)),
    abstract: random.maybe(paragraph(random), 0.75),
  }));
  const runs = each(
    talks,
    (talk) => `<h3>${escapeText(talk.title)}</h3>
<p>${talk.date}, ${talk.time}<br><strong>${talk.speaker}</strong>${when(talk.affiliation, (name) => `, ${name}`)}</p>
${when(talk.room, (text) => `<p>Venue: ${text}</p>`)}
${when(talk.abstract, (text) => `<p><em>Abstract.</em> ${text}</p>`)}
${random.chance(0.3) ? `<p><a href="/v/${random.hash()}">Video</a></p>` : ""}${random.chance(0.2) ? advert(random) : ""}`,
  );
  const content = `<h1>Talks this term</h1><p>Organised by <strong>${person(random)}</strong>, Wrenfield University</p>
${runs}
<h3>Mailing list</h3><p>Write to the organiser to hear of new talks.</p>`;
  return { html: frame(random, { site: "Wrenfield Set Theory" }, content), record: { talk: talks.map(present) } };
}
