import { escapeText } from "entities";
import type { Random } from "../../../training/random.ts";
import { date, paragraph, person, title } from "../../../training/words.ts";
import { frame, upcomingTalks } from "./boilerplate.ts";
import { each, type Page, present, when } from "./site.ts";

/** Many talks as `dt` and `dd` pairs, some with a second `dd`, above a list of the same kind that holds no talks. */
export function definitionPairs(random: Random): Page {
  const talks = random.list(5, 14, () => ({
    date: date(random),
    speaker: person(random),
    title: title(random),
    abstract: random.maybe(paragraph(random)),
  }));
  const pairs = each(
    talks,
    (talk) => `<dt><a name="${random.hash()}"></a><b>${talk.date}</b> &mdash; ${talk.speaker}</dt>
<dd><cite>${escapeText(talk.title)}</cite>${when(random.maybe(random.hash(), 0.3), (id) => ` [<a href="${id}.pdf">slides</a>]`)}</dd>
${when(talk.abstract, (text) => `<dd>${text}</dd>`)}`,
  );
  const content = `<h1>Past talks</h1><dl>\n${pairs}</dl>
<h2>Practical matters</h2><dl><dt><b>Convenor</b></dt><dd>${person(random)}</dd><dt><b>Tea</b></dt><dd>Afterwards</dd></dl>`;
  return {
    html: frame(random, { site: "Eastmarch Algebra Circle", after: upcomingTalks(random) }, content),
    record: { talk: talks.map(present) },
  };
}
