import { ENGLISH_MONTHS } from "../../text/calendar-names.ts";

/** Classes of words for zone features, in lower case and without punctuation. None names a journal or publisher. */
const WORDS = {
  institution: `university universidad universidade université universität università universiteit universitat
    universitas universiti universitario universitário universitaire univ institute institutes instituto institut
    istituto institution college colegio école ecole escola escuela hospital hospitals hôpital academy academia
    polytechnic politecnico hochschule ministry ministère ministerio foundation fundação fundación fondazione museum
    corporation inc ltd llc gmbh corp company agency council observatory centers cnrs inserm inria`,
  unit: `department departments dept departamento département dipartimento departament faculty faculdade facultad
    faculté fakultät school division laboratory laboratories laboratoire laboratorio laboratório lab labs centre center
    centro zentrum unit unité unidad clinic klinik campus program programa programme graduate chair office branch`,
  country: `usa uk china japan germany france italy spain canada australia india brazil brasil korea netherlands sweden
    switzerland belgium denmark norway finland austria poland portugal greece turkey iran israel egypt mexico méxico
    argentina chile colombia peru russia taiwan singapore malaysia thailand indonesia vietnam pakistan bangladesh
    nigeria kenya ethiopia ghana uganda tanzania africa zealand ireland scotland kingdom states america republic
    arabia hungary romania serbia croatia slovenia slovakia bulgaria ukraine morocco tunisia algeria cameroon iraq
    jordan lebanon emirates qatar nepal lanka philippines kong ecuador cuba españa deutschland italia sudan estonia`,
  month: ENGLISH_MONTHS.filter((name) => name !== "may").join(" "),
  history: "received accepted revised published submitted online resubmitted recebido aprovado recibido aceptado",
  contact: "correspondence corresponding email e-mail tel telephone fax phone addressed contact reprints",
  editor: "editor editors edited reviewed reviewer reviewers handling communicated",
  serial: `journal volume vol issue issn eissn doi pp proceedings conference workshop symposium citation cite arxiv
    preprint transactions press publishing publishers`,
  rights: `copyright © license licence licensee licensed commons attribution unrestricted reproduction rights reserved
    permits permission permitted redistribution`,
  genre: `article articles research review original report case letter letters communication editorial paper commentary
    perspective short brief note protocol opinion viewpoint viewpoints open access essay hypothesis replication series
    regular full mini-review minireview technical feature correction erratum tutorial survey artigo artículo`,
  summary: `background objective objectives aim aims purpose methods results conclusion conclusions findings propose
    study`,
  support: "funding funded grant grants supported competing conflict conflicts interests declare contributed equally",
  float: "figure fig table scheme",
  citing: "al eds ed pubmed crossref",
  grammar: "the of in to a for with on by from",
  verb: "is are was were be been has have had we that this these which it not can",
  and: "and &",
  degree: "md phd msc mph bsc ms ma rn dds mbbs frcp dr prof",
} as const;

export type WordClass = keyof typeof WORDS;
export const WORD_CLASSES = Object.keys(WORDS) as WordClass[];

const CLASS_OF = new Map(
  WORD_CLASSES.flatMap((wordClass, at) => WORDS[wordClass].split(/\s+/).map((word) => [word, at] as const)),
);
const PUNCTUATION = new Uint8Array(128);
for (const mark of "()[]*,.;:'\"") PUNCTUATION[mark.charCodeAt(0)] = 1;

/** The index in `WORD_CLASSES` of a word as printed, or -1. */
export function wordClassIndex(word: string): number {
  let [start, end] = [0, word.length];
  while (start < end && PUNCTUATION[word.charCodeAt(start)]) start++;
  while (start < end && PUNCTUATION[word.charCodeAt(end - 1)]) end--;
  return CLASS_OF.get(word.slice(start, end).toLowerCase()) ?? -1;
}

export function countInClasses(text: string, ...wordClasses: WordClass[]): number {
  let count = 0;
  for (const word of text.split(/[\s,;\d]+|[’']/))
    if (wordClasses.includes(WORD_CLASSES[wordClassIndex(word)]!)) count++;
  return count;
}

export function namesOrganisation(text: string): boolean {
  return countInClasses(text, "institution", "unit") > 0;
}
