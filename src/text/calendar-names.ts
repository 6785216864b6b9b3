import { anyWord, once } from "./patterns.ts";

/**
 * In English, Spanish, Catalan, Portuguese, French, Italian, Romanian, German, Dutch, Swedish, Danish, Norwegian,
 * Finnish, Polish, Czech, Croatian, Turkish, Greek, Russian and Ukrainian, in the grammatical cases that dates use.
 */
const MONTHS = [
  `january jan enero ene gener gen janeiro janvier janv gennaio ianuarie januar jänner jän januari tammikuuta
   styczeń stycznia sty leden ledna siječnja ocak ιανουαρίου январь января янв січня`,
  `february feb febr febrero febrer fevereiro fev février fevrier févr fevr fév febbraio februarie februar februari
   helmikuuta luty lutego lut únor února veljače şubat φεβρουαρίου февраль февраля фев февр лютого`,
  `march mar marzo març março mars martie märz maerz mär mrz maart mrt marts maaliskuuta marzec marca březen března
   ožujka mart μαρτίου март марта мар березня`,
  `april apr abril abr avril avr aprile aprilie huhtikuuta kwiecień kwietnia kwi duben dubna travnja nisan απριλίου
   апрель апреля апр квітня`,
  "may mayo maig maio mai maggio mag mei maj toukokuuta maja květen května svibnja mayıs μαΐου май мая травня",
  `june jun junio juny junho juin giugno giu iunie juni kesäkuuta czerwiec czerwca cze červen června lipnja haziran
   ιουνίου июнь июня июн червня`,
  `july jul julio juliol julho juillet juil luglio lug iulie juli heinäkuuta lipiec lipca červenec července srpnja
   temmuz ιουλίου июль июля июл липня`,
  `august aug agosto ago agost août aout augustus augusti elokuuta sierpień sierpnia srpen srpna kolovoza ağustos
   αυγούστου август августа авг серпня`,
  `september sep sept septiembre setiembre setembre setembro set septembre settembre septembrie syyskuuta wrzesień
   września wrz září rujna eylül σεπτεμβρίου сентябрь сентября сен сент вересня`,
  `october oct octubre outubro out octobre ottobre ott octombrie oktober okt lokakuuta październik października paź
   říjen října ekim οκτωβρίου октябрь октября окт жовтня`,
  `november nov noviembre novembre novembro noiembrie marraskuuta listopad listopada listopadu studenog studenoga
   kasım νοεμβρίου ноябрь ноября ноя нояб листопада`,
  `december dec diciembre dic desembre des dezembro dez décembre decembre déc dicembre decembrie dezember desember
   joulukuuta grudzień grudnia gru prosinec prosince prosinca aralık δεκεμβρίου декабрь декабря дек грудня`,
];

/**
 * Short months in Romanian, Polish, Croatian, Turkish, Greek and Ukrainian, which count only after a day in a value.
 * Many are words too, and stored rules depend on what the text kinds find.
 */
const DOUBTFUL_MONTHS = [
  "ian sij oca ιαν січ",
  "velj şub φεβ лют",
  "ožu μαρ бер",
  "tra nis απρ квіт",
  "svi μαΐ трав",
  "iun haz ιουν черв",
  "iul tem ιουλ лип",
  "sie kol ağu αυγ серп",
  "ruj eyl σεπ вер",
  "eki οκτ жовт",
  "stu kas νοε лист",
  "pro ara δεκ груд",
];

const WEEKDAYS = [
  `monday mon lunes lun dilluns segunda-feira lundi lunedì luni montag maandag måndag mandag maanantai poniedziałek
   pondělí pazartesi δευτέρα понедельник понеділок`,
  `tuesday tue tues martes dimarts terça-feira terça mardi martedì marți dienstag dinsdag tisdag tirsdag tiistai
   wtorek úterý salı τρίτη вторник вівторок`,
  `wednesday wed weds miércoles miercoles mié dimecres quarta-feira mercredi mercoledì miercuri mittwoch woensdag
   onsdag keskiviikko środa středa çarşamba τετάρτη среда середа`,
  `thursday thu thur thurs jueves jue dijous quinta-feira jeudi giovedì joi donnerstag donderdag torsdag torstai
   czwartek čtvrtek perşembe πέμπτη четверг четвер`,
  `friday fri viernes divendres sexta-feira vendredi venerdì vineri freitag vrijdag fredag perjantai piątek pátek
   cuma παρασκευή пятница`,
  `saturday sat sábado sabado sáb dissabte samedi sabato sâmbătă samstag sonnabend zaterdag lördag lørdag lauantai
   sobota cumartesi σάββατο суббота субота`,
  `sunday sun domingo diumenge dimanche domenica duminică sonntag zondag söndag søndag sunnuntai niedziela neděle
   pazar κυριακή воскресенье неділя`,
];

/** Short weekdays that are also words, or that name another day in another language. */
export const DOUBTFUL_WEEKDAYS =
  "mo di mi do fr sa so ma wo vr za zo tu we th su mer jeu ven sam dim gio sab dom vie seg ter qua qui sex";

export const MONTH_NAME = once(() => anyWord(MONTHS.join(" ")));
export const WEEKDAY_NAME = once(() => anyWord(WEEKDAYS.join(" ")));
export const CJK_WEEKDAY = "(?:星期|[周週])[一二三四五六日天]|[月火水木金土日]曜日?|[월화수목금토일]요일";

/** Upper case is the one that Turkish dotless i and Greek final sigma come back to. */
function numbered(names: readonly string[]): (word: string) => number | undefined {
  const numbers = once(
    () =>
      new Map(
        names.flatMap((line, at) =>
          line
            .toUpperCase()
            .split(/\s+/)
            .map((name) => [name, at + 1] as const),
        ),
      ),
  );
  return (word) => numbers().get(word.toUpperCase());
}

/** 1 for January. */
export const monthNumber = numbered(MONTHS);
export const doubtfulMonthNumber = numbered(DOUBTFUL_MONTHS);
/** 1 for Monday. */
export const weekdayNumber = numbered(WEEKDAYS);
