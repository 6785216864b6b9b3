import type { Random } from "../../../training/random.ts";
import { date, oneOf, person } from "../../../training/words.ts";
import { frame } from "./boilerplate.ts";
import { each, type Page, present, when } from "./site.ts";

const subject = oneOf("L’Été|Les Marées|Le Dernier Phare|Une île|La Clé|Mémoires|Cœurs d’encre|L'Atlas");
const complement = oneOf("des oubliés|sous la pluie|à contre-jour|d’un géomètre|du canal|: récits|sans fenêtres");
const publisher = oneOf("Éditions du Héron|Valdemora|L’Écluse|Presses de la Lenne|Brume & Cie");

/** A library's records as label and value rows, in any order. Three of the rows hold a person, and two a date. */
export function french(random: Random): Page {
  const title = (): string => `${subject(random)} ${complement(random)}`;
  const book = {
    title: title(),
    author: person(random),
    translator: random.optional(person(random), 0.5),
    publisher: publisher(random),
    published: date(random, "fr"),
    pages: random.optional(String(random.int(48, 900)), 0.8),
    price: `${random.int(6, 59)},${random.pick(["00", "50", "90"])} €`,
  };
  const rows = random.shuffle<[string, string | undefined]>([
    ["Auteur", `<a href="/auteur/${random.hash()}">${book.author}</a>`],
    ["Traduction", book.translator],
    ["Préface", random.maybe(person(random), 0.4)],
    ["Éditeur", book.publisher],
    ["Parution", book.published],
    ["Acquisition", random.maybe(date(random, "fr"))],
    ["Description", book.pages && `${book.pages} p. ; ${random.int(17, 30)} cm`],
    ["Prix", book.price.replace(" ", "&nbsp;")],
  ]);
  const content = `<p class="ariane"><a href="/">Accueil</a> &gt; Catalogue &gt; Notice</p><h2>${book.title}</h2>
<table class="notice"><tbody>
${each(rows, ([label, value]) => when(value, (text) => `<tr>\n  <td class="lib">${label}&nbsp;:</td>\n  <td>${text}</td>\n</tr>`))}
</tbody></table>`;
  const other = (): string =>
    `<tr><td><a href="/n/${random.hash()}">${title()}</a></td><td>${person(random)}</td></tr>`;
  const before = `<div class="encart"><h2>Nouveautés</h2><table>${random.repeat(2, 5, other)}</table></div>`;
  const sections = ["Accueil", "Catalogue", "Horaires", "Mon compte"];
  return {
    html: frame(random, { site: "Médiathèque de la Lenne", language: "fr", sections, before }, content),
    record: present(book),
  };
}
