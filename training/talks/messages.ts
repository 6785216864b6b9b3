import { fieldMaker, labelled, withoutLabels } from "./fields.ts";
import { ENGLISH } from "./languages.ts";
import type { SiteGenerator } from "./site-generator.ts";

export function message(site: SiteGenerator): string {
  const { random } = site;
  const form = site.wording === ENGLISH ? site.oneOf("labels|poster|letter") : site.oneOf("labels|poster");
  const fields = fieldMaker(site, form === "poster")();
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
    random.chance(0.3) &&
      site.oneOf(`--\n${site.sentence()}|To unsubscribe from this list, send a message to owner@example.org.`),
    random.chance(0.6) &&
      `${site.oneOf("Best wishes,|Regards,|--")}\n${sender}\n${site.oneOf(`|${site.institution()}`)}`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function letter(site: SiteGenerator, title: string): string {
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
    width += withoutLabels(word).length + 1;
    if (width < 66) return `${word} `;
    width = 0;
    return `${word}\n`;
  });
}
