import { escapeText } from "entities";
import type { Random } from "../../../training/random.ts";
import { clock24, date, institution, paragraph, person, room, slot, title } from "../../../training/words.ts";
import { advert, frame, upcomingTalks } from "./boilerplate.ts";
import type { Page } from "./site.ts";

type Talk = Record<"title" | "speaker" | "affiliation" | "date" | "time" | "location" | "abstract", string>;

function archived(random: Random, talk: Talk): string {
  return `<html><head><title>Seminar archive</title></head><body>
<table width="760"><tr><td class="nav"><a href="/">Institute</a><br><a href="/old/">Archive</a>${advert(random)}</td>
<td class="main"><h1>Seminar archive</h1>
<table><tr><th>When</th><td>${talk.date} at ${talk.time}</td></tr><tr><th>Where</th><td>${talk.location}</td></tr>
<tr><th>Who</th><td>${talk.speaker}<br><i>${talk.affiliation}</i></td></tr>
<tr><th>What</th><td><b>${escapeText(talk.title)}</b></td></tr></table>
<blockquote>${talk.abstract}</blockquote>
<p>Next: <a href="${random.hash()}.html">${person(random)}</a>, ${date(random)}</p></td></tr></table></body></html>`;
}

function redesigned(random: Random, talk: Talk): string {
  const content = `<article class="event"><header><h1>${escapeText(talk.title)}</h1>
<p class="event__who"><span>${talk.speaker}</span> <span>${talk.affiliation}</span></p></header>
<section class="event__body"><p>${talk.abstract}</p></section>
<ul class="event__facts"><li><i class="icon icon-pin"></i>${talk.location}</li>
<li><i class="icon icon-calendar"></i>${talk.date}</li><li><i class="icon icon-clock"></i>${talk.time}</li></ul></article>`;
  return frame(random, { site: "Lenn Institute", heading: talk.title, after: upcomingTalks(random) }, content);
}

/** A site halfway through a redesign. The two templates share no markup, and the first two pages show one each. */
export function twoTemplates(random: Random): Page {
  const record = {
    title: title(random),
    speaker: person(random),
    affiliation: institution(random),
    date: date(random),
    time: clock24(slot(random)[0]),
    location: room(random),
    abstract: paragraph(random),
  };
  return { html: random.variant([redesigned, archived])(random, record), record };
}
