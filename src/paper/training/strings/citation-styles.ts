// Patterns of references, after the style manuals. `printPattern` explains their notation.

const EDITION = "{note:<2nd|3rd|4th|5th|Revised|Second> <ed|edn|edition>}";
const UNIVERSITY = "{publisher:<University of @|@ University|@ Institute of Technology>}";
const MONTH = "<Jan|February|Mar|April|May|June|Jul|Aug|September|Oct|Nov|December>";
const LINK = "https://example.org/a";

export const ENGLISH_STYLES: readonly string[] = [
  // APA
  "{author} ({date}). {title}. {journal}, {volume}<({issue})|>, Article {pages:<e|>#####}.",
  `{author} ({date}). {title} (${EDITION}). {publisher}.`,
  "{author} ({date}). {title} [{note:<Doctoral dissertation|Master's thesis|Unpublished doctoral " +
    `dissertation>}<, ${UNIVERSITY}]. {note:<ProQuest Dissertations and Theses|@ Repository|@ Research ` +
    `Archive>}|]. ${UNIVERSITY}>.`,
  "{author} ({date}). {title}< ({note:Version <#.#|#>})|> [{note:<Data set|Computer " +
    `software|Video|Preprint|Conference presentation>}]. {publisher}. ${LINK}`,
  `{author} ({date}). {title}. In {editor} (<Ed|Eds>.), {book} (<${EDITION}, |{note:Vol. #}, |>pp. {pages}). ` +
    "{publisher}.",
  "{author} ({date}). {title} ({note:<Report|Working Paper|Technical Report> No. ###}). {publisher}.",
  `{author} ({note:n.d.}). {title}. <{publisher}. |>{note:Retrieved ${MONTH} 1#, 201#, from} ${LINK}`,
  `{author} ({date}). {title}. {note:<R package|Python package|Software> version #.#.#}<,|.> ${LINK}`,
  // MLA and Chicago
  `{author}. {title}. <${EDITION}., |>{publisher:<@ UP|U of @ P>}, {date}.`,
  "{author}. “{title}.” {book}, edited by {editor}, <{publisher}|{publisher:@ UP}>, {date}, pp. {pages}.",
  `{author}, {title}<, ${EDITION}.|> ({place}: {publisher}, {date})<, {pages}|, {pages:###}|>.`,
  "{author}, “{title},” in {book}, ed. {editor} ({place}: {publisher}, {date}), {pages}.",
  `{author}, “{title}” ({note:PhD diss.}, ${UNIVERSITY}, {date})<, {pages:##}|>.`,
  "{author}, ‘{title}’, {journal}, {volume}<.{issue}|/{issue}|> ({date}), <pp. |>{pages}.",
  // Vancouver
  `{author}. {title} [{note:<dissertation|PhD thesis|master's thesis>}]. {place}: ${UNIVERSITY}; {date}.`,
  `{author}. {title} [{note:Internet}]. {place}: {publisher}; {date} [{note:cited 201# ${MONTH} #}]. ` +
    `{note:Available from}: ${LINK}`,
  `{author}. {title}. {journal} [{note:Internet}]. {date} [{note:cited 201# ${MONTH} #}];{volume}({issue}):{pages}.`,
  `{author}. {title}. <${EDITION}. |>{place}: {publisher}; {date}.< {note:### p}.|>`,
  "{author}. {title}. {journal}. <{note:In press}|{note:Forthcoming} {date}|{date}. {note:Epub ahead of print}>.",
  // IEEE and ACM
  "{author}, “{title},” {note:<Ph.D. dissertation|M.S. thesis>}, {publisher:<Dept. Comput. Sci., |Dept. Elect. " +
    "Eng., |><Univ. @|@ Univ>}., {place}, {date}.",
  "{author}, “{title},” {note:<U.S. Patent # ### ###|US Patent #,###,###|European Patent EP#######}, " +
    `{date:${MONTH} 1#, 199#}.`,
  "{author}. {date}. {title}. {journal} {volume}, {issue}, Article {pages:##} ({date}), {note:## pages}.",
  "{author}. {date}. {title}. In {book}< ({note:@})|> ({note:<CHI|KDD|ICSE|WWW> '1#}). {publisher}, {place}, {pages}.",
  // Physics
  "{author}, {journal:<JHEP|JCAP|JINST>} {volume:0#} ({date}) {pages:###}.",
  // Law: the Bluebook and OSCOLA
  "{author}, {title}, {volume} {journal} <{pages:###}, {note:###}|{pages:####}, {note:####}|{pages:##}, " +
    "{note:##-##}|{pages:###}> ({date}).",
  "{author}, {title}, {volume} {journal:@ <L. Rev|L.J|J. Int’l L|J.L. & Econ>}. <{pages:###}, " +
    "{note:###}|{pages:####}, {note:####}|{pages:###}> ({date}).",
  "{title:<@|State|United States> v. @}, {volume:###} {journal:<U.S.|F.2d|F.3d|F. Supp.|N.E.2d>} {pages:###}<, " +
    "{note:###}|> (<{note:9th Cir}. |>{date}).",
  "{author}, ‘{title}’ ({date}) {volume}<({issue})|> <{journal}|{journal:<MLR|LQR|OJLS|ICLQ|CLJ>}> " +
    "{pages:###}<, {note:###}|>.",
  `{author}, {title} (<${EDITION}, |><{publisher}|{publisher:<OUP|CUP|Hart>}> {date})< {pages:##}|>.`,
  "{author}, ‘{title}’ in {editor} (<ed|eds>), {book} ({publisher} {date})< {pages:###}|>.",
  // Harvard and ISO 690
  `{author} ({date}) {title}. <${EDITION}. |[{note:Online}] |>{place}: {publisher}.`,
  "{author}, {date}. {title}. {journal} [{note:online}]. <Vol|vol>. {volume}, no. {issue}, <p|pp>. {pages}.< " +
    "{note:ISSN ####-####}.|>",
  // Chapters, as journals vary them
  "{author}< ({date}).|, {date}.|. {date}.> {title}<. In:|. In|, in> {book}< (ed. {editor})| (<Ed|Eds>.: " +
    "{editor})|, {editor}, <Ed|Eds>.| ({editor}, eds.)><,|.> pp. {pages}. {publisher}, {place}.",
  "{author}< ({date}).|. {date}.> {title}<.|;> <Pages|pp.> {pages} in {editor}<, editors.| (eds.),> {book}. " +
    "{publisher}, {place}.",
  "{author}. <{title}. |>in {book} (<ed.|eds> {editor}) {pages} ({publisher}<, {place}|>, {date}).",
  "{author}. {title}. In: {editor}, <ed|eds|editors>. {book}. {place}: {publisher}<; {date}:|, {date}; |; " +
    "{date}. p. >{pages}.",
  // GB/T 7714
  "{author}. {title}[{note:J}]. {journal}, {date}, {volume}({issue}): {pages}.",
  "{author}. {title}[{note:<M|R|S>}]. {place}: {publisher}, {date}<: {pages}|>.",
  "{author}. {title}[{note:<C|M>}]//<{editor}. |>{book}. <{place}: {publisher}, |>{date}: {pages}.",
  `{author}. {title}[{note:D}]. {place}: ${UNIVERSITY}, {date}.`,
  // GOST, for works in Latin letters
  "{author}. {title} // {journal}. <– |>{date}. <– |>Vol. {volume}<, No. {issue}|, № {issue}|>. <– |>P. {pages}.",
  "{author}. {title} // {book}<. {place}: {publisher},|.> {date}. P. {pages}.",
];

