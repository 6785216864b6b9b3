import { Random } from "../random.ts";
import { fieldMaker, labelled } from "./fields.ts";
import { talkList } from "./lists.ts";
import { message } from "./messages.ts";
import { SiteGenerator, type Vocabulary } from "./site-generator.ts";
import { framed, lookalikePage, otherPage, talkPage } from "./web-pages.ts";

export interface Announcement {
  readonly name: string;
  /** Labelled in place. */
  readonly text: string;
  /** The labels of each talk. */
  readonly talks: readonly string[];
}

/** An invented page or message. Each number gives another site. */
export function announcement(number: number, vocabulary: Vocabulary): Announcement {
  const site = new SiteGenerator(new Random("announcements", number), vocabulary);
  const [name, kind] = [`${number}.${number % 10 === 0 ? "txt" : "html"}`, number % 10];
  if (kind > 5) {
    const [{ introduction, sections, talks }, heading] = [talkList(site), site.site()];
    return { name, text: framed(site, heading, `<h1>${heading}</h1>${introduction}${sections}`), talks };
  }
  if (kind === 5) return { name, text: (number % 40 === 5 ? otherPage : lookalikePage)(site), talks: [] };
  const text = (kind === 0 ? message : talkPage)(site);
  // The other talks of a meeting may follow a page's own.
  const others = number % 50 === 1 ? `<h2>${site.caption()}</h2>${talkList(site).sections}` : "";
  return { name, text: text.replace(/<\/body>|$/, (end) => others + end), talks: [text] };
}

/** A page that is easily misread: it announces nothing, or only the talk above a list of others. */
export function decoy(number: number, vocabulary: Vocabulary): Announcement {
  const site = new SiteGenerator(new Random("decoys", number), vocabulary);
  const name = `${number}.html`;
  if (number % 4 > 0) return { name, text: lookalikePage(site), talks: [] };
  const title = site.title();
  const lines = fieldMaker(site, true)().filter(({ kind }) => kind !== "title" && kind !== "host");
  const own = `<h1>${labelled("Title", title)}</h1>${lines.map(({ text }) => `<p>${text}</p>`).join("")}`;
  return {
    name,
    text: framed(site, title, `${own}<h2>${site.caption()}</h2>${talkList(site).sections}`),
    talks: [own],
  };
}
