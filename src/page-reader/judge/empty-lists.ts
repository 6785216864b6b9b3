import { evenSample } from "../../collections.ts";
import { hiddenAt } from "../../page/hidden.ts";
import type { Page, Range } from "../../page/page.ts";
import { templateFeaturesOf } from "../context/template-features.ts";
import { type Finding, flattened, isFound, wholeOf } from "../propose/rules/findings.ts";
import type { PageFindings } from "../propose/rules/visible-page.ts";
import { digestOf, digestsIn, digestsOf, digestTest } from "../rules/digests.ts";
import type { Language } from "../rules/language/language.ts";
import type { ElementRules, Rules } from "../rules/rules.ts";

type FindingsOnPage = Pick<PageFindings, "page" | "findings">;

const MOST_FRAME_TEXTS = 1000;
const LONGEST_NOTICE = 200;
/** A "no results" notice may add this many classes, and this many texts besides its own. */
const MOST_NEW = 2;
const NEARLY_ALL = 0.8;
/** With no more texts than this beside its menus, a page has no room for a list in another form. */
const FEWEST_TEXTS = 4;

const NOTICE =
  /^(?:sorry\W+)?(?:there (?:are|is) |we have )?(?:currently |presently )?(?:no|none|nothing|0) \p{L}|\b(?:is empty|check back|keine|aucune?|no hay|nessun[ao]?|geen|nenhuma?|inga|ingen|brak)\b|暂无|ありません/iu;
const ERROR_WORDS =
  /\b(?:errors?|erreur|errore?|fehler|fout|40[134]|50[0234]|not found|no such|unavailable|maintenance|went wrong|failed|unable|(?:could|can) ?not|try again|denied|forbidden|permission|access|connection|(?:log|sign) ?in|loading|javascript|has moved)\b/i;
/** For an item rule with no region: the tag of its items, and the rule that finds their container. */
const HOLDERS = [
  [/<tr\b/, "SkipInto(<table>)"],
  [/<li\b/, "SkipInto(<ul>)"],
  [/<li\b/, "SkipInto(<ol>)"],
  [/<d[td]\b/, "SkipInto(<dl>)"],
] as const;
const MENUS = /^(?:nav|header|footer|aside|a|noscript|select|button|label)$/;
const HEADINGS = /^(?:title|h[1-6]|th|thead|caption)$/;

/** Digests of the texts that stand around the lists of all these pages. */
export function frameOf(salt: number, pages: readonly FindingsOnPage[]): string | undefined {
  if (!pages.some(({ findings }) => findings.some(({ item }) => item))) return undefined;
  const frames = pages.map(({ page, findings }) => {
    const data = findings.flatMap(({ item, value }) => item ?? value?.occurrence ?? []);
    const inData = new Set(data.flatMap((range) => textsIn(page, range)));
    return new Set(textsIn(page, page.whole).flatMap((token) => (inData.has(token) ? [] : wordingOf(page, token))));
  });
  const common = [...frames[0]!].filter((text) => frames.every((frame) => frame.has(text)));
  return digestsOf(salt, evenSample(common, MOST_FRAME_TEXTS));
}

/**
 * Whether a page is the site's list with no items, as against a redesign, an error page or a login page. `missing`
 * are the usual elements that it lacks.
 */
