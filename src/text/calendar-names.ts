import { anyWord, once } from "./patterns.ts";

interface CalendarNames {
  readonly months: string;
  readonly weekdays?: string;
}

/**
 * By language, from January and from Monday, in the grammatical cases that dates use. Commas separate the months or
 * days, and spaces the names of one. `?` marks a doubtful name: one that is also a word, or that means something else
 * in another language. The text kinds do not find those, and stored rules depend on what they find.
 */
const NAMES = {
  // The zone classifiers were trained on these months.
  en: {
    months: `january jan, february feb, march mar, april apr, may, june jun, july jul, august aug, september sep sept,
      october oct, november nov, december dec`,
    weekdays: `monday mon mo?, tuesday tue tues tu?, wednesday wed weds we?, thursday thu thur thurs th?,
      friday fri fr?, saturday sat sa?, sunday sun su?`,
  },
  ca: {
    months: "gener gen, febrer febr, març, abril, maig, juny, juliol, agost, setembre, octubre, novembre, desembre des",
    weekdays: "dilluns, dimarts, dimecres, dijous, divendres, dissabte, diumenge",
  },
  cs: {
    months: `leden ledna, únor února, březen března, duben dubna, květen května, červen června, červenec července,
      srpen srpna, září, říjen října, listopad listopadu, prosinec prosince`,
    weekdays: "pondělí, úterý, středa, čtvrtek, pátek, sobota, neděle",
  },
  da: {
    months: "januar, februar, marts, april, maj, juni, juli, august, september, oktober, november, december",
    weekdays: "mandag, tirsdag, onsdag, torsdag, fredag, lørdag, søndag",
  },
  de: {
    months: `januar jänner jän, februar, märz maerz mär mrz, april, mai, juni, juli, august, september, oktober okt,
      november, dezember dez`,
    weekdays: "montag mo?, dienstag di?, mittwoch mi?, donnerstag do?, freitag fr?, samstag sonnabend sa?, sonntag so?",
  },
  el: {
    months: `ιανουαρίου ιαν?, φεβρουαρίου φεβ?, μαρτίου μαρ?, απριλίου απρ?, μαΐου μαΐ?, ιουνίου ιουν?, ιουλίου ιουλ?,
      αυγούστου αυγ?, σεπτεμβρίου σεπ?, οκτωβρίου οκτ?, νοεμβρίου νοε?, δεκεμβρίου δεκ?`,
    weekdays: "δευτέρα, τρίτη, τετάρτη, πέμπτη, παρασκευή, σάββατο, κυριακή",
  },
  es: {
    months: `enero ene, febrero, marzo, abril abr, mayo, junio, julio, agosto ago, septiembre setiembre, octubre,
      noviembre, diciembre dic`,
    weekdays: "lunes lun, martes, miércoles miercoles mié, jueves jue, viernes vie?, sábado sabado sáb, domingo dom?",
  },
  fi: {
    months: `tammikuuta, helmikuuta, maaliskuuta, huhtikuuta, toukokuuta, kesäkuuta, heinäkuuta, elokuuta, syyskuuta,
      lokakuuta, marraskuuta, joulukuuta`,
    weekdays: "maanantai, tiistai, keskiviikko, torstai, perjantai, lauantai, sunnuntai",
  },
  fr: {
    months: `janvier janv, février fevrier févr fevr fév, mars, avril avr, mai, juin, juillet juil, août aout,
      septembre, octobre, novembre, décembre decembre déc`,
    weekdays: "lundi, mardi, mercredi mer?, jeudi jeu?, vendredi ven?, samedi sam?, dimanche dim?",
  },
  // October is left out: "listopada" is November in Polish.
  hr: {
    months: `siječnja sij?, veljače velj?, ožujka ožu?, travnja tra?, svibnja svi?, lipnja, srpnja, kolovoza kol?,
      rujna ruj?, , studenog studenoga stu?, prosinca pro?`,
  },
  it: {
    months: `gennaio gen, febbraio, marzo, aprile, maggio mag, giugno giu, luglio lug, agosto ago, settembre set,
      ottobre ott, novembre, dicembre dic`,
    weekdays: "lunedì, martedì, mercoledì mer?, giovedì gio?, venerdì ven?, sabato sab?, domenica dom?",
  },
  nl: {
    months: "januari, februari, maart mrt, april, mei, juni, juli, augustus, september, oktober, november, december",
    weekdays: "maandag ma?, dinsdag di?, woensdag wo?, donderdag do?, vrijdag vr?, zaterdag za?, zondag zo?",
  },
  no: {
    months: "januar, februar, mars, april, mai, juni, juli, august, september, oktober, november, desember des",
    weekdays: "mandag, tirsdag, onsdag, torsdag, fredag, lørdag, søndag",
  },
  pl: {
    months: `styczeń stycznia sty, luty lutego lut, marzec marca, kwiecień kwietnia kwi, maj maja, czerwiec czerwca cze,
      lipiec lipca, sierpień sierpnia sie?, wrzesień września wrz, październik października paź, listopad listopada,
      grudzień grudnia gru`,
    weekdays: "poniedziałek, wtorek, środa, czwartek, piątek, sobota, niedziela",
  },
  pt: {
    months: `janeiro, fevereiro fev, março, abril abr, maio, junho, julho, agosto ago, setembro set, outubro out,
      novembro, dezembro dez`,
    weekdays: `segunda-feira seg?, terça-feira terça ter?, quarta-feira qua?, quinta-feira qui?, sexta-feira sex?,
      sábado sáb, domingo dom?`,
  },
  ro: {
    months: `ianuarie ian?, februarie, martie, aprilie, mai, iunie iun?, iulie iul?, august, septembrie, octombrie,
      noiembrie, decembrie`,
    weekdays: "luni, marți, miercuri, joi, vineri, sâmbătă, duminică",
  },
  ru: {
    months: `январь января янв, февраль февраля фев февр, март марта мар, апрель апреля апр, май мая, июнь июня июн,
      июль июля июл, август августа авг, сентябрь сентября сен сент, октябрь октября окт, ноябрь ноября ноя нояб,
      декабрь декабря дек`,
    weekdays: "понедельник, вторник, среда, четверг, пятница, суббота, воскресенье",
  },
  sv: {
    months: "januari, februari, mars, april, maj, juni, juli, augusti, september, oktober, november, december",
    weekdays: "måndag, tisdag, onsdag, torsdag, fredag, lördag, söndag",
  },
  tr: {
    months: `ocak oca?, şubat şub?, mart, nisan nis?, mayıs, haziran haz?, temmuz tem?, ağustos ağu?, eylül eyl?,
      ekim eki?, kasım kas?, aralık ara?`,
    weekdays: "pazartesi, salı, çarşamba, perşembe, cuma, cumartesi, pazar",
  },
  uk: {
    months: `січня січ?, лютого лют?, березня бер?, квітня квіт?, травня трав?, червня черв?, липня лип?, серпня серп?,
      вересня вер?, жовтня жовт?, листопада лист?, грудня груд?`,
    weekdays: "понеділок, вівторок, середа, четвер, , субота, неділя",
  },
} satisfies Record<string, CalendarNames>;

