import { encodeNonAsciiHTML } from "entities";
import type { Random } from "../../../training/random.ts";
import { clock24, date, oneOf, person, slot } from "../../../training/words.ts";
import { frame } from "./boilerplate.ts";
import { type Page, present, when } from "./site.ts";

const topic = oneOf("Zufällige Graphen|Große Primzahlen|Strömungen|Knoten und Flächen|Maße ohne Dichte|Dünne Gitter");
const angle = oneOf("in der Praxis|für Ungeduldige|– ein Überblick|und ihre Ränder|seit 1900|im Übermaß");
const university = oneOf("Universität Lennstadt|TU Oberwalde|Hochschule Möhrbach|Institut für Küstenkunde, Aversand");
const hall = oneOf("Hörsaal 3|Großer Hörsaal|Raum 2.014|Seminarraum B, Altbau|Aula");
const degree = oneOf("Prof. Dr.|Dr.|PD Dr.|Jun.-Prof. Dr.");

/** A colloquium with umlauts as entities, titles in „quotes“, and date and times in one text. */
export function german(random: Random): Page {
  const [begin, end] = slot(random);
  const speaker = (): string => `${degree(random)} ${person(random)}`;
  const talk = {
    title: `${topic(random)} ${angle(random)}`,
    speaker: speaker(),
    affiliation: university(random),
    date: date(random, "de", random.variant(["long", "medium", "long"] as const)),
    beginTime: clock24(begin, "."),
    endTime: random.optional(clock24(end, ".")),
    location: hall(random),
    host: random.optional(speaker()),
  };
  const text = encodeNonAsciiHTML;
  const other = (): string =>
    `<p class="bodytext"><b>${date(random, "de", "medium")}</b><br />${text(speaker())}: &bdquo;${text(topic(random))}&ldquo;</p>`;
  const content = `<!--TYPO3SEARCH_begin--><div id="c${random.int(100, 9999)}" class="csc-default"><h1>Mathematisches Kolloquium</h1>
<h2>&bdquo;${text(talk.title)}&ldquo;</h2>
<p class="bodytext">${random.pick(["Es spricht", "Es spricht", "Zu Gast ist"])} <b>${text(talk.speaker)}</b> (${text(talk.affiliation)}).</p>
<p class="bodytext"><b>Zeit:</b>&nbsp;${text(talk.date)}, ${talk.beginTime}${when(talk.endTime, (time) => ` bis ${time}`)}&nbsp;Uhr<br />
<b>Ort:</b>&nbsp;${text(talk.location)}${when(talk.host, (name) => `<br />\n<b>Auf Einladung von:</b>&nbsp;${text(name)}`)}</p>
${when(random.maybe(clock24(begin - 30, ".")), (time) => `<p class="bodytext">Tee ab ${time} Uhr im Raum 1.003.</p>`)}
<p class="bodytext">G&auml;ste sind herzlich willkommen.</p></div><!--TYPO3SEARCH_end-->`;
  const sections = ["Startseite", "Studium", "Forschung", "Kolloquium", "Impressum"];
  const after = `<div class="csc-default"><h2>Weitere Vortr&auml;ge</h2>${random.repeat(1, 4, other)}</div>`;
  return {
    html: frame(random, { site: "Fachbereich Mathematik", language: "de", sections, after }, content),
    record: present(talk),
  };
}
