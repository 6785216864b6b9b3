import { boilerplate, otherTalks } from "./boilerplate.ts";
import { fieldWriter } from "./field-markup.ts";
import { type Field, fieldMaker, labelled, withoutLabels } from "./fields.ts";
import type { SiteGenerator } from "./site-generator.ts";

export function abstractOf(site: SiteGenerator, most = 3): string {
  const [label, paragraphs] = [site.say("abstract"), site.random.list(1, most, () => site.paragraph())];
  const divider = site.oneOf(
    `</p><p>|</p><p>|</p><p>|</p><h3>${site.title()}</h3><p>|</p><ul><li>${site.title()}</li><li>${site.title()}</li></ul><p>`,
  );
  const opening = site.oneOf(`<p>|<p>|<h2>${label}</h2><p>|<h3>${label}</h3><p>|<p><b>${label}:</b> `);
  return `<div class="${site.oneOf("||abstract|description|text")}">${opening}${labelled("Abstract", paragraphs.join(divider))}</p></div>`;
}

export function talkPage(site: SiteGenerator): string {
  const { random } = site;
  const hasLabels = random.chance(0.45);
  const fields = fieldMaker(site, !hasLabels)();
  const peopleLast = random.chance(0.12);
  const isPeople = ({ kind, text }: Field): boolean =>
    peopleLast && (kind === "speaker" || kind === "affiliation") && !/Time|Date|Loc/.test(text);
  const write = fieldWriter(site, hasLabels, site.oneOf("h1|h1|h1|h2|h2|h3"));
  const maybe = (chance: number, text: string): string => (random.chance(chance) ? text : "");
  const name = /Speaker:Name>>(.*?)<</.exec(fields.map(({ text }) => text).join())?.[1];
  const content = [
    maybe(
      0.3,
      site.oneOf(
        `<p><a>${site.say("menu")}</a></p>|<span>${site.say("event")}</span>|<h2>${site.site()}</h2>|<p><b>${site.site()}</b></p>`,
      ),
    ),
    write(fields.filter((field) => !isPeople(field))),
    maybe(
      0.3,
      `<p>${site.oneOf(`<a>Add to Calendar</a>|Track: ${site.title()}|Level: Beginner|Duration: 45 minutes|Category: ${site.site()}|Free`)}</p>`,
    ),
    maybe(0.9, abstractOf(site)),
    maybe(
      0.15,
      `<p>${site.oneOf("This is joint work with|Based on a paper by|Please write to")} ${site.person()}.</p>`,
    ),
    maybe(
      0.15,
      `<p>${site.oneOf("Refreshments|Coffee|Tea")} ${site.say("at")} ${site.times()[0]} ${site.say("in")} ${site.place()}.</p>`,
    ),
    write(fields.filter(isPeople)),
    name
      ? maybe(
          0.3,
          `${site.oneOf("<h3>Biography</h3>|<h3>About the speaker</h3>|")}<p>${labelled("Speaker:Name", name)} is a researcher at ${site.institution()}. ${site.sentence()}</p>`,
        )
      : "",
    maybe(
      0.25,
      `<p>${site.say("posted")} ${site.day().date}${maybe(0.4, ` ${site.times()[0]}`)}${maybe(0.4, ` ${site.say("by")} ${site.person()}`)}</p>`,
    ),
  ];
  return framed(site, withoutLabels(fields.find(({ kind }) => kind === "title")!.text), content.join("\n"));
}

/** A news story, or a list of posts, papers or people: titles, names and dates, but no talk. */
export function lookalikePage(site: SiteGenerator): string {
  const { random } = site;
  const by = site.oneOf(`By |By |${site.say("by")} |${site.say("posted")} ${site.say("by")} `);
  const moment = (): string => site.day().date + site.oneOf(`|, ${site.times()[0]}`);
  const headline = site.title();
  if (random.chance(0.65)) {
    const lines = [by + site.person(), moment(), site.oneOf(`|${site.place()}`)];
    const story = random.repeat(1, 4, () => `<p>${site.paragraph()}</p>`);
    const text = `<h1>${headline}</h1><p>${lines.join(site.oneOf("</p><p>|</p><p>| · "))}</p>${story}`;
    return random.chance(0.55) ? `<title>${headline}</title>${text}` : framed(site, headline, text, site.caption());
  }
  const people = (): string => random.list(1, 4, () => site.person()).join(", ");
  const entry = random.pick([
    (): string => `<h3><a>${site.title()}</a></h3><p>${by}${site.person()}, ${moment()}</p><p>${site.sentence()}</p>`,
    (): string =>
      `${people()}. <a>${site.title()}</a>. <i>${site.caption()}</i> ${random.int(1, 90)}, ${random.int(1990, 2026)}.`,
    (): string => `<b>${site.person()}</b> (${site.institution()})`,
    (): string => `${site.day().weekday} ${site.times().join(" – ")}`,
  ]);
  const name = site.caption();
  return framed(site, name, `<h1>${name}</h1><ul>${random.repeat(3, 8, () => `<li>${entry()}</li>`)}</ul>`, name);
}

/** A page that announces nothing. */
export function otherPage(site: SiteGenerator): string {
  const title = site.oneOf(`${site.say("menu")}|${site.person()}|${site.caption()}|${site.title()}|Page not found`);
  const lines = site.random.repeat(
    1,
    5,
    () => `<p>${site.oneOf(`${site.paragraph()}|Price: $12.50|${site.say("posted")} ${site.day().date}`)}</p>`,
  );
  return framed(site, title, `<h1>${title}</h1>${site.random.repeat(0, 9, () => boilerplate(site))}${lines}`);
}

export function framed(site: SiteGenerator, title: string, content: string, name = site.site()): string {
  const { random } = site;
  if (random.chance(0.12)) return `<title>${title}</title>${content}`;
  const part = (chance: number, tag: string, inner: string): string =>
    random.chance(chance)
      ? random.pick([
          `<${tag}>${inner}</${tag}>`,
          `<${tag}>${inner}</${tag}>`,
          `<div class="${tag}">${inner}</div>`,
          `<div>${inner}</div>`,
        ])
      : "";
  const isCluttered = random.chance(0.45);
  const filler = (most: number): string => (isCluttered ? random.repeat(0, most, () => boilerplate(site)) : "");
  const separator = random.pick([" | ", " - ", " – ", ": "]);
  const ownTitle = random.pick([
    title + separator + name,
    title + separator + name,
    title,
    name + separator + title,
    name,
    "",
  ]);
  const brand = site.oneOf("h1|h1|div|p|h2");
  return `<html><head><title>${ownTitle}</title></head><body>
${part(0.8, "header", `<${brand}><a>${name}</a></${brand}>${random.chance(0.3) ? `<p>${site.institution()}</p>` : ""}`)}
${part(0.8, "nav", `<ul>${random.repeat(2, 7, () => `<li><a>${site.say("menu")}</a></li>`)}</ul>`)}
${filler(2)}
${part(0.2, "aside", otherTalks(site))}
${part(1, site.oneOf("main|article|section"), content + filler(1))}
${filler(2)}
${part(0.25, "aside", otherTalks(site))}
${part(0.7, "footer", `<p>© ${random.int(2005, 2026)} ${site.institution()}</p><p>${site.oneOf(`${site.place()}|${site.name()} ${site.name()}, ${site.name()} ${site.oneOf("Road|Way|Park")}, ${site.name()}|Design by ${site.person()}|${site.say("host")}: ${site.person()}|${site.say("posted")} ${site.day().date}|${site.say("menu")}`)}</p>`)}
</body></html>`;
}