export function isEmptyList(
  language: Language,
  rules: Rules,
  { page, findings }: FindingsOnPage,
  missing: readonly string[],
): boolean {
  const lists = rules.parts.filter(({ list }) => list?.iterations);
  if (!rules.habits || lists.length === 0 || missing.some((key) => !lists.some((list) => list.key === key)))
    return false;
  const items = findings.filter((finding) => lists.some(({ key }) => key === finding.key) && isFound(finding));
  if (items.length > 1 || items.some((item) => !isNoticeItem(page, item, lists))) return false;

  const { salt, shown } = rules.habits;
  const isKnownFeature = digestTest(salt, shown);
  const classes = [...templateFeaturesOf(page)].filter((feature) => feature.startsWith("."));
  const known = classes.filter(isKnownFeature).length;
  if (classes.length - known > MOST_NEW) return false;

  const frame = digestsIn(rules.template?.frame ?? "");
  const digestAt = (token: number): string => digestOf(salt, wordingOf(page, token));
  const texts = textsIn(page, page.whole);
  const others = findings.filter((finding) => !items.includes(finding));
  const values = new Set([...flattened(others)].map(([, { value }]) => value && page.tokenAt(value.occurrence.from)));
  const fresh = texts.filter((token) => !frame.has(digestAt(token)) && !isIn(page, token, MENUS));
  if (fresh.some((token) => page.text(token).length <= LONGEST_NOTICE && ERROR_WORDS.test(page.text(token))))
    return false;
  if (!isKnownFeature("password:") && language.landmark("<input type=password>").next(page, 0, page.whole))
    return false;

  const content = fresh.filter((token) => !values.has(token) && !isIn(page, token, HEADINGS));
  const isSparse = frame.size > 0 ? content.length <= MOST_NEW : content.length <= FEWEST_TEXTS || known > MOST_NEW;
  if (!isSparse || (frame.size > 0 && fresh.length > values.size + 2 * MOST_NEW)) return false;
  const unexplained = frame.size > 0 && content.length > 1 && !content.some((token) => isNotice(page, token));
  if (!unexplained && lists.some((list) => hasEmptyHolder(language, rules, list, page))) return true;

  const kept = [...new Set(texts.map(digestAt))].filter((digest) => frame.has(digest)).length;
  if (fresh.some((token) => isNotice(page, token))) return 2 * kept >= frame.size;
  return frame.size > 0 && kept >= NEARLY_ALL * frame.size && fresh.every((token) => values.has(token));
}

/** Whether the element that held the items is there, with nothing in it but headings and a notice. */
function hasEmptyHolder(language: Language, { habits }: Rules, { list }: ElementRules, page: Page): boolean {
  const { cursor } = wholeOf(page);
  const regions = list!.iterations!.flatMap(({ region, item }) => {
    const holders = region ? [region] : HOLDERS.flatMap(([items, holder]) => (items.test(item) ? holder : []));
    return holders.flatMap((holder) => language.rule(holder)(page, cursor)?.element ?? []);
  });
  const marked = habits!.markers.flatMap((marker) =>
    marker.startsWith("<") ? (language.landmark(marker).next(page, 0, page.whole)?.token ?? []) : [],
  );
  return [...regions, ...marked].some((element) => {
    if (isIn(page, element, MENUS)) return false;
    const texts = textsIn(page, page.content(element)).filter((token) => !isIn(page, token, HEADINGS));
    return texts.length === 0 || (texts.length <= MOST_NEW && isNotice(page, texts[0]!));
  });
}

/** A notice may stand where an item would. It lacks the item's other parts. */
function isNoticeItem(page: Page, { key, item, parts }: Finding, lists: readonly ElementRules[]): boolean {
  const usual = lists.find((list) => list.key === key)?.list?.usualParts ?? [];
  const texts = item ? textsIn(page, item) : [];
  return parts.filter(isFound).length < usual.length && texts.length === 1 && isNotice(page, texts[0]!);
}

/** Whether a text says that there is nothing to list. */
function isNotice(page: Page, token: number): boolean {
  return page.text(token).length <= LONGEST_NOTICE && NOTICE.test(page.text(token));
}

/** The visible runs of text. */
function textsIn(page: Page, { from, to }: Range): number[] {
  const texts: number[] = [];
  for (let token = page.tokenAt(from); page.start(token) < to; token++) {
    const start = page.start(token);
    if (page.isText(token) && hiddenAt(page, { from: start, to: start }).length === 0) texts.push(token);
  }
  return texts;
}

function isIn(page: Page, token: number, names: RegExp): boolean {
  return page.ancestors(token).some((element) => names.test(page.tag(element).name));
}

/** Counts and dates in a text may change. */
function wordingOf(page: Page, token: number): string {
  return page.folded(token).replace(/\d+/g, "0");
}
