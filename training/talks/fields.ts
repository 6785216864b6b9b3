import type { SiteGenerator } from "./site-generator.ts";

/** One line of an announcement, named for what it starts with. */
export interface Field {
  readonly kind: "title" | "speaker" | "affiliation" | "date" | "time" | "place" | "host";
  readonly text: string;
}

export const labelled = (path: string, text: string): string => `<<Talk:${path}>>${text}<</Talk:${path}>>`;
export const withoutLabels = (text: string): string => text.replace(/<<.*?>>/g, "");

const ORDERS =
  "speaker date time place|date time place speaker|date time speaker place|speaker place date time|speaker time date place";

/** Chooses which fields a site prints, in what order and how joined. Returns the maker of one talk's lines. */
export function fieldMaker(site: SiteGenerator, inBrief: boolean): () => Field[] {
  const { random } = site;
  const makers = makersOf(site);
  const order = site.oneOf(random.chance(0.15) ? "speaker|speaker date" : ORDERS).split(" ") as (keyof typeof makers)[];
  const quotes = site.oneOf(`*|*|*|*|*|*|*|*|*|"*"|“*”|${site.say("event")}${site.oneOf(": | - | #12: ")}*`);
  const joiner = inBrief && random.chance(0.45) ? random.pick([", ", ", ", " | ", " · ", " — ", " • "]) : "";
  const momentJoiner = random.chance(0.6) ? site.oneOf(`, | | ${site.say("at")} | - `) : joiner;
  const [titlePlace, hasHost] = [random.int(0, 5), random.chance(0.2)];
  const joinerOf = (last: Field | undefined, next: Field): string => {
    if (!last || last.kind === "affiliation" || next.kind === "affiliation") return "";
    return last.kind === "date" && next.kind === "time" ? momentJoiner : joiner;
  };
  return () => {
    const fields: Field[] = [];
    for (const field of order.flatMap((kind) => makers[kind]())) {
      const between = joinerOf(fields.at(-1), field);
      const last = between ? fields.pop() : undefined;
      fields.push(last ? { kind: last.kind, text: last.text + between + field.text } : field);
    }
    if (hasHost) fields.push({ kind: "host", text: site.person() });
    const afterSpeaker = fields.findLastIndex(({ kind }) => kind === "speaker" || kind === "affiliation") + 1;
    const title: Field = { kind: "title", text: quotes.replace("*", () => labelled("Title", site.title())) };
    return fields.toSpliced([afterSpeaker, fields.length][titlePlace] ?? 0, 0, title);
  };
}

export function makersOf(site: SiteGenerator): Record<"speaker" | "date" | "time" | "place", () => Field[]> {
  return { speaker: speakerMaker(site), date: dateMaker(site), time: timeMaker(site), place: placeMaker(site) };
}

function speakerMaker(site: SiteGenerator): () => Field[] {
  if (site.random.chance(0.03)) return () => [];
  const form = site.oneOf("||| (*)| (*)| (*)| (*)|, *|, *| - *| [*]| *|line|line");
  const and = site.oneOf(`, | ${site.say("and")} | & `);
  const institution = (): string => labelled("Speaker:Affiliation", site.institution());
  const person = (): string =>
    labelled("Speaker:Name", site.person()) + form.replace("line", "").replace("*", institution);
  return () => {
    const speaker: Field = {
      kind: "speaker",
      text: site.random.list(1, site.random.chance(0.2) ? 3 : 1, person).join(and),
    };
    return form === "line" ? [speaker, { kind: "affiliation", text: institution() }] : [speaker];
  };
}

function dateMaker(site: SiteGenerator): () => Field[] {
  const form = site.random.chance(0.06) ? site.oneOf("|W") : site.oneOf("D|D|D|W, D|W, D|W D|D (W)");
  return () => {
    const { weekday, date } = site.day();
    const text = form.replace(/[WD]/g, (slot) => (slot === "W" ? weekday : labelled("Date", date)));
    return text ? [{ kind: "date", text }] : [];
  };
}

function timeMaker(site: SiteGenerator): () => Field[] {
  if (site.random.chance(0.12)) return () => [];
  const until = site.random.chance(0.55) && site.oneOf(` - |–| – |-| ${site.say("until")} `);
  const zone = site.oneOf("|||||| CET| (EST)| GMT| +0200| Uhr| (Europe/Oslo)");
  return () => {
    const [begin, end] = site.times();
    return [
      { kind: "time", text: labelled("BeginTime", begin) + (until ? until + labelled("EndTime", end) : "") + zone },
    ];
  };
}

function placeMaker(site: SiteGenerator): () => Field[] {
  return site.random.chance(0.2) ? () => [] : () => [{ kind: "place", text: labelled("Location", site.place()) }];
}
