import { escapeText } from "entities";
import type { Random } from "../../../training/random.ts";
import { city, date, institution, paragraph, person, sentence, title } from "../../../training/words.ts";
import { frame, upcomingTalks } from "./boilerplate.ts";
import { each, type Page, present, when } from "./site.ts";

/** An abstract of several paragraphs and lists, then perhaps a biography, all siblings in one element. */
export function abstractAndBio(random: Random): Page {
  const prose = (): { text: string; html: string } => {
    const text = paragraph(random);
    return {
      text,
      html: `<p>${text.replace(/ (trials|limits|designs|tools)/, random.pick([" $1", " <em>$1</em>", ' <a href="/x">$1</a>']))}</p>`,
    };
  };
  const points = (): { text: string; html: string } => {
    const items = random.list(2, 3, () => sentence(random));
    return { text: items.join(" "), html: `<ul>${each(items, (item) => `<li>${item}</li>`, "")}</ul>` };
  };
  const count = random.variant([3, 1, 2, 4, 5]);
  const blocks = random.list(count, count, (index) => (index > 0 && random.chance(0.25) ? points() : prose()));
  const speaker = person(random);
  const talk = {
    title: title(random),
    speaker,
    abstract: each(blocks, (block) => block.text, " "),
    bio: random.optional(
      `${speaker} works at ${institution(random)} and has lived in ${city(random)} since ${random.int(1990, 2022)}.`,
      0.7,
    ),
  };
  const content = `<h1>${escapeText(talk.title)}</h1><p class="subtitle">${speaker}</p>
<div class="body"><p><strong>Abstract</strong></p>
${each(blocks, (block) => block.html)}
${when(talk.bio, (text) => `<p><strong>About the speaker</strong></p>\n<p>${text}</p>`)}
<p><a href="/ics/${random.hash()}">Add to calendar</a> (updated ${date(random)})</p></div>`;
  const head = `<meta name="description" content="${talk.abstract.slice(0, 120)}...">`;
  return {
    html: frame(
      random,
      { site: "Nordvale Distinguished Lectures", heading: talk.title, head, after: upcomingTalks(random) },
      content,
    ),
    record: present(talk),
  };
}
