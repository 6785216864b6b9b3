import type { Random } from "../../../training/random.ts";
import { clock12, date, paragraph, person, room, slot, title } from "../../../training/words.ts";
import { frame, upcomingTalks } from "./boilerplate.ts";
import { type Page, present, when } from "./site.ts";

/** Pages typed into a rich-text editor: the labels stay, while bold, colons, spaces and line ends drift. */
export function handEdited(random: Random): Page {
  const talk = {
    title: title(random),
    speaker: person(random),
    date: date(random, random.pick(["en-GB", "en-US"])),
    time: clock12(
      slot(random)[0],
      ...random.pick<[string, string]>([
        ["am", "pm"],
        [" AM", " PM"],
      ]),
    ),
    room: room(random),
    host: random.optional(person(random)),
    abstract: paragraph(random),
  };
  const field = (label: string, value: string): string => {
    const space = random.pick([" ", " ", "&nbsp;", "&nbsp; ", "  "]);
    const text = random.pick([value, value, value, `<span style="font-size: 11pt">${value}</span>`, `${value}&nbsp;`]);
    return random.pick([
      `<strong>${label}:</strong>${space}${text}`,
      `<strong>${label}:${space}</strong>${text}`,
      `<strong>${label}</strong>:${space}${text}`,
      `<b>${label}:</b>${space}${text}`,
      `<b>${label}:${space}${text}</b>`,
      `${label}:${space}${text}`,
    ]);
  };
  const lineEnd = (): string => random.pick(["</p>\n<p>", "</p>\n<p>", "<br />\n", "</p>\n<p>&nbsp;</p>\n<p>"]);
  const line = (label: string, value?: string): string => when(value, (text) => field(label, text) + lineEnd());
  const content = `<h1>Weekly seminar</h1><div class="entry-content">
<p>${when(random.maybe("All welcome!", 0.3), (text) => `<em>${text}</em>${lineEnd()}`)}\
${line("Speaker", talk.speaker)}${line("Title", talk.title)}${line("Date", talk.date)}${line("Time", talk.time)}\
${line("Room", talk.room)}${line("Host", talk.host)}${field("Abstract", talk.abstract)}</p>
${random.pick(["", "<p>&nbsp;</p>", "<p><strong></strong></p>"])}</div>
<p class="meta">Posted on ${date(random)} by ${person(random)}</p>`;
  return {
    html: frame(random, { site: "Fenmoor Ecology Group", after: upcomingTalks(random) }, content),
    record: present(talk),
  };
}
