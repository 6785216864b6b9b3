// Patterns of affiliations in many countries. `printPattern` explains their notation.

const SUBJECT = "<Biologia|Medicina|Enfermagem|Física|Saúde Coletiva|Ciencias|Ingegneria|Ecología>";
const UNIVERSITY = "{institution:<University of @|@ University|@ University of Technology>}";
const UNITS = `<{department}, |>${UNIVERSITY}`;
const EMAIL = "<ada|j.wu|m_ito|office>@<uni-x|mail|med.example>.<edu|org|de|ac.uk>";

export const ADDRESS_STYLES: readonly string[] = [
  // Brazil and Spanish America
  "{institution:Universidade <Federal|Estadual> de @}. {department:<Escola|Faculdade|Instituto> de " +
    `${SUBJECT}}. <{department:<Departamento de|Programa de Pós-Graduação em> ${SUBJECT}}. |>{city:<@|Belo ` +
    "Horizonte|São @>}, {region:<SP|RJ|MG|RS|BA>}, {country:Brasil}",
  `{department:<Instituto|Facultad|Departamento> de ${SUBJECT}}, {institution:Universidad <Nacional |Autónoma ` +
    "|>de @}, <{postCode:#####} |>{city:<@|Ciudad de @|La @|San @>}, " +
    "{country:<México|Mexico|Argentina|Perú|Chile>}",
  // Eastern Europe and Turkey
  `${UNITS}, {city:<St. Petersburg|Nizhny Novgorod|@>}, {postCode:######} {country:Russia}`,
  "<{department:<Кафедра|Факультет|Лаборатория|Отдел> <физики|химии|биологии>}, " +
    "|>{institution:<Томский|Казанский|Киевский> <государственный университет|институт>}, <г. " +
    "|>{city:<Москва|Казань|Томск|Киев>}, {country:<Россия|Украина>}",
  "{department:<Wydział|Katedra|Zakład> <Chemii|Fizyki|Biologii>}, {institution:<Uniwersytet|Politechnika> @}, " +
    "<{street:ul. @ ##}, |>{postCode:##-###} {city}, {country:<Polska|Poland>}",
  "{institution:@ Üniversitesi}, {department:<Tıp|Fen|Eğitim> Fakültesi}, <{department:<Kimya|Fizik> " +
    "<Bölümü|Anabilim Dalı>}, |>{city}, {country:<Türkiye|Turkey>}",
  // Asia and Africa
  `${UNITS}, {street:<#|##|###> <@|Dai @|Nguyen Van @>< Road| Street|>}, {city:<@|@ City>}, {country}`,
  `${UNITS}, {city:<@|@-@>}, {region:@ <State|Province|Region|Prefecture>}, {country}`,
  // The United States, where Georgia is no country
  `${UNITS}, {city}, {region:<Georgia|New Mexico|Washington|New York>}< {postCode:#####}|>, ` +
    "{country:<USA|United States>}",
  // Other separators, and an e-mail address that is no part of it
  `{department}; ${UNIVERSITY}; {city}<;|,> {country}`,
  `{department} <-|–> ${UNIVERSITY} <-|–> {city}<, {country}| ({country})>`,
  `${UNITS}, {city}, {country}<.|;|,> <E-mail: |e-mail: |Email: |Electronic address: |>${EMAIL}`,
];
