import { escapeText } from "entities";
import type { Random } from "../../../training/random.ts";
import { city, person, room, title } from "../../../training/words.ts";
import { frame } from "./boilerplate.ts";
import { each, type Page, present, when } from "./site.ts";

/** A programme three lists deep: sessions, their papers, and the papers' authors. */
export function nestedLists(random: Random): Page {
  const sessions = random.list(2, 5, () => ({
    name: title(random),
    chair: random.maybe(person(random), 0.7),
    paper: random.list(1, 4, () => ({ title: title(random), author: random.list(1, 4, () => person(random)) })),
  }));
  const workshop = `${city(random)} Workshop ${random.int(2011, 2025)}`;
  const paper = ({ title, author }: { title: string; author: string[] }): string =>
    `<li><span>${escapeText(title)}</span>${random.chance(0.15) ? ' <span class="badge">Best paper</span>' : ""}
<ul class="inline">${each(author, (name) => `<li>${random.chance(0.5) ? `<a href="/p/${random.hash()}">${name}</a>` : name}</li>`, "")}</ul></li>`;
  const programme = each(
    sessions,
    (session, index) => `<li><h3>Session ${index + 1}: ${escapeText(session.name)}</h3>
<p>${room(random)}${when(session.chair, (name) => ` / Chair: ${name}`)}</p>
<ul>${each(session.paper, paper)}</ul></li>${random.chance(0.3) ? '<li class="break"><h3>Coffee</h3></li>' : ""}`,
  );
  const content = `<h1>${workshop}</h1><h2>Programme</h2><ul>${programme}</ul>
<h2>Committee</h2><ul class="inline">${random.repeat(3, 6, () => `<li>${person(random)}</li>`)}</ul>`;
  return {
    html: frame(random, { site: "Workshops on Small Systems" }, content),
    record: { workshop, session: sessions.map(present) },
  };
}
