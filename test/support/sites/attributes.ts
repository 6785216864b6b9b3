import { escapeText } from "entities";
import type { Random } from "../../../training/random.ts";
import { day, paragraph, title } from "../../../training/words.ts";
import { frame } from "./boilerplate.ts";
import { type Page, present, when } from "./site.ts";

/** A podcast whose values are in `href`, `src`, `datetime` and `content`, with links relative in every way. */
export function attributes(random: Random): Page {
  const id = random.hash();
  const url = `https://radio.example.org/season-${random.int(1, 6)}/${id}/index.html`;
  const name = title(random);
  const stamp = (): string => day(random).toISOString().slice(0, 10);
  const [published, duration] = [stamp(), `PT${random.int(12, 58)}M${random.int(1, 59)}S`];
  const cover = random.pick([`/art/${id}.jpg`, `//static.example.org/art/${id}.png`, "cover.jpg"]);
  const audio = `${random.pick(["../../audio/", "/audio/", "https://media.example.org/"])}${id}.mp3?src=web&q=${random.int(1, 3)}`;
  const transcript = random.optional(random.pick(["transcript.pdf", `../texts/${id}.pdf`]));
  const ago = (date: string): string => `<time datetime="${date}">${random.int(2, 11)} months ago</time>`;
  const other = (): string =>
    `<li><img src="/art/${random.hash()}.jpg" alt=""><a href="../${random.hash()}/">${escapeText(title(random))}</a> ${ago(stamp())}</li>`;
  const content = `<article itemscope><img ${random.pick([`class="cover" src="${cover}"`, `src='${cover}' class="cover"`])} alt="">
<h1>${escapeText(name)}</h1><meta itemprop="episodeNumber" content="${random.int(1, 200)}"><meta itemprop="duration" content="${duration}">
<p class="byline">Released ${ago(published)}${when(random.maybe(stamp(), 0.4), (date) => `, edited ${ago(date)}`)}</p>
<p>${paragraph(random)}</p>
<p class="links"><a class="button" href="${escapeText(audio)}">Download</a>
${when(transcript, (href) => `<a class="button" href="${href}">Transcript</a>`)}
<a class="button" href="/share?e=${id}">Share</a></p></article>`;
  const before = `<div class="more"><h2>More episodes</h2><ul>${random.repeat(1, 4, other)}</ul></div>`;
  const resolve = (href: string): string => new URL(href, url).href;
  return {
    url,
    html: frame(random, { site: "Slow Science Radio", heading: name, before }, content),
    record: present({
      title: name,
      published,
      duration,
      cover: resolve(cover),
      audio: resolve(audio),
      transcript: transcript && resolve(transcript),
    }),
  };
}
