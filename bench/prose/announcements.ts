import { Random } from "../../test/support/sites/random.ts";
import { Invention } from "./invention.ts";
import { ENGLISH } from "./languages.ts";

/** A value as it is printed, with the name of the class and the label that a page may give it. */
interface Field {
  readonly kind: "title" | "speaker" | "affiliation" | "date" | "time" | "place" | "host";
  readonly text: string;
}

type Mark = (path: string, text: string) => string;

const labelled: Mark = (path, text) => `<<Talk:${path}>>${text}<</Talk:${path}>>`;
const unlabelled: Mark = (_, text) => text;
const bare = (text: string): string => text.replace(/<<.*?>>/g, "");

const CLASSES = {
  title: "title|event-title|entry-title|page-title|session-name",
  speaker: "speaker|presenter|event-speaker|author|speaker-name",
  affiliation: "affiliation|org|company",
  date: "date|event-date|when|datetime",
  time: "time|event-time|when",
  place: "location|venue|room|where",
  host: "host|contact",
};

/** An invented page or message, labelled in place. Each number gives another site. */
export function announcement(number: number, sentences: readonly string[]): { name: string; text: string } {
  const random = new Random("announcements", number);
  const site = new Invention(random, sentences);
  if (number % 5 === 0) return { name: `${number}.txt`, text: message(site) };
  const page = number % 10 === 1 ? listPage(site) : number % 20 === 2 ? otherPage(site) : talkPage(site);
  return { name: `${number}.html`, text: page };
}

/** Settles which fields a site prints, in what order and how joined. Returns the maker of one talk's lines. */
function fieldMaker(site: Invention, mark: Mark, inBrief = site.random.chance(0.6)): () => Field[] {
  const { random } = site;
  const has = (chance: number): boolean => random.chance(chance);
  const [hasDate, hasTime, hasEnd, hasPlace, hasWeekday, hasSpeaker] = [0.88, 0.88, 0.55, 0.8, 0.5, 0.93].map(has);
  const affiliation = site.oneOf("|| (*)| (*)|, *| - *| *|line|line");
  const until = site.oneOf(` - |–| – |-| ${site.say("until")} `);
  const quotes = site.oneOf('*|*|*|*|*|*|*|"*"|“*”');
  const zone = site.oneOf("|||||| CET| (EST)| GMT| +0200| (Europe/Oslo)");
  const joiner = site.oneOf(", |, | &#124; | · | — | • ").replace("&#124;", "|");
  const [dateJoiner, and] = [site.oneOf(`, | | ${site.say("at")} | - `), site.oneOf(`, | ${site.say("and")} | & `)];
  const order = random.pick([
    "speaker date time place",
    "date time place speaker",
    "date time speaker place",
    "speaker place date time",
    "speaker time date place",
  ]);
  const [joinsMoment, joinsMore, titlePlace, hasHost] = [has(0.6), inBrief && has(0.45), random.int(0, 5), has(0.2)];
  return () => {
    const [{ weekday, date }, [begin, end]] = [site.day(), site.times()];
    const institution = (): string => mark("Speaker:Affiliation", site.institution());
    const people = random.list(
      1,
      has(0.2) ? 3 : 1,
      () =>
        mark("Speaker:Name", site.person()) +
        (affiliation.includes("*") ? affiliation.replace("*", institution()) : ""),
    );
    const texts: Record<string, string | false | undefined> = {
      speaker: hasSpeaker && people.join(and),
      date: hasDate
        ? (hasWeekday ? `${weekday}${site.oneOf(", | ")}` : "") + mark("Date", date)
        : hasWeekday && weekday,
      time: hasTime && mark("BeginTime", begin) + (hasEnd ? until + mark("EndTime", end) : "") + zone,
      place: hasPlace && mark("Location", site.place()),
    };
    const fields: Field[] = [];
    for (const kind of order.split(" ") as Field["kind"][]) {
      const [text, last] = [texts[kind], fields.at(-1)];
      if (!text) continue;
      const isMoment = kind === "time" && last?.kind === "date" && joinsMoment;
      const joins = isMoment || (joinsMore && last && last.kind !== "affiliation");
      if (joins) fields[fields.length - 1] = { ...last!, text: last!.text + (isMoment ? dateJoiner : joiner) + text };
      else fields.push({ kind, text });
      if (kind === "speaker" && affiliation === "line") fields.push({ kind: "affiliation", text: institution() });
    }
    if (hasHost) fields.push({ kind: "host", text: site.person() });
    const afterSpeaker = fields.findLastIndex(({ kind }) => kind === "speaker" || kind === "affiliation") + 1;
    fields.splice([afterSpeaker, fields.length][titlePlace] ?? 0, 0, {
      kind: "title",
      text: quotes.replace("*", mark("Title", site.title())),
    });
    return fields;
  };
}

