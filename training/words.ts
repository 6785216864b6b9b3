import type { Random } from "./random.ts";

/** A picker of one of the options, which are written with `|` between them. */
export function oneOf(options: string): (random: Random) => string {
  const items = options.split("|");
  return (random) => random.pick(items);
}

const givenName = oneOf(
  "Miriam|Anders|Priya|Lucía|Kenji|Farida|Owen|Dmitri|Noor|Gareth|Amara|Élodie|Samuel|Mei|Rafael|Isobel|Yusuf|" +
    "Beatrix|Chidi|Sigrid|Tomasz|Helena|Idris|Jonah|Anne-Marie|Viktor|Rosalind K.|J. Emeka|Wen|Søren",
);
const familyName = oneOf(
  "Okonedo|Vikholm|Ramanathan|Ferreiro|Morisawa|Benslimane|Tregarth|Halloran|Haddadin|Lindqvist|Nwosu|Marchetti|" +
    "Achterberg|Tanabe|Quintero|Carmody|Karabulut|Olander|Ezenwa|Maalouf|O'Dwyer|van der Meulen|McAllery|Szalai|" +
    "Penhallow-Reyes|Brandvold|Velloso|Whitlock|Grünewald|Xu",
);
const quality = oneOf("Sparse|Robust|Lazy|Approximate|Self-Repairing|Hidden|Tiny|Fair|Random|Reversible|Noisy|3D");
const subject = oneOf(
  "Graphs|Ledgers|Type Systems|Tide Models|Queues|Sensor Networks|Proofs|Indexes|Timetables|Grammars|Maps|Codes",
);
const setting = oneOf(
  "in Practice|at Scale|for Beginners|under Uncertainty|without Clocks|on a Budget|since 1970|in the Wild|from Scratch",
);
const opening = oneOf("We describe|This work revisits|I will survey|Few people trust|We measure|Our group has built");
const ending = oneOf(
  "and compare them with older designs|with examples from 12 field trials|which fail in instructive ways|" +
    "(and their limits)|although the general case is open|using only elementary tools",
);
const material = oneOf("Oak|Copper|Linen|Enamel|Walnut|Slate|Cast-Iron|Bamboo|Wool|Glass");
const article = oneOf("Desk Lamp|Kettle|Stool|Bread Bin|Coat Rack|Planter|Tray|Wall Clock|Bookend|Salt & Pepper Set");

export const city = oneOf("Elmsworth|Stourhaven|Kelderby|Port Averil|Thornwick|East Lenn|Carrowmere|St Orrin");
export const institution = oneOf(
  "University of Carrowmere|Nordvale Institute of Technology|Larkfield Labs|Wrenfield University|Quillon Systems|" +
    "Eastmarch College|NIT|River Lenn Trust|Université de Valdemora|Tessaly State|Fenmoor Field Station",
);

export function person(random: Random): string {
  return `${givenName(random)} ${familyName(random)}`;
}

export function title(random: Random): string {
  const topic = `${quality(random)} ${subject(random)}`;
  return random.pick([
    topic,
    `${topic} ${setting(random)}`,
    `Towards ${topic} ${setting(random)}`,
    `${subject(random)} ${setting(random)}: The Case for ${topic}`,
    `Do We Need ${topic}?`,
    `${topic} & ${subject(random)}`,
    `${subject(random)}, ${subject(random)} and ${topic}`,
  ]);
}

export function sentence(random: Random): string {
  const topic = `${quality(random)} ${subject(random)} ${setting(random)}`.toLowerCase();
  return `${opening(random)} ${topic} ${ending(random)}.`;
}

export function paragraph(random: Random): string {
  return random.list(2, 4, () => sentence(random)).join(" ");
}

export function room(random: Random): string {
  const number = random.int(101, 420);
  return random.pick([
    `Room ${number}`,
    `Harker Hall ${number}`,
    `Pellam B${number}`,
    "Main Auditorium",
    "Turret Room",
  ]);
}

export function product(random: Random): string {
  return `${material(random)} ${article(random)}${random.pick(["", "", ", Large", " (Set of 2)", " No. 7"])}`;
}

export function price(random: Random, least = 5, most = 1400): string {
  return `$${random.int(least, most).toLocaleString("en-US")}.${random.pick(["00", "49", "95", "99"])}`;
}

export function email(random: Random): string {
  return `${familyName(random)
    .toLowerCase()
    .replace(/[^a-z]/g, "")}${random.int(1, 99)}@example.org`;
}

/** "A, B and C" */
export function series(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

export function day(random: Random): Date {
  return new Date(Date.UTC(2024, 0, random.int(1, 730)));
}

export function printDate(date: Date, locale = "en-GB", dateStyle: "full" | "long" | "medium" = "long"): string {
  return date.toLocaleDateString(locale, { dateStyle, timeZone: "UTC" }).replace(/\s/g, " ");
}

export function date(random: Random, locale?: string, style?: "full" | "long" | "medium"): string {
  return printDate(day(random), locale, style);
}

/** A start and an end, in minutes after midnight. */
export function slot(random: Random): [number, number] {
  const start = random.int(18, 36) * 30;
  return [start, start + random.pick([45, 60, 60, 90])];
}

export function clock24(minutes: number, separator = ":"): string {
  return `${Math.floor(minutes / 60)}${separator}${String(minutes % 60).padStart(2, "0")}`;
}

export function clock12(minutes: number, am = " am", pm = " pm"): string {
  return clock24(((minutes - 60) % 720) + 60) + (minutes < 720 ? am : pm);
}
