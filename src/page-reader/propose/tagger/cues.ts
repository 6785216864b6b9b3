import { headingWords } from "../../../text/headings.ts";
import { once } from "../../../text/patterns.ts";

/** A class of trigger words, in several languages. */
interface Cue {
  readonly name: string;
  /** Such a word is a field's label when it is alone on a line. */
  readonly isLabel: boolean;
}

/** Menus, sidebars and footers, by the name that the features of stored models have for them. */
export const BOILERPLATE = "furniture";

// Stored models depend on these names. A word may be added to a class at any time.
const LABELS = {
  title: `title topic subject theme headline titel thema titre sujet título titulo tema titolo onderwerp tytuł temat
    rubrik тема название`,
  speaker: `speaker speakers who presenter presenters lecturer lecturers panelists panellists author authors byline
    referent referentin referenten vortragender vortragende sprecher sprecherin redner orateur oratrice intervenant
    intervenante intervenants conférencier conférencière ponente ponentes conferenciante expositor orador oradora
    palestrante relatore relatrice relatori spreker sprekers talare prelegent докладчик`,
  affiliation: `affiliation affiliations affil institution organization organisation org company employer
    einrichtung afiliación institución instituição affiliazione`,
  date: "date dates day datum termin fecha data dia día jour giorno дата",
  time: `time times when hour hours start starts begins schedule zeit uhrzeit wann beginn heure horaire quand hora
    horario horário cuándo quando ora orario tijd wanneer tid godzina время`,
  place: `place location venue where loc address ort wo veranstaltungsort lieu où lugar dónde ubicación local onde
    luogo dove sede locatie plaats waar plats miejsce место`,
  abstract: `${headingWords("abstract").join(" ")} description synopsis overview`,
  biography: "bio biography biographical biografie biographie biografía biografia",
  host: `host hosts hosted chair chaired moderator organizer organizers organiser organisers organized organised contact
    sponsor sponsored advisor committee appointment appointments gastgeber einladung kontakt veranstalter organisateur
    organiza organizador contacto coordinator`,
  posting: `posted postedby published updated modified generated sent wrote copyright © deadline cc veröffentlicht
    aktualisiert publié publicado actualizado pubblicato`,
  others: "upcoming related previous past recent other more similar archive weitere prochains autres próximos otros",
};

const WORDS = {
  honorific: "dr prof professor professeur profesor profesora mr mrs ms sir rev doctor dra phd",
  room: `room rm hall auditorium theatre theater lounge building bldg floor wing suite ballroom classroom library stage
    raum saal hörsaal seminarraum gebäude salle amphi amphithéâtre bâtiment sala salón aula auditorio auditório edificio
    zaal sal аудитория зал`,
  online: "online zoom virtual teams webinar hybrid",
  institution: `university univ institute college school laboratory laboratories lab labs inc corp corporation ltd gmbh
    foundation academy universität hochschule institut université universidad universidade università universiteit
    instituto istituto университет институт`,
  unit: "department dept faculty division center centre group fachbereich département departamento dipartimento",
  role: "director president student candidate scientist engineer fellow manager dean assistant associate researcher",
  event: `seminar seminars colloquium colloquia lecture lectures talk talks series workshop conference session keynote
    meeting event events presentation defense kolloquium vortrag séminaire conférence exposé seminario coloquio charla
    seminário palestra lezing семинар`,
  speaks: "speak speaks present presents discuss discusses give gives giving describe speaking presenting spricht",
  named: "titled entitled",
  break: "refreshments coffee tea lunch reception cookies pizza snacks drinks doors kaffee tee café",
  at: "at in um im à en às alle om в",
  by: "by with von mit par avec por con door met",
  of: "of from de del des der di da van",
  and: "and & und et y e och og и",
  article: "the a an die das ein eine le la les un une el los las il het",
  [BOILERPLATE]: "nav navbar navigation menu sidebar aside footer foot breadcrumb breadcrumbs masthead widget cookie",
  site: "site brand logo banner",
  main: "main content article entry post detail details",
};

function entriesOf(classes: Record<string, string>, isLabel: boolean): [string, Cue][] {
  return Object.entries(classes).flatMap(([name, words]) =>
    words.split(/\s+/).map((word): [string, Cue] => [word, { name, isLabel }]),
  );
}

const cues = once(() => new Map([...entriesOf(WORDS, false), ...entriesOf(LABELS, true)]));

/** `word` is in lower case. */
export function cueOf(word: string): Cue | undefined {
  return cues().get(word);
}
