import { GIVEN_NAMES } from "../../src/page-reader/propose/tagger/given-names.ts";
import type { Random } from "../random.ts";
import * as words from "../words.ts";
import { ENGLISH, OTHER_LANGUAGES, type Wording } from "./languages.ts";

const GIVEN = GIVEN_NAMES.split(/\s/);
const SYLLABLES = "ka lo mi ren tu bar sel vin dor ash pe qui zan hol wes ny ter ga ob il ur fen cho ste ram".split(
  " ",
);
const SUBJECTS =
  "Physics|Computer Science|Algebra|Ecology|Economics|Data Science|History|Robotics|Statistics|Linguistics";

const capitalised = (text: string): string => text[0]!.toUpperCase() + text.slice(1);

/** Real texts, from which invented pages draw. */
export interface Vocabulary {
  readonly sentences: readonly string[];
  readonly titles: readonly string[];
  readonly names: readonly string[];
  readonly institutions: readonly string[];
}

/** The values of one invented site. Its language and its ways of writing dates and names hold for all its talks. */
export class SiteGenerator {
  readonly wording: Wording;
  private readonly style: {
    locale: string;
    date: number;
    clock: number;
    honorific: boolean;
    titleCase: boolean;
    departments: boolean;
  };

  /** In minutes after midnight. */
  private clock: number | undefined;
  /** In a language that no list of cues has, each label is an invented word. */
  private readonly inventedWords: Map<string, string> | undefined;

  constructor(
    readonly random: Random,
    private readonly vocabulary: Vocabulary,
  ) {
    this.wording = random.chance(0.65) ? ENGLISH : random.pick(OTHER_LANGUAGES);
    this.style = {
      locale: this.say("locales"),
      date: random.int(0, 13),
      clock: this.wording === ENGLISH ? random.int(0, 9) : random.int(4, 11),
      departments: !this.wording.syllables && random.chance(0.12),
      honorific: random.chance(0.25),
      titleCase: this.wording === ENGLISH && random.chance(0.5),
    };
    this.inventedWords = this.wording !== ENGLISH && random.chance(0.2) ? new Map() : undefined;
  }

  oneOf(choices: string): string {
    return this.random.pick(choices.split("|"));
  }

  say(what: Exclude<keyof Wording, "unspaced">): string {
    const word = this.oneOf(this.wording[what] ?? "");
    if (!this.inventedWords || word.includes("*")) return word;
    if (!this.inventedWords.has(word)) this.inventedWords.set(word, this.name());
    const invented = this.inventedWords.get(word)!;
    return word === word.toLowerCase() ? invented.toLowerCase().slice(0, 3) : invented;
  }

  /** A word that no lexicon has. */
  name(): string {
    const syllables = this.wording.syllables?.split("|") ?? SYLLABLES;
    return capitalised(this.random.list(2, 3, () => this.random.pick(syllables)).join(""));
  }

