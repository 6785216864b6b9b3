import { fieldMaker, withoutLabels } from "./fields.ts";
import type { SiteGenerator } from "./site-generator.ts";

/** A block of what real pages have beside their subject, with no tag or class that marks it as such. */
export function boilerplate(site: SiteGenerator): string {
  const { random } = site;
  const caption = (): string => site.caption();
  const figure = (): string =>
    site.oneOf(
      `$${random.int(2, 900)}.50|${random.int(1, 5)}.${random.int(0, 5)}0|${random.int(2, 900)},${random.int(100, 999)} ${caption()}|${random.int(1, 9)}/10|${random.int(10, 9999)}${site.oneOf("GB|B01| mm| €")}|${caption()}|${site.day().date}|${site.day().date} ${site.times()[0]}`,
    );
  const link = (): string => `<a>${random.chance(0.2) ? site.person() : caption()}</a>`;
  const headed = (content: string): string =>
    site.oneOf("|<h2>*</h2>|<h3>*</h3>|<p><b>*</b></p>").replace("*", random.chance(0.3) ? site.title() : caption()) +
    content;
  const blocks = [
    (): string => headed(`<ul>${random.repeat(2, 8, () => `<li>${link()}</li>`)}</ul>`),
    (): string =>
      headed(random.repeat(1, 5, () => `<div>${link()}${site.oneOf(`|| (${random.int(1, 99)})|, ${link()}`)}</div>`)),
    (): string =>
      headed(
        `<table>${random.repeat(2, 6, () => `<tr><td>${caption()}${site.oneOf("|:")}</td><td>${figure()}</td></tr>`)}</table>`,
      ),
    (): string =>
      headed(random.repeat(2, 4, () => `<div><h4><a>${site.title()}</a></h4><p>${link()}</p><p>${figure()}</p></div>`)),
    (): string =>
      headed(
        random.repeat(1, 3, () => `<div><b>${site.person()}</b> ${site.day().date}<p>${site.sentence()}</p></div>`),
      ),
    (): string => `<p>${site.say("host")}: ${site.person()}, ${site.place()}</p>`,
  ];
  return `<div>${random.pick(blocks)()}</div>`;
}

/** Teasers of other talks, as in a sidebar. */
export function otherTalks(site: SiteGenerator): string {
  const make = fieldMaker(site, true);
  const joiner = site.oneOf("<br>|<br>|, | – ");
  const teaser = (): string =>
    make()
      .filter(({ kind }) => kind !== "host" && kind !== "affiliation")
      .map(({ kind, text }) => (kind === "title" ? `<a>${withoutLabels(text)}</a>` : withoutLabels(text)))
      .join(joiner);
  const heading = site.random.chance(0.8) ? site.say("others") : site.caption();
  return `<h3>${heading}</h3><ul>${site.random.repeat(1, 4, () => `<li>${teaser()}</li>`)}</ul>`;
}