/** Settles a site's markup. Returns what writes a talk's fields in it. */
function fieldWriter(site: Invention, hasLabels: boolean, heading: string): (fields: readonly Field[]) => string {
  const { random } = site;
  const [hasClasses, titleIsHeading] = [random.chance(0.5), random.chance(hasLabels ? 0.6 : 0.85)];
  const colon = site.oneOf(":|:|:| :|");
  const [list, row] = random.pick(
    hasLabels
      ? [
          ["table", "<tr><th>L</th><td@>V</td></tr>"],
          ["table", "<tr><td><b>L</b></td><td@>V</td></tr>"],
          ["dl", "<dt>L</dt><dd@>V</dd>"],
          ["div", "<p@><strong>L</strong> V</p>"],
          ["p", "<b>L</b> V<br>"],
          ["ul", "<li@>L V</li>"],
          ["div", "<div><h4>L</h4><div@>V</div></div>"],
        ]
      : [
          ["div", "<p@>V</p>"],
          ["div", "<div@>V</div>"],
          ["ul", "<li@>V</li>"],
          ["p", "<span@>V</span><br>"],
          ["p", "V<br>"],
        ],
  );
  const lead = !hasLabels && random.chance(0.2) ? `${site.say("by")} ` : "";
  const speakerTag = hasLabels ? "" : site.oneOf("|||h2|h3|h4");
  const [nameTag, titleTag, dateTag] = [
    site.oneOf("|a|a|strong|span"),
    site.oneOf("|b|em|strong|a"),
    site.oneOf("|||time|small|b"),
  ];
  const inTag = (tag: string, text: string): string => (tag ? `<${tag}>${text}</${tag}>` : text);
  const classes = Object.entries(CLASSES).map(([kind, names]) => [
    kind,
    hasClasses ? ` class="${site.oneOf(names)}"` : "",
  ]);
  const write = ({ kind, text }: Field): string => {
    const attribute = Object.fromEntries(classes)[kind];
    const value = text.replace(/<<Talk:Speaker:Name>>.*?Name>>/g, (name) => inTag(nameTag, name));
    if (kind === "title" && titleIsHeading) return `</${list}><${heading}${attribute}>${value}</${heading}><${list}>`;
    if (kind === "speaker" && speakerTag)
      return `</${list}><${speakerTag}${attribute}>${lead}${value}</${speakerTag}><${list}>`;
    const styled =
      kind === "title"
        ? inTag(titleTag || (hasLabels ? "" : "b"), value)
        : kind === "date"
          ? inTag(dateTag, value)
          : value;
    const opening = kind === "host" && !hasLabels ? `${site.say("host")}: ` : kind === "speaker" ? lead : "";
    const label = site.say(kind) + (colon || (/V<br>|L V|g> V/.test(row!) ? ":" : ""));
    return row!.replace(/[@LV]/g, (slot) => (slot === "@" ? attribute : slot === "L" ? label : opening + styled));
  };
  return (fields) => `<${list}>${fields.map(write).join("\n")}</${list}>`;
}

function abstractOf(site: Invention, mark: Mark, most = 3): string {
  const [label, paragraphs] = [site.say("abstract"), site.random.list(1, most, () => site.paragraph())];
  const divider = site.oneOf(
    `</p><p>|</p><p>|</p><p>|</p><h3>${site.title()}</h3><p>|</p><ul><li>${site.title()}</li><li>${site.title()}</li></ul><p>`,
  );
  const opening = site.oneOf(`<p>|<p>|<h2>${label}</h2><p>|<h3>${label}</h3><p>|<p><b>${label}:</b> `);
  return `<div class="${site.oneOf("||abstract|description|text")}">${opening}${mark("Abstract", paragraphs.join(divider))}</p></div>`;
}

function talkPage(site: Invention): string {
  const { random } = site;
  const hasLabels = random.chance(0.45);
  const fields = fieldMaker(site, labelled, !hasLabels)();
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
    maybe(0.9, abstractOf(site, labelled)),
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
  return framed(site, bare(fields.find(({ kind }) => kind === "title")!.text), content.join("\n"));
}

function listPage(site: Invention): string {
  const { random } = site;
  const hasLabels = random.chance(0.25);
  const [make, write] = [
    fieldMaker(site, labelled, !hasLabels),
    fieldWriter(site, hasLabels, site.oneOf("h2|h3|h4|strong")),
  ];
  const [holder, hasAbstracts] = [site.oneOf("div|article|li|section"), random.chance(0.5)];
  const talks = random.repeat(
    4,
    9,
    () => `<${holder}>${write(make())}${hasAbstracts ? abstractOf(site, labelled, 1) : ""}</${holder}>`,
  );
  const name = site.site();
  return framed(
    site,
    name,
    `<h1>${name}</h1><p>${site.oneOf(`${site.sentence()}|${site.say("host")} <a>${site.person()}</a>`)}</p>${talks}`,
  );
}

