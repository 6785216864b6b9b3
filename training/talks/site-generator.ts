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

/** The values of one invented site. Its language and its ways of writing dates and names hold for all its talks. */
export class SiteGenerator {
  readonly wording: Wording;
  private readonly style: { locale: string; date: number; clock: number; honorific: boolean; titleCase: boolean };

  /** `sentences` are real English ones, whose words make titles and abstracts. */
  constructor(
    readonly random: Random,
    private readonly sentences: readonly string[],
  ) {
    this.wording = random.chance(0.72) ? ENGLISH : random.pick(OTHER_LANGUAGES);
    this.style = {
      locale: this.say("locales"),
      date: random.int(0, 11),
      clock: this.wording === ENGLISH ? random.int(0, 9) : random.int(4, 11),
      honorific: random.chance(0.25),
      titleCase: this.wording === ENGLISH && random.chance(0.5),
    };
  }

  oneOf(choices: string): string {
    return this.random.pick(choices.split("|"));
  }

  say(what: keyof Wording): string {
    return this.oneOf(this.wording[what]);
  }

  /** A word that no lexicon has. */
  name(): string {
    return capitalised(this.random.list(2, 3, () => this.random.pick(SYLLABLES)).join(""));
  }

  person(): string {
    const { random } = this;
    const given = random.chance(0.6) ? capitalised(random.pick(GIVEN)) : this.name();
    const middle = random.chance(0.75) ? "" : this.oneOf(`K. |J. |van |de |${this.name()} |${this.name()}-`);
    const family = random.chance(0.1)
      ? this.oneOf("Long|Field|Young|Page|Best|Wood|Li|Wu|O'Dwyer|McAllery")
      : this.name();
    const honorific = this.style.honorific ? this.oneOf("Dr. |Prof. |Professor |Dr |Prof. Dr. |") : "";
    return `${honorific}${given} ${middle}${family}`;
  }

  institution(): string {
    const name = this.random.chance(0.15) ? this.name().slice(0, 4).toUpperCase() : this.name();
    return this.say("institution").replace("*", name) + (this.random.chance(0.15) ? `, ${this.name()}` : "");
  }

  site(): string {
    const [subject, name, event] = [this.oneOf(SUBJECTS), this.name(), this.say("event")];
    return this.oneOf(
      `${subject} ${event}|${name} ${this.random.int(2005, 2026)}|${name.toUpperCase()}|Department of ${subject}|${name} ${event}|${this.institution()}|${name} ${subject} Group`,
    );
  }

  title(): string {
    const { random } = this;
    if (this.wording === ENGLISH && random.chance(0.2)) return words.title(random);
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
      this.random.chance(0.25) ? this.name() : this.random.pick(this.sentence().match(/\p{L}{3,}/gu)!);
    return this.random.list(1, 3, () => capitalised(word())).join(" ");
  }

  sentence(): string {
    if (this.wording === ENGLISH) return this.random.pick(this.sentences);
    const word = (): string => (this.random.chance(0.35) ? this.say("small") : this.name().toLowerCase());
    return `${capitalised(this.random.list(8, 18, word).join(" "))}.`;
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
    ];
    const date =
      this.style.date === 11 ? day.toISOString().slice(0, 10) : print(forms[this.style.date] ?? { dateStyle: "long" });
    return { weekday: print({ weekday: this.style.date < 3 ? "short" : "long" }), date };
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
    return words.slot(this.random).map(print) as [string, string];
  }
}

const formats = new Map<string, Intl.DateTimeFormat>();

function formatOf(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = locale + JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" }));
  return formats.get(key)!;
}
