import { type Field, labelled, makersOf, withoutLabels } from "./fields.ts";
import type { SiteGenerator } from "./site-generator.ts";
import { abstractOf } from "./web-pages.ts";

type Part = "date" | "time" | "speaker" | "affiliation" | "title" | "place";
/** The labelled text of each part of an entry. */
type Entry = Partial<Record<Part, string>>;

const ORDERS = `when who title place|when who title place|when who title place|when title who place|when title who place|
when place who title|when place title who|title who when place|who title when place|title when place who|
who when place title|who title place when|title when who place`;
const SEPARATORS = ", |, |: |: | - | – | — |. | | | · |; | / ";

const wrapped = (tag: string, text: string): string => (tag && text ? `<${tag}>${text}</${tag.split(" ")[0]}>` : text);

/** A hand-edited list: the talks of a series by date, or a programme by time. `talks` has the labels of each talk. */
export function talkList(site: SiteGenerator): { introduction: string; sections: string; talks: string[] } {
  const { random } = site;
  const isProgramme = random.chance(0.35);
  const hasDayHeadings = random.chance(isProgramme ? 0.55 : 0.12);
  const makers = makersOf(site);
  const parts = partsOf(site, isProgramme, hasDayHeadings);
  const write = listWriter(site, parts);
  const joined = (fields: readonly Field[], kind: string): string =>
    fields.find((one) => one.kind === kind)?.text ?? "";
  const [untitled, cancelled] = [random.pick([0, 0, 0.1, 0.3, 0.6]), random.pick([0, 0.1, 0.25])];
  const quotes = site.oneOf(`*|*|*|*|*|*|*|"*"|“*”|${site.wording.quotes ?? "*"}`);
  const [links, linkForm] = [
    random.pick([0, 0, 0.4, 0.9]),
    site.oneOf("(<a>*</a>)|[<a>*</a>]|<a>[*]</a>|<a>*</a>|(*)"),
  ];
  const kinds = random.pick([0, 0, 0, 0, 0.3]);
  const talks: string[] = [];
  const entry = (heading: string): Entry => {
    const when = { date: joined(makers.date(), "date"), time: joined(makers.time(), "time") };
    if (random.chance(cancelled + (isProgramme ? 0.1 : 0))) {
      return { ...when, [site.oneOf("title|speaker")]: site.say(isProgramme ? "interval" : "cancelled") };
    }
    const people = makers.speaker();
    const link = random.chance(links) ? random.repeat(1, 2, () => ` ${linkForm.replace("*", site.say("link"))}`) : "";
    const note = site.oneOf(`${site.say("note")}|${site.say("note")}: ${withoutLabels(when.time)}|${site.say("link")}`);
    const kind = random.chance(kinds) ? site.oneOf("Invited Talk: |Keynote: |<b>Tutorial:</b> ") : "";
    const remark = random.chance(0.05)
      ? site.oneOf(`*| (${note})|<br>${note}| <a>https://example.org/${random.hash()}</a>`)
      : "";
    const title = kind + quotes.replace("*", () => labelled("Title", site.title())) + remark + link;
    const made: Entry = {
      ...when,
      date: when.date + (random.chance(0.05) ? ` (${note})` : ""),
      speaker: joined(people, "speaker"),
      affiliation: joined(people, "affiliation"),
      title: random.chance(untitled) ? site.oneOf(`|${site.say("unknown")}|${site.say("unknown")}`) : title,
      place: labelled("Location", site.place()),
    };
    talks.push(heading + parts.map((part) => made[part]).join(""));
    return made;
  };
  const venue = isProgramme && !parts.includes("place") && random.chance(0.3) ? labelled("Location", site.place()) : "";
  const headingTag = site.oneOf("h2|h3|h4|b|p");
  const isGrid = isProgramme && random.chance(0.22);
  // The day of a short meeting may stand at the top of the page. Above several days, a date holds for none.
  const topDay = isProgramme && random.chance(0.55) ? joined(makers.date(), "date") : "";
  const period = isProgramme && !topDay && random.chance(0.6) ? site.period() : "";
  const count = random.int(1, hasDayHeadings && !isProgramme ? 5 : 2);
  const sections = random.repeat(count, count, () => {
    const own = hasDayHeadings && !(topDay && count === 1) ? joined(makers.date(), "date") : "";
    const day = own || (count === 1 ? topDay : "");
    site.startDay(isProgramme);
    const heading = own || site.oneOf(`|${site.say("others")}|${site.caption()} ${random.int(2005, 2026)}`);
    if (isGrid) return wrapped("h2", heading) + grid(site, day, () => joined(makers.time(), "time"), talks);
    const entries = random.list(isProgramme ? 3 : 2, hasDayHeadings && !isProgramme ? 3 : 7, () => entry(day + venue));
    const chair = isProgramme && random.chance(0.3) ? `<p>${site.say("host")}: ${site.person()}</p>` : "";
    return write(wrapped(headingTag, heading) + chair, entries);
  });
  const usual = `${site.day().weekday} ${site.say("at")} ${site.times().join("-")} ${site.say("in")} ${site.place()}.`;
  const organisers = `${site.say("host")}${site.oneOf(": | ")}${random.list(1, 3, () => `<a>${site.person()}</a>`).join(", ")}`;
  const notes = random.some([site.paragraph(), organisers, isProgramme ? "" : `${site.say("event")} ${usual}`], 0, 3);
  const introduction = [topDay, period, venue && `${site.say("place")}: ${venue}`, ...notes]
    .map((note, at) => wrapped(at < 2 ? headingTag : "p", note))
    .join("");
  return { introduction, sections, talks };
}

