import { Random } from "../random.ts";
import { message } from "./messages.ts";
import { SiteGenerator } from "./site-generator.ts";
import { listPage, otherPage, talkPage } from "./web-pages.ts";

/** An invented page or message, labelled in place. Each number gives another site. */
export function announcement(number: number, sentences: readonly string[]): { name: string; text: string } {
  const random = new Random("announcements", number);
  const site = new SiteGenerator(random, sentences);
  if (number % 5 === 0) return { name: `${number}.txt`, text: message(site) };
  const page = number % 10 === 1 ? listPage(site) : number % 10 === 2 ? otherPage(site) : talkPage(site);
  return { name: `${number}.html`, text: page };
}
