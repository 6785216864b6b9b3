import { attached, countWhile } from "../../../collections.ts";
import { type Passage, rangeOf, type Stretch } from "../tagger/passage.ts";
import { ownTitles, type Setting, settingsOf, squeezed } from "../tagger/setting.ts";
import type { Mention } from "../tagger/tagger.ts";

// In words. An abstract may lie between the parts of a talk, so a long line counts as a short one.
const LONGEST_STEP = 8;
const TALK_REACH = 200;
const TOP_OF_PAGE = 250;
/** A sidebar may hold the talk's own details, but more often those of others. */
const ASIDE = 0.4;

const ownTitlesOf = attached(ownTitles);

/** Whether some words are part of what the document calls itself. */
export function isOwnTitle(passage: Passage, title: Stretch): boolean {
  const text = squeezed(passage.page.print(rangeOf(passage, title)));
  return ownTitlesOf(passage).some((own) => own.includes(text));
}

/** A web page states its talk in one place, near its top. These weigh mentions by that, and leave a message's alone. */
export class Nearness {
  private readonly lineEnds: readonly number[];
  private readonly settingOf: (token: number) => Setting;

  constructor(private readonly passage: Passage) {
    let passed = 0;
    this.lineEnds = passage.lines.map(({ first, end }) => {
      passed += Math.min(end - first, LONGEST_STEP);
      return passed;
    });
    this.settingOf = settingsOf(passage.page);
  }

  /** Menus may put a title far down, but then the page's `<title>` vouches for it. */
  asTitle(title: Mention): Mention {
    if (!this.passage.page.isHtml || isOwnTitle(this.passage, title)) return title;
    return { ...title, probability: title.probability / (1 + (this.placeOf(title) / TOP_OF_PAGE) ** 3) };
  }

  around(title: Stretch, mentions: readonly Mention[]): readonly Mention[] {
    if (!this.passage.page.isHtml) return mentions;
    return mentions.flatMap((mention) => {
      const nearness = 1 - (Math.abs(this.placeOf(mention) - this.placeOf(title)) / TALK_REACH) ** 1.5;
      const isAside = this.isFurniture(mention) && !this.isFurniture(title);
      return nearness > 0 ? { ...mention, probability: mention.probability * nearness * (isAside ? ASIDE : 1) } : [];
    });
  }

  private isFurniture({ first }: Stretch): boolean {
    return this.settingOf(this.passage.words[first]!.token).region === "furniture";
  }

  private placeOf({ first }: Stretch): number {
    const { lines } = this.passage;
    return this.lineEnds[countWhile(lines.length, (at) => lines[at]!.end <= first)]!;
  }
}
