import type { Random } from "../../../training/random.ts";
import { paragraph, person, title } from "../../../training/words.ts";
import { each, type Page, present, when } from "./site.ts";

/** Films on one line, with unquoted attributes and no optional tags. The director is often the writer too. */
export function minified(random: Random): Page {
  const director = person(random);
  const film = {
    title: title(random),
    year: String(random.int(1961, 2024)),
    director,
    writer: random.variant([director, person(random), director]),
    minutes: random.optional(String(random.int(62, 190)), 0.8),
    cast: random.list(2, 6, () => ({ actor: person(random), role: person(random).split(" ")[0]! })),
  };
  const link = (text: string): string => `<a href=/n/${random.hash()}>${text}</a>`;
  const other = (): string => `<li>${link(title(random))} <span class=y>(${random.int(1961, 2024)})</span>`;
  const html = `<!doctype html><html lang=en><meta charset=utf-8><title>${film.title} - Reelbase</title>
<link rel=stylesheet href=/a.css><nav><ul><li><a href=/>Reelbase</a><li><a href=/top/>Top 100</a><li><a href=/new/>New</a></ul></nav>
${when(random.maybe(person(random), 0.4), (name) => `<p class=promo>Born today: ${link(name)}`)}
<main><h1>${film.title} <span class=y>(${film.year})</span></h1><p>${paragraph(random)}
<dl><dt>Director<dd>${link(film.director)}<dt>Writer<dd>${link(film.writer)}
${when(film.minutes, (text) => `<dt>Length<dd>${text} min`)}<dt>Votes<dd>${random.int(60, 900)}</dl>
<table class=t><thead><tr><th>Actor<th>Role<tbody>${each(film.cast, ({ actor, role }) => `<tr><td>${link(actor)}<td>${role}`)}</table>
<h2>Crew</h2><table class=t><tr><td>${link(person(random))}<td>Camera<tr><td>${link(person(random))}<td>Music</table></main>
<aside><h2>More like this</h2><ul>${random.repeat(2, 5, other)}</ul></aside><footer><p>Reelbase 2025</footer>`;
  return { html: html.replaceAll("\n", ""), record: present(film) };
}
