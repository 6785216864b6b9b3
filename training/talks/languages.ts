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
  /** What a list has in place of a talk or a title, and beside them. */
  readonly interval: string;
  readonly cancelled: string;
  readonly unknown: string;
  readonly link: string;
  readonly note: string;
  readonly quotes?: string;
  /** For another script: what words are made of, and the forms of a name, with `*` for a word and `#` for a letter. */
  readonly syllables?: string;
  readonly person?: string;
  readonly unspaced?: boolean;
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
  interval:
    "Coffee Break|Lunch|Break|Registration|Welcome and Opening Remarks|Closing remarks|Poster Session|Discussion|Conference Dinner|Lunch break (on your own)|Session 2: Applications|Reception",
  cancelled:
    "No seminar|No Seminar (Spring Break)|No talk this week|Cancelled|Thanksgiving|Holiday|No meeting|Organizational meeting|TBA|Fall Break|Reserved|No colloquium - exam week",
  unknown: "TBA|TBD|Title TBA|To be announced|tba|TBC|Title to be confirmed|Coming soon",
  link: "slides|Slides|video|Video|pdf|PDF|abstract|Abstract|recording|notes|paper|arXiv|poster",
  note: "Special time|Note unusual day|online|Joint with the colloquium|Part II|Zoom|postponed|Special Seminar",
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
    interval: "Kaffeepause|Mittagspause|Begrüßung|Pause|Abschlussdiskussion",
    cancelled: "Kein Vortrag|entfällt|Feiertag|Vorbesprechung",
    unknown: "TBA|N.N.|wird noch bekannt gegeben",
    link: "Folien|Video|PDF|Abstract",
    note: "online|Sondertermin",
    quotes: "„*“",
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
    interval: "Pause café|Déjeuner|Accueil des participants|Pause|Clôture",
    cancelled: "Pas de séance|Vacances|Annulé|Relâche",
    unknown: "TBA|À venir|Titre à préciser",
    link: "transparents|vidéo|résumé|slides",
    note: "en ligne|Horaire exceptionnel",
    quotes: "« * »",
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
    interval: "Pausa|Almuerzo|Intervalo|Abertura|Pranzo|Café",
    cancelled: "No hay seminario|Feriado|Cancelado|Annullato",
    unknown: "TBA|Por confirmar|A definir|Da definire",
    link: "slides|vídeo|resumen|resumo|PDF",
    note: "online|Horario especial",
  },
  {
    locales: "ru|uk",
    title: "Тема|Название",
    speaker: "Докладчик|Лектор",
    affiliation: "Организация",
    date: "Дата",
    time: "Время|Начало",
    place: "Место|Аудитория",
    abstract: "Аннотация",
    host: "Руководитель|Председатель",
    posted: "Опубликовано",
    others: "Прошедшие заседания|Архив",
    event: "Семинар|Конференция",
    room: "Аудитория|ауд.|Зал",
    institution: "* университет|Институт *|*",
    menu: "Главная|Новости|Контакты|Программа",
    small: "и|в|на|для|о|с",
    by: "доклад",
    and: "и",
    at: "в",
    in: "в",
    until: "до",
    interval: "Перерыв|Обед|Открытие",
    cancelled: "Заседания не будет|Отменён",
    unknown: "TBA|Тема уточняется",
    link: "слайды|видео",
    note: "онлайн",
    quotes: "«*»",
    syllables: "ка|ло|ми|рен|ту|бар|сел|вин|дор|ов|ев|ина|ски|ный|ция|пре|сто|ра",
    person: "* *|* * *|#.#. *|#. #. *|* #.#.",
  },
  {
    locales: "ja|zh",
    title: "題目|演題|タイトル|题目",
    speaker: "講演者|講師|発表者|报告人",
    affiliation: "所属|单位",
    date: "日時|日付|日期",
    time: "時間|时间",
    place: "場所|会場|地点",
    abstract: "概要|要旨|摘要",
    host: "司会|世話人|主持人",
    posted: "更新日|发布时间",
    others: "過去のセミナー|往期讲座",
    event: "セミナー|研究会|講演会|学术报告",
    room: "会議室|教室|ホール|报告厅",
    institution: "*大学|*研究所|*大学*学部|株式会社*",
    menu: "ホーム|お知らせ|アクセス|首页",
    small: "の|と|における|による|を|的|与",
    by: "講師",
    and: "・",
    at: "",
    in: "於",
    until: "～",
    interval: "休憩|昼食|開会挨拶|茶歇",
    cancelled: "休み|中止",
    unknown: "未定|待定|TBA",
    link: "資料|スライド|視頻",
    note: "オンライン",
    quotes: "「*」",
    syllables: "山|田|中|川|本|理|論|数|解|析|構|造|明|子|和|林|王|文|化|生|高|野|計|算",
    person: "* *|*#|* #",
    unspaced: true,
  },
];