function partsOf(site: SiteGenerator, isProgramme: boolean, hasDayHeadings: boolean): Part[] {
  const { random } = site;
  const groups: Record<string, (Part | false)[]> = {
    when: [
      !isProgramme && !hasDayHeadings && random.chance(0.93) && "date",
      (isProgramme || random.chance(0.35)) && "time",
    ],
    who: ["speaker", "affiliation"],
    title: [random.chance(0.95) && "title"],
    place: [random.chance(0.25) && "place"],
  };
  const order = site.oneOf(ORDERS).trim().split(" ");
  return order.flatMap((group) => groups[group]!.filter((part) => part !== false));
}

/** Chooses a list's markup: which parts share a line or a cell, and what sets each apart. */
function listWriter(site: SiteGenerator, parts: readonly Part[]): (heading: string, entries: Entry[]) => string {
  const { random } = site;
  const layout = site.oneOf("table|table|table|li|li|p|p|div|div|dl");
  const [sharing, hasLabels] = [layout === "table" ? 0.15 : random.pick([0.1, 0.5, 0.5, 1]), random.chance(0.2)];
  const hasClasses = random.chance(0.25);
  const styles = parts.map((part, at) => ({
    part,
    separator: at > 0 && random.chance(sharing) ? site.oneOf(SEPARATORS) : "",
    sharesCell: at > 0 && random.chance(0.25),
    inline: hasClasses
      ? `span class="${part}"`
      : site.oneOf(part === "title" ? "|||b|i|i|em|a|a" : "||||||b|b|a|i|span"),
    block: site.oneOf(part === "title" ? "p|div|h3|h4" : "p|p|p|div|div|h4"),
    label:
      hasLabels && layout !== "table" && random.chance(0.8)
        ? site.oneOf("*: |<b>*:</b> ").replace("*", site.say(part))
        : "",
  }));
  const abstracts = random.pick([0, 0, 0.7, 1]);
  const refrains = `<a>${site.caption()}</a>|${site.sentence()}|${site.title()}. Please write to ${site.person()}.`;
  const refrain = random.chance(0.15) ? site.oneOf(refrains) : "";
  const linesOf = (entry: Entry): { text: string; style: (typeof styles)[number] }[] => {
    const lines: ReturnType<typeof linesOf> = [];
    for (const style of styles) {
      const [value = "", last] = [entry[style.part], lines.at(-1)];
      if (!value && style.part === "affiliation") continue;
      // Emphasis often ends before a title's links or a speaker's affiliation.
      const [, main, rest] = /^(.*?(?:\/Talk:Title>>["”»」]?|\/Talk:Speaker:Name>>(?!.*Name>>)|$))(.*)$/s.exec(value)!;
      const text = value && style.label + wrapped(random.chance(0.95) ? style.inline : "", main!) + rest;
      if (last && style.separator) last.text += (last.text && text && style.separator) + text;
      else lines.push({ text, style });
    }
    return lines;
  };
  const cellsOf = (entry: Entry, tag: string): string =>
    linesOf(entry)
      .map(({ text, style }) => (style.sharesCell ? "<br>" : `<${tag}>`) + text)
      .join("");
  const write = (entry: Entry): string => {
    const hasAbstract = entry.title?.includes("<<") && random.chance(abstracts);
    const abstract = wrapped("div", refrain) + (hasAbstract ? abstractOf(site, 1) : "");
    const lines = linesOf(entry);
    const [first, ...rest] = lines.map(({ text }) => text);
    if (layout === "table") return `<tr>${cellsOf(entry, "td")}${abstract}</tr>`;
    if (layout === "dl") return `<dt>${first}</dt><dd>${rest.join("<br>")}${abstract}</dd>`;
    if (layout !== "div")
      return (
        wrapped(layout, [first, ...rest].join("<br>") + (layout === "li" ? abstract : "")) +
        (layout === "li" ? "" : abstract)
      );
    return wrapped(holder, lines.map(({ text, style }) => wrapped(style.block, text)).join("") + abstract);
  };
  const holder = site.oneOf("|div|div|article");
  const present = parts.filter((part) => part !== "affiliation");
  const head = random.chance(0.6)
    ? `<tr>${cellsOf(Object.fromEntries(present.map((part) => [part, site.say(part)])), site.oneOf("th|td"))}</tr>`
    : "";
  const headsInRows = random.chance(0.4);
  return (heading, entries) => {
    const list = entries.map(write).join("\n");
    if (layout !== "table") return wrapped("div", heading) + wrapped({ li: "ul", dl: "dl" }[layout] ?? "div", list);
    return headsInRows
      ? `<table><tr><td colspan=4>${heading}</tr>${list}</table>`
      : `${heading}<table>${head}${list}</table>`;
  };
}

/** Parallel sessions, with a column for each room or day, or with rows that share a time. */
function grid(site: SiteGenerator, day: string, time: () => string, talks: string[]): string {
  const { random } = site;
  const isByDay = !day || random.chance(0.3);
  const heads = random.list(2, 3, () =>
    isByDay ? labelled("Date", site.day().date) : labelled("Location", site.place()),
  );
  const [form, isStacked] = [site.oneOf("<a>T</a><br>N|<b>N</b><br>T|T (N)|<p>T</p><p>N</p>"), random.chance(0.25)];
  const rows = random.repeat(2, 4, () => {
    const when = time();
    const cells = heads.map((head) => {
      const cell = form.replace(/[TN]/g, (slot) =>
        slot === "T" ? labelled("Title", site.title()) : labelled("Speaker:Name", site.person()),
      );
      talks.push((isStacked ? "" : head) + day + when + cell);
      return `<td>${cell}`;
    });
    return isStacked
      ? `<tr><td rowspan=${heads.length}>${when}${cells.join("<tr>")}`
      : `<tr><th>${when}${cells.join("")}`;
  });
  return `<table>${isStacked ? "" : `<tr><th><th>${heads.join("<th>")}`}${rows}</table>`;
}