  person(): string {
    const { random } = this;
    const honorific = this.style.honorific ? this.oneOf("Dr. |Prof. |Professor |Dr |Prof. Dr. |Dra. |") : "";
    if (this.wording.person)
      return this.oneOf(this.wording.person)
        .replace(/\*/g, () => this.name())
        .replace(/#/g, () => this.name()[0]!);
    if (random.chance(0.6)) return honorific + random.pick(this.vocabulary.names);
    const given = random.chance(0.6) ? capitalised(random.pick(GIVEN)) : this.name();
    const middle = random.chance(0.75)
      ? ""
      : this.oneOf(
          `K. |J. |van |de |${this.name()} de |${this.name()} da |${this.name()} ${this.name()} |${this.name()} |${this.name()}-`,
        );
    const family = random.chance(0.1)
      ? this.oneOf("Long|Field|Young|Page|Best|Wood|Li|Wu|O'Dwyer|McAllery")
      : this.name();
    return `${honorific}${given} ${middle}${family}`;
  }

  institution(): string {
    if (this.style.departments && this.random.chance(0.6)) {
      const unit = `${this.oneOf("Department of|School of|Dept. of|Centre for|Institute of")} ${this.oneOf(SUBJECTS)}`;
      return `${unit}, ${this.random.pick(this.vocabulary.institutions)}${this.oneOf(`||, ${this.name()}|, USA|, France`)}`;
    }
    if (!this.wording.syllables && this.random.chance(0.35)) {
      return (
        this.random.pick(this.vocabulary.institutions) +
        this.oneOf(
          `||||||||| & ${this.name()}|/${this.name()}|, UK|, ${this.name()}|, ${this.name()}, USA| (${this.name().toUpperCase()})| and ${this.name()} University`,
        )
      );
    }
    const name = this.random.chance(0.2) ? this.name().slice(0, 4).toUpperCase() : this.name();
    return (
      this.say("institution").replace("*", name) +
      (this.random.chance(0.22) ? this.oneOf(`, ${this.name()}|, ${this.name()}|, Inc.| ${this.name()}`) : "")
    );
  }

  site(): string {
    const [subject, name, event] = [this.oneOf(SUBJECTS), this.name(), this.say("event")];
    return this.oneOf(
      `${subject} ${event}|${name} ${this.random.int(2005, 2026)}|${name.toUpperCase()}|Department of ${subject}|${name} ${event}|${this.institution()}|${name} ${subject} Group`,
    );
  }

  title(): string {
    const { random } = this;
    if (this.wording === ENGLISH && random.chance(0.1)) return words.title(random);
    if (random.chance(this.wording === ENGLISH ? 0.7 : 0.3)) {
      const whole = random.pick(this.vocabulary.titles);
      const short = /(?:\p{L}{4,} ){1,3}\p{L}{4,}$/u.exec(whole)?.[0];
      const main = short && random.chance(0.3) ? capitalised(short) : whole;
      const forms = `* II|*, Part 2|* (${this.caption()})|${this.caption()} - *|${this.caption()}: *|${this.name()}'s *|*?`;
      const title = random.chance(0.2) ? this.oneOf(forms).replace("*", main) : main;
      return this.style.titleCase ? title.replace(/(?<= )\p{Ll}{4,}/gu, capitalised) : title;
    }
    if (this.wording.unspaced) return this.sentence().slice(0, random.int(8, 24));
    const phrase = (most: number): string => {
      const all = this.sentence().slice(0, -1).split(" ");
      const taken = all.slice(random.int(0, Math.max(0, all.length - 6))).slice(0, random.int(2, most));
      while (taken.length > 1 && taken.at(-1)!.length < 4) taken.pop();
      const cased = taken.map((word) => (this.style.titleCase && word.length > 3 ? capitalised(word) : word));
      return capitalised(cased.join(" ").replace(/,$/, ""));
    };
    const ending = this.oneOf(`||||||||?|!| with ${this.name()}| (Part II)`);
    return (random.chance(0.25) ? `${phrase(5)}${this.oneOf(": |: | - |? ")}${phrase(7)}` : phrase(11)) + ending;
  }

  /** A few capitalised words, as in a menu. */
  caption(): string {
    const word = (): string =>
      this.random.chance(0.25) ? this.name() : this.random.pick(this.sentence().match(/\p{L}{3,9}/gu)!);
    return this.random.list(1, 3, () => capitalised(word())).join(" ");
  }

  sentence(): string {
    if (this.wording === ENGLISH) return this.random.pick(this.vocabulary.sentences);
    const word = (): string => (this.random.chance(0.35) ? this.say("small") : this.name().toLowerCase());
    return `${capitalised(this.random.list(8, 18, word).join(this.wording.unspaced ? "" : " "))}.`;
  }

  paragraph(): string {
    return this.random.list(1, 4, () => this.sentence()).join(" ");
  }

  place(): string {
    const [room, name, number] = [this.say("room"), this.name(), this.random.int(1, this.random.pick([9, 450, 4500]))];
    const code = `${name.slice(0, this.random.int(1, 3)).toUpperCase()}${this.oneOf("| |.|-")}${number}`;
    const named = this.wording === ENGLISH ? `${name} ${room}` : `${room} ${name}`;
    const first = this.oneOf(
      `${room} ${number}|${room} ${code}|${named}|${named}|${named} ${number}|${room} ${this.oneOf("A|B|II")}|${code}`,
    );
    const second = `, ${this.name()} Building|, Department of ${this.oneOf(SUBJECTS)}| (${code})|, ${this.institution()}|, ${number} ${name} Street`;
    return this.random.chance(0.05)
      ? this.oneOf("Online|Zoom|Main Hall")
      : first + (this.random.chance(0.35) ? this.oneOf(second) : "");
  }

  /** The weekday is no part of the date. */
  day(): { weekday: string; date: string } {
    const day = new Date(Date.UTC(2005, 0, this.random.int(1, 7500)));
    const print = (options: Intl.DateTimeFormatOptions): string =>
      formatOf(this.style.locale, options).format(day).replace(/\s/g, " ");
    const forms: Intl.DateTimeFormatOptions[] = [
      { dateStyle: "medium" },
      { dateStyle: "medium" },
      { dateStyle: "short" },
      { month: "long", day: "numeric" },
      { month: "short", day: "numeric" },
      { month: "2-digit", day: "2-digit" },
      { month: "long", day: "numeric" },
      { month: "short", day: "numeric" },
      { month: "numeric", day: "numeric" },
    ];
    const printed = print(forms[this.style.date] ?? { dateStyle: "long" }).replace(/ г\.$/, "");
    const ordinal = this.wording === ENGLISH && this.style.date % 6 === 0 ? "$&th" : "$&";
    const spelled = printed
      .replace(/\b\d\d?\b/, ordinal)
      .replace(/^\d+th (?=\w+ \d)/, this.style.clock % 2 ? "$&of " : "$&");
    const date = this.style.date === 11 ? day.toISOString().slice(0, 10) : spelled;
    return { weekday: print({ weekday: this.style.date < 3 ? "short" : "long" }), date };
  }

  /** Several days, which are the date of no talk. */
  period(): string {
    const first = Date.UTC(2005, 0, this.random.int(1, 7500));
    return formatOf(this.style.locale, { dateStyle: "long" })
      .formatRange(first, first + 2 * 86_400_000)
      .replace(/\s?–\s?/, "–");
  }

  times(): [string, string] {
    const print = (minutes: number): string => {
      const clocks = [
        words.clock12(minutes),
        words.clock12(minutes, " AM", " PM"),
        words.clock12(minutes, "am", "pm").replace(":00", ""),
        words.clock12(minutes, " a.m.", " p.m."),
        words.clock24(minutes, "."),
        `${words.clock24(minutes)}:00`,
      ];
      return this.style.clock > 9 ? words.clock24(minutes, "h") : (clocks[this.style.clock] ?? words.clock24(minutes));
    };
    if (this.clock === undefined) return words.slot(this.random).map(print) as [string, string];
    const begin = this.clock;
    this.clock += this.random.pick([20, 30, 45, 60, 90]);
    return [print(begin), print(this.clock)];
  }

  /** In a programme, each time follows on from the last until the next day starts. */
  startDay(isProgramme: boolean): void {
    this.clock = isProgramme ? this.random.pick([510, 540, 570, 600]) : undefined;
  }
}

const formats = new Map<string, Intl.DateTimeFormat>();

function formatOf(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = locale + JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" }));
  return formats.get(key)!;
}
