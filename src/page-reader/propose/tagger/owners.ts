import { best, countWhile } from "../../../collections.ts";
import type { Passage, Stretch } from "./passage.ts";
import type { Mentions } from "./reader.ts";
import type { Mention } from "./tagger.ts";

interface Post extends Stretch {
  readonly owner: number;
}

/** A part further than this many words from every mention of its item belongs to none. */
const FURTHEST = 80;

/** Gives each mention of a part to the item that it stands in or beside. Returns the parts of each item. */
export function shareOut(
  passage: Passage,
  items: readonly { readonly mentions: readonly Stretch[] }[],
  parts: readonly Mentions[],
): Mentions[][] {
  const posts = items
    .flatMap(({ mentions }, owner) => mentions.map(({ first, end }) => ({ first, end, owner })))
    .sort((a, b) => a.first - b.first);
  const divided = ({ key, own, parts: inner }: Mentions): Mentions[] => {
    const shares = items.map((): Mention[] => []);
    const leads = own !== undefined && posts[0] !== undefined && leadsItems(own, posts);
    for (const mention of own ?? []) shares[ownerOf(passage, mention, posts, leads) ?? -1]?.push(mention);
    const below = inner.map(divided);
    return shares.map((share, at) => ({ key, own: own && share, parts: below.map((part) => part[at]!) }));
  };
  const byPart = parts.map(divided);
  return items.map((_, at) => byPart.map((part) => part[at]!));
}

/** Whether a part tends to stand just before its item's telling value, as a date does before a title. */
function leadsItems(mentions: readonly Mention[], posts: readonly Post[]): boolean {
  const weight = (wanted: (mention: Mention) => boolean): number =>
    best(mentions.filter(wanted), ({ probability }) => probability)?.probability ?? 0;
  const [start, end] = [posts[0]!.first, posts.at(-1)!.end];
  return (
    weight((one) => one.end <= start && start - one.end < FURTHEST) >
    weight((one) => one.first >= end && one.first - end < FURTHEST)
  );
}

function ownerOf(passage: Passage, mention: Mention, posts: readonly Post[], leads: boolean): number | undefined {
  const next = countWhile(posts.length, (at) => posts[at]!.first <= mention.first);
  const [before, after] = [posts[next - 1], posts[next]];
  if (before && mention.first < before.end) return before.owner;
  const near = [
    before && mention.first - before.end < FURTHEST && before,
    after && after.first - mention.end < FURTHEST && after,
  ];
  const posted = (leads ? near.reverse() : near).filter((post): post is Post => Boolean(post));
  return best(posted, (post) => sharedDepth(passage, post, mention))?.owner;
}

/** How many elements hold both. */
function sharedDepth({ page, words }: Passage, one: Stretch, other: Stretch): number {
  const around = new Set(page.ancestors(words[one.first]!.token));
  return page.ancestors(words[other.first]!.token).filter((element) => around.has(element)).length;
}
