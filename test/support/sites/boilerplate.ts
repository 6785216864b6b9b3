import { escapeText } from "entities";
import type { Random } from "../../../training/random.ts";
import { clock12, date, person, price, product, room, slot, title } from "../../../training/words.ts";
import { each } from "./site.ts";

const SECTIONS = ["Home", "About", "News", "Events", "People", "Archive", "Directions", "Contact"];

export function navigation(random: Random, sections = SECTIONS): string {
  const current = random.pick(sections);
  const link = (name: string, at: number): string =>
    `<li${name === current ? ' class="active"' : ""}><a href="/s/${at}">${name}</a></li>`;
  return `<ul class="menu">${each(sections, link, "")}</ul>`;
}

/** An advert, a tracking script with markup in its strings, a dead comment, or nothing. */
export function advert(random: Random): string {
  const offer = escapeText(product(random));
  return random.pick([
    "",
    `<div class="ad" id="ad-${random.hash()}"><p><b>${offer}</b> now <span>${price(random)}</span></p></div>`,
    `<div><a href="/out/${random.hash()}"><img src="/banners/${random.int(1, 40)}.gif" alt="Advert"></a></div>`,
    `<script>if (slots < ${random.int(2, 9)}) show("<h1>${offer}</h1><p>Date: ${date(random)}</p>");</script>`,
    `<!-- <p><b>Speaker:</b> ${person(random)}</p> -->`,
  ]);
}

/** A sidebar whose values look like those of the page's own talk. */
export function upcomingTalks(random: Random): string {
  const talk = (): string =>
    `<li><h3><a href="/t/${random.hash()}">${escapeText(title(random))}</a></h3><p>${person(random)}</p>
<p><span class="date">${date(random)}</span>, ${clock12(slot(random)[0])}, ${room(random)}</p></li>`;
  return `<div class="sidebar"><h2>Upcoming talks</h2><ul>${random.repeat(1, 4, talk)}</ul></div>`;
}

interface Frame {
  site: string;
  heading?: string;
  head?: string;
  language?: string;
  sections?: string[];
  before?: string;
  after?: string;
}

/** What a content management system puts around a page's own content. */
export function frame(random: Random, parts: Frame, content: string): string {
  const { site, heading, head = "", language = "en", sections, before = "", after = "" } = parts;
  return `<!DOCTYPE html>
<html lang="${language}"><head><meta charset="utf-8">
<title>${heading ? `${escapeText(heading)} | ` : ""}${site}</title>
<link rel="stylesheet" href="/site.css?v=${random.hash()}">${head}</head>
<body class="page page-${random.int(100, 9999)}">
<div id="header"><a href="/" class="logo">${site}</a>${navigation(random, sections)}</div>
${advert(random)}
<div class="row">${before}
<div class="col">
${content}
</div>
${after}</div>
${advert(random)}
<div id="footer"><p>&copy; 2025 ${site} &middot; <a href="mailto:web@example.org">web@example.org</a></p>
<p>${date(random, language)}</p></div>
</body></html>
`;
}