function parse(list = ""): string[][] {
  return list.split(",").map((names) => names.match(/\S+/g) ?? []);
}

/** The sure or the doubtful names in every language, each with its number from 1. */
function numbered(kind: keyof CalendarNames, doubtful = false): [string, number][] {
  return Object.values<CalendarNames>(NAMES).flatMap((language) =>
    parse(language[kind]).flatMap((names, at) =>
      names
        .filter((name) => name.endsWith("?") === doubtful)
        .map((name): [string, number] => [name.replace("?", ""), at + 1]),
    ),
  );
}

function namesOf(kind: keyof CalendarNames, doubtful = false): string[] {
  return numbered(kind, doubtful).map(([name]) => name);
}

/** Compares in upper case, where Turkish dotless i and Greek final sigma have one form. */
function numberLookup(kind: keyof CalendarNames, doubtful = false): (word: string) => number | undefined {
  const numbers = once(() => new Map(numbered(kind, doubtful).map(([name, number]) => [name.toUpperCase(), number])));
  return (word) => numbers().get(word.toUpperCase());
}

/** Every name of an English month, in lower case. */
export const ENGLISH_MONTHS: readonly string[] = parse(NAMES.en.months).flat();
/** From `jan` to `dec`. */
export const SHORT_MONTHS: readonly string[] = parse(NAMES.en.months).map(([name]) => name!.slice(0, 3));

export const MONTH_NAME: () => string = once(() => anyWord(namesOf("months").join(" ")));
export const WEEKDAY_NAME: () => string = once(() => anyWord(namesOf("weekdays").join(" ")));
export const CJK_WEEKDAY = "(?:星期|[周週])[一二三四五六日天]|[月火水木金土日]曜日?|[월화수목금토일]요일";
export const DOUBTFUL_WEEKDAYS: readonly string[] = namesOf("weekdays", true);

/** 1 for January. */
export const monthNumber = numberLookup("months");
/** Such a name counts only after a day in a value. */
export const doubtfulMonthNumber = numberLookup("months", true);
/** 1 for Monday. */
export const weekdayNumber = numberLookup("weekdays");