/** A page that announces nothing. */
function otherPage(site: Invention): string {
  const title = site.oneOf(`${site.say("menu")}|${site.person()}|Page not found`);
  const lines = site.random.repeat(
    1,
    5,
    () => `<p>${site.oneOf(`${site.paragraph()}|Price: $12.50|${site.say("posted")} ${site.day().date}`)}</p>`,
  );
  return framed(site, title, `<h1>${title}</h1>${lines}`);
}

function framed(site: Invention, title: string, content: string): string {
  const { random } = site;
  const name = site.site();
  const part = (chance: number, tag: string, inner: string): string =>
    random.chance(chance)
      ? random.pick([
          `<${tag}>${inner}</${tag}>`,
          `<${tag}>${inner}</${tag}>`,
          `<div class="${tag}">${inner}</div>`,
          `<div>${inner}</div>`,
        ])
      : "";
  const other = (): string =>
    `<li><a>${site.title()}</a><br>${site.day().date}${site.oneOf(`|, ${site.person()}|, ${site.times()[0]}`)}</li>`;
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
${part(1, site.oneOf("main|article|section"), content)}
${part(0.3, "aside", `<h3>${site.say("others")}</h3><ul>${random.repeat(1, 4, other)}</ul>`)}
${part(0.7, "footer", `<p>© ${random.int(2005, 2026)} ${site.institution()}</p><p>${site.oneOf(`${site.place()}|${site.name()} ${site.name()}, ${site.name()} ${site.oneOf("Road|Way|Park")}, ${site.name()}|Design by ${site.person()}|${site.say("host")}: ${site.person()}|${site.say("posted")} ${site.day().date}|${site.say("menu")}`)}</p>`)}
</body></html>`;
}

function message(site: Invention): string {
  const { random } = site;
  const form = site.wording === ENGLISH ? site.oneOf("labels|poster|letter") : site.oneOf("labels|poster");
  const fields = fieldMaker(site, labelled, form === "poster")();
  const [title, sender] = [fields.find(({ kind }) => kind === "title")!.text, site.person()];
  const indent = " ".repeat(random.pick([0, 0, 4, 16]));
  const lines = fields.map(({ kind, text }) =>
    form === "labels" || kind === "host" ? `${site.say(kind)}: ${text}` : indent + text,
  );
  const subject = site.oneOf(`${site.site()}|${site.say("event")}: ${title}|${title}|Reminder: ${site.say("event")}`);
  const address = `${sender} <${site.name().toLowerCase()}@example.org>`;
  const blocks = [
    random.chance(0.75) && `From: ${address}\nSent: ${site.day().date} ${site.times()[0]}\nSubject: ${subject}`,
    random.chance(0.5) && site.oneOf(`Dear all,|Hello everyone,|Dear Colleagues,|${site.site()}`),
    form === "letter" ? wrapped(letter(site, title)) : lines.join(site.oneOf("\n|\n|\n\n")),
    random.chance(0.85) &&
      site.oneOf(`|${site.say("abstract")}: |${site.say("abstract")}:\n|${site.say("abstract")}\n\n`) +
        labelled("Abstract", wrapped(site.paragraph())),
    random.chance(0.2) && `Refreshments will be served at ${site.times()[0]}.`,
    random.chance(0.6) &&
      `${site.oneOf("Best wishes,|Regards,|--")}\n${sender}\n${site.oneOf(`|${site.institution()}`)}`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function letter(site: Invention, title: string): string {
  const [{ weekday, date }, [begin, end]] = [site.day(), site.times()];
  const who =
    labelled("Speaker:Name", site.person()) +
    site.oneOf("| (*)| of *| from *").replace("*", labelled("Speaker:Affiliation", site.institution()));
  const from = labelled("BeginTime", begin);
  const day = `on ${site.oneOf(`|${weekday}, |${weekday} `)}${labelled("Date", date)}`;
  const time = site.oneOf(`at ${from}|at ${from}|from ${from} to ${labelled("EndTime", end)}`);
  const when = `${site.oneOf(`${day} ${time}|${time} ${day}`)} in ${site.oneOf("|the ")}${labelled("Location", site.place())}`;
  const named = site.oneOf(`"${title}"|“${title}”`);
  return site.random.pick([
    `${who} will ${site.oneOf("speak on|give a talk entitled|present|talk about|discuss")} ${named} ${when}.`,
    `Our next speaker is ${who}. The talk, ${named}, takes place ${when}. All are welcome.`,
    `Please join us ${when} for a talk by ${who}, titled ${named}.`,
    `We are pleased to welcome ${who}, who will be speaking ${when}. The title is ${named}.`,
  ]);
}

function wrapped(text: string): string {
  let width = 0;
  return text.replace(/(\S+) /g, (_, word: string) => {
    width += bare(word).length + 1;
    if (width < 66) return `${word} `;
    width = 0;
    return `${word}\n`;
  });
}
