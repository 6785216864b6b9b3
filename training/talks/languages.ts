/** How announcements are worded in one language. Each entry lists its choices with `|` between them. */
export interface Wording {
  readonly locales: string;
  readonly title: string;
  readonly speaker: string;
  readonly affiliation: string;
  readonly date: string;
  readonly time: string;
  readonly place: string;
  readonly abstract: string;
  readonly host: string;
  readonly posted: string;
  readonly others: string;
  readonly event: string;
  readonly room: string;
  readonly institution: string;
  readonly menu: string;
  readonly small: string;
  readonly by: string;
  readonly and: string;
  readonly at: string;
  readonly in: string;
  readonly until: string;
}

export const ENGLISH: Wording = {
  locales: "en-GB|en-US",
  title: "Title|Topic|Talk title|Title of the talk|Subject",
  speaker: "Speaker|Speakers|Who|Presenter|Presented by|Guest speaker|Lecturer|Speaker(s)",
  affiliation: "Affiliation|Institution|Organisation|Speaker affiliation",
  date: "Date|When|Day|Event date|Date and time",
  time: "Time|When|Start|Hour|Event time",
  place: "Location|Venue|Where|Place|Room",
  abstract: "Abstract|Summary|Description|About this talk|Overview",
  host: "Host|Hosted by|Organiser|Chair|Contact|Organized by",
  posted: "Posted on|Last updated|Published|Last modified|Registration deadline",
  others: "Upcoming talks|Related events|Other seminars|Recent news|Past events|More talks",
  event: "Seminar|Colloquium|Lecture Series|Conference|Workshop|Seminars|Summit|Talks|Days|Forum",
  room: "Room|Hall|Auditorium|Lecture Theatre|Seminar Room|Conference Room|Building|Stage|Ballroom|Studio|Lounge",
  institution:
    "University of *|* University|* Institute of Technology|* College|* Labs|*|* Research|* Inc.|* State University",
  menu: "Home|About|About Us|People|Research|Events|News|Schedule|Speakers|Venue|Contact|Sponsors|Log in|Privacy Policy",
  small: "the|of|and|in|for|with|a|on",
  by: "by|with|Talk by",
  and: "and",
  at: "at",
  in: "in",
  until: "to",
};

export const OTHER_LANGUAGES: readonly Wording[] = [
  {
    locales: "de",
    title: "Titel|Thema",
    speaker: "Referent|Referentin|Vortragender|Sprecher",
    affiliation: "Einrichtung|Institution",
    date: "Datum|Termin|Wann",
    time: "Zeit|Uhrzeit|Beginn",
    place: "Ort|Raum|Wo|Veranstaltungsort",
    abstract: "Zusammenfassung|Kurzfassung|Abstract",
    host: "Gastgeber|Kontakt|Veranstalter",
    posted: "Veröffentlicht am|Zuletzt aktualisiert",
    others: "Weitere Vorträge|Weitere Termine",
    event: "Kolloquium|Seminar|Tagung",
    room: "Raum|Hörsaal|Saal|Seminarraum|Gebäude",
    institution: "Universität *|TU *|Hochschule *|* GmbH",
    menu: "Startseite|Forschung|Lehre|Aktuelles|Kontakt|Impressum|Programm",
    small: "der|die|und|in|von|mit|für",
    by: "von|mit",
    and: "und",
    at: "um",
    in: "im",
    until: "bis",
  },
  {
    locales: "fr",
    title: "Titre|Sujet",
    speaker: "Orateur|Intervenant|Conférencière|Intervenants",
    affiliation: "Affiliation|Institution",
    date: "Date|Quand",
    time: "Heure|Horaire",
    place: "Lieu|Salle|Où",
    abstract: "Résumé|Description",
    host: "Contact|Organisateur",
    posted: "Publié le|Mis à jour le",
    others: "Prochains séminaires|Autres événements",
    event: "Séminaire|Conférence|Journées",
    room: "Salle|Amphi|Amphithéâtre|Bâtiment",
    institution: "Université de *|Institut *|École de *|*",
    menu: "Accueil|Recherche|Équipes|Actualités|Contact|Mentions légales|Programme",
    small: "de|la|les|et|en|pour|des",
    by: "par|avec",
    and: "et",
    at: "à",
    in: "en",
    until: "à",
  },
  {
    locales: "es|pt|it",
    title: "Título|Tema|Titolo",
    speaker: "Ponente|Palestrante|Relatore|Orador",
    affiliation: "Afiliación|Instituição|Affiliazione",
    date: "Fecha|Data|Cuándo",
    time: "Hora|Horário|Ora",
    place: "Lugar|Local|Luogo|Sala",
    abstract: "Resumen|Resumo|Sommario",
    host: "Organiza|Contacto",
    posted: "Publicado el|Pubblicato il|Actualizado",
    others: "Próximos eventos|Otros seminarios",
    event: "Seminario|Coloquio|Jornadas|Palestra",
    room: "Sala|Aula|Auditorio|Salón|Edificio",
    institution: "Universidad de *|Universidade de *|Università di *|Instituto *|*",
    menu: "Inicio|Investigación|Noticias|Contacto|Programa|Quiénes somos|Eventi",
    small: "de|la|el|y|en|con|para|di",
    by: "por|con",
    and: "y",
    at: "a las",
    in: "en",
    until: "a",
  },
];
