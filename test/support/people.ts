import { Random } from "../../training/random.ts";

// Stored rules were learned from these pages, so they never change.
const GIVEN = ["Quillon", "Zephyrine", "Oswick", "Thessaly", "Brannoch", "Ysolde", "Corvane"];
const FAMILY = ["Vantongeren", "Okonkwight", "Drazzlewood", "Pemberlynx", "Szabolcsky"];
const TOPICS = ["glaciers", "marmots", "harpsichords", "lichens"];

/** Matches any identifying word of a person's record. */
export const PERSONAL = new RegExp([...GIVEN, ...FAMILY, ...TOPICS, "hushmoor", "7946 0"].join("|"), "gi");

function person(index: number) {
  const [given, family] = [GIVEN[index % 7], FAMILY[index % 5]];
  const email = `${given}.${family}@hushmoor.example`.toLowerCase();
  return { name: `${given} ${family}`, email, phone: `+44 20 7946 0${100 + 37 * (index % 24)}` };
}

export const STAFF_DESIGNS = {
  first: ({ name, email, phone, about }) => `<h1>${name}</h1><p class=mail>Mail: <b>${email}</b></p>
    <p class=tel>Phone: <i>${phone}</i></p><div class=about>${about}</div>`,
  second: ({ name, email, phone, about }) => `<section><h2>${name}</h2><blockquote>${about}</blockquote></section>
    <dl><dt>Call</dt><dd>${phone}</dd><dt>Write to</dt><dd>${email}</dd></dl>`,
  /** Only other values and the person's name stand beside each value. */
  bare: ({ name, email, phone, about }) => `<div id="${name.replace(" ", "-")}"><p>${name}</p>
    <p>Ask ${name.split(" ")[1]}: ${email} or Dr ${name} ${phone}</p><p>${name.split(" ")[0]} says:</p><p>${about}</p></div>`,
};

export function staffPages(first: number, count: number, design = STAFF_DESIGNS.first) {
  return Array.from({ length: count }, (_, at) => {
    const index = first + at;
    const own = person(index);
    const about = `Has studied ${TOPICS[index % 4]} for ${index + 3} years, and gladly answers any question on them that is put to ${own.name}.`;
    const record = { ...own, about };
    const text = `<title>${own.name} | Staff</title>${design(record)}<footer>Page ${7919 * (index + 3)}</footer>`;
    return { name: `/home/hushmoor/staff/${index}.html`, text, record };
  });
}

/** Messages with no template, which take a tagger. */
export function notices(first: number, count: number) {
  return Array.from({ length: count }, (_, at) => {
    const random = new Random("people", first + at);
    const [speaker, other] = [person(first + at), person(first + at + 3)];
    const sentences = random.shuffle([
      random.pick([
        `${speaker.name} will speak.`,
        `Our guest is ${speaker.name}.`,
        `We welcome ${speaker.name} today.`,
      ]),
      random.pick([`Write to ${other.name} about lunch.`, `${other.name} has the keys.`]),
      random.pick([`Call ${speaker.phone} if late.`, `Questions go to ${speaker.email} please.`]),
      `It is about ${random.pick(TOPICS)} again.`,
    ]);
    return { name: `${first + at}.txt`, text: `${sentences.join(" ")}\n`, record: { speaker: speaker.name } };
  });
}
