import { anyOf, anyWord, DASH, LETTERS, WORD_END, WORD_START } from "./patterns.ts";

// Capitals matter in all of these.

/** Any of the words, as given or in capitals. */
function givenOrUpper(words: string): string {
  return anyWord(`${words} ${words.toUpperCase()}`);
}

/** Any of the capitalised words, as given, in capitals or in small letters. */
function inAnyCase(words: string): string {
  return givenOrUpper(`${words} ${words.toLowerCase()}`);
}

// Unicode's classes of letters would take three times as long to compile.
const CAPITAL = "[A-ZÀ-ÖØ-ÞĀĂĄĆČĎĐĒĖĘĚĞĢĪİĶĽŁŃŇŌŐŘŚŞŠŢŤŪŰŹŻŽȘȚΆ-ΫЀ-Я]";
const LETTER = `[${LETTERS}Ḁ-ỿ\\u0300-\\u036f]`;
const CAPITALISED = `${CAPITAL}${LETTER}{0,30}(?:[-'’]${LETTER}{1,30}){0,3}(?!${LETTER})`;

const PARTICLES = "van von der den de del della di da das dos du la las le los ten ter te af zu al el bin ibn ben y";

export function personPattern(): string {
  const rank = givenOrUpper("Assistant Associate Asst Assoc Adjunct Emeritus Visiting");
  const honorific = givenOrUpper(
    "Professor Profesor Profesora Professeur Prof Profa Doctor Dr Dra Mr Mrs Ms Mx Miss Sir Dame Rev Sra Mme Herr Frau Ing PD",
  );
  const title = `(?:${rank}\\.? )?${honorific}(?:\\.-Ing)?(?:\\. ?| )(?:(?:rer|nat|med|phil|habil)\\. ){0,3}`;
  const other = givenOrUpper(`University Universität Universidad Université Institute Department Dept College School
    Center Centre Laboratory Inc Ltd Room Seminar Speaker Jr Title Abstract The And Of From At In On With
    Monday Tuesday Wednesday Thursday Friday Saturday Sunday`);
  const word = `(?!${other}${WORD_END})(?=${CAPITAL}['’]?${LETTER})${CAPITALISED}`;
  const initial = `${CAPITAL}(?:\\.-?| (?=${CAPITAL})) ?`;
  const nickname = `["“(]${CAPITALISED}["”)] `;
  const surname = `(?:${anyWord(PARTICLES)} ){0,3}(?:d['’]|[ae]l-)?${word}`;
  const suffix = `(?:,? (?:[JS]r\\.?|III?|IV|Ph\\.? ?D\\.?|PH\\.D\\.|M\\.D\\.|MD)${WORD_END}){0,2}`;
  const given = anyOf(`${surname} `, initial, nickname);
  return `${WORD_START}(?=${CAPITAL})${anyOf(`(?:${title}){1,3}${given}{0,5}`, `${given}{1,5}`)}${surname}${suffix}`;
}

const STATES = `AL AK AZ AR CA CO CT DC DE FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND
  OH OK OR PA PR RI SC SD TN TX UT VT VA WA WV WI WY AB BC MB NB NL NS ON PE QC SK`;

export function placePattern(): string {
  const word = `(?:(?:St|Ft|Mt)\\. )?(?!(?:[AP]M|In|At)${WORD_END})${CAPITALISED}`;
  const code = `(?:[A-Z]{0,3}[-.]?\\d{1,5}(?:[-./]\\d{1,4}){0,2}[A-Za-z]?|[IVX]{1,4}|[A-Z])${WORD_END}(?!:\\d)`;
  const number = `(?: ?${DASH} ?| #| No\\.? ?| )${code}`;
  const room = inAnyCase("Room Rm Hall Auditorium Building Bldg Suite Floor");
  const venue =
    givenOrUpper(`Theatre Theater Amphitheatre Center Centre Library Lounge Wing Ballroom Classroom Lab Tower
    Gallery Campus Concourse Chapel Annex Pavilion Studio Hotel`);
  const foreignRoom = givenOrUpper(`Sala Salle Salón Salon Aula Auditorio Auditório Edificio Amphi Amphithéâtre Bâtiment
    Raum Saal Hörsaal Seminarraum Gebäude Zaal`);
  const link = "(?:(?:de|del|della|des|du|da|do|la|los|las|di) ){0,2}";
  const named = `(?: ${link}${word}){1,4}`;
  const shortRoom = `${CAPITAL}[A-Za-z]?[A-Z]{1,4} (?!(?:19|20)\\d\\d)[A-Z]?(?:\\d{3,4}|\\d\\.\\d\\d)${WORD_END}`;
  const indoors = anyOf(
    `(?:\\d{1,5}[A-Z]? |\\d\\d?(?:st|nd|rd|th) )?(?:${word} ){1,4}${anyOf(room, venue)}${WORD_END}(?:${number})?`,
    `\\d\\d?(?:st|nd|rd|th) ${room}${WORD_END}`,
    `${anyOf(room, venue)}\\.?${number}`,
    `${foreignRoom}${anyOf(`${named}(?:${number})?(?!\\d)`, number)}`,
    shortRoom,
  );
  const way = givenOrUpper("Street Avenue Road Boulevard Drive Lane Way Square Place Court Parkway Highway Plaza");
  const shortWay = givenOrUpper("St Ave Rd Blvd Dr Ln Sq Pl Ct Pkwy Hwy");
  const foreignWay = inAnyCase("Rue Avenue Boulevard Calle Avenida Plaza Paseo Carrer Rua Viale Piazza Corso");
  const houseNumber = `\\d{1,5}[A-Za-z]?${WORD_END}`;
  const street = anyOf(
    `${houseNumber} (?:[NSEW]\\.? )?(?:(?:${word}|\\d{1,3}(?:st|nd|rd|th)) ){1,4}(?:${way}|${shortWay}\\.?)${WORD_END}(?: [NS][EW]${WORD_END})?`,
    `(?:${houseNumber},? )?(?:${foreignWay}|Via)${named}(?:,? ${houseNumber})?`,
    `${CAPITAL}[-${LETTERS}]{1,30} ?(?:[Ss]tra(?:ß|ss)e|[Ss]tr\\.|[Pp]latz|[Ww]eg|[Aa]llee|gasse|straat|laan|gatan|vägen|vej) ${houseNumber}`,
  );
  const town = `${word}(?: ${word}){0,2}, ${anyWord(STATES)}${WORD_END}(?: \\d{5}(?:-\\d{4})?${WORD_END})?`;
  const unit = `${givenOrUpper("Department Dept School Faculty Institute")}\\.? of ${word}(?: (?:and |& )?${word}){0,3}`;
  const part = anyOf(street, town, indoors);
  const more = anyOf(`(?:,? | ${DASH} )${anyOf(part, unit)}`, ` \\(${anyOf(shortRoom, `${room}${number}`)}\\)`);
  return `${WORD_START}(?<!\\d[:.])(?:${unit}, )?${part}${more}{0,4}`;
}