export const EUROPEAN_STYLES: readonly string[] = [
  // ABNT
  "{author}. {title}. {journal}, <{place}, |>v. {volume}, n. {issue}, p. {pages}, {date}.",
  "{author}. {title}. {note:<#|1#>. ed}. {place}: {publisher}, {date}.< {note:### p}.|>",
  "{author}. {title}. {date}. <{note:### f}. |>{note:<Tese (Doutorado|Dissertação (Mestrado> em " +
    "<Educação|Engenharia|Letras>}) <–|-> {publisher:Universidade <Federal |>de @}, {place}, {date}.",
  "{author}. {title}. In: {editor} (<org|Org|coord>.). {book}. {place}: {publisher}, {date}. p. {pages}.",
  // DIN 1505 and the German schools
  "{author}: {title}. {note:#.<, überarb.|> <Aufl|Auflage>}. {place}< :|:> {publisher}, {date}<. – {note:ISBN " +
    "978-#-###-#####-#}|.>",
  "{author}: {title}<. In|, in>: {journal}<, Jg.|, Bd.|> {volume} ({date}), <H.|Nr.|Heft> {issue}, S. {pages}.",
  "{author} ({date}): {title}<. In|, in>: {editor} (<Hg|Hrsg>.): {book}<.|,> {place}: {publisher}, S. {pages}.",
  "{author}: {title}. {note:<Dissertation|Diss.|Masterarbeit>}, {publisher:<Technische |>Universität @}, {date}.",
  "{author}, {title}, in {book}, <a cura di|hrsg. von|éd. par|ed. por> {editor}, {place}, {publisher}, {date}, " +
    "pp. {pages}.",
  // French, Spanish and Italian
  "{author}, « {title} », {journal}, <vol.|t.> {volume}, <n°|nº|no> <{issue}|{issue:###}>, {date}, p. {pages}.",
  "{author}, « {title} », <dans|in> {editor} (<dir|éd>.), {book}, {place}, {publisher}, {date}, p. {pages}.",
  "{author} ({date})<:|.|,> «{title}», {journal}, vol. {volume}, <núm.|n.º|n.|fasc.> {issue}, pp. {pages}.",
  "{author} ({date}). {title}. En {editor} (<Eds|Coords|Comp>.), {book} (pp. {pages}). {place}: {publisher}.",
  "{author}, {title}, {note:<Thèse de doctorat|Tesis doctoral|Tesi di laurea>}, {publisher:<Université " +
    "de|Universidad de|Università di> @}, {date}.",
];

export const CYRILLIC_STYLES: readonly string[] = [
  "{author}. {title} // {journal}. {date}. <Т. {volume}<,|.> |><№|Вып.> {issue}. С. {pages}.",
  "{author}. {title}< / {note:А. Б. @}| / {note:Е. Н. @, В. Г. @}|> // {journal}. – {date}. – <Т. {volume}, " +
    "|>№ {issue}. – С. {pages}.",
  "{author}. {title}. <— |– |>{place:<М|СПб|Л|К>}.< :|:> {publisher}, {date}. <— |– |>{note:### с}.",
  "{author}. {title} // {book}< / под ред. {editor}|>. {place}: {publisher}, {date}. С. {pages}.",
  "{author}. {title}: {note:<автореф. |>дис. ... канд. <техн|филол|мед>. наук}. {place}, {date}. {note:### с}.",
];
