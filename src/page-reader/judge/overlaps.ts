import type { Page } from "../../page/page.ts";
import { trimmed } from "../context/edges.ts";
import type { Finding } from "../propose/rules/findings.ts";
import type { ExtractedValue } from "../propose/rules/values.ts";
import type { Rules } from "../rules/rules.ts";

interface TextClaim {
  readonly path: string;
  readonly finding: Finding;
  readonly value: ExtractedValue;
}

/** What is left dangling when a value is cut off at the start of another. */
const DANGLING = /[\s([|·–—-]+$/;

/** The pairs of elements, other than an element and its parts, that claim the same text. */
export function overlappingPaths(findings: readonly Finding[]): [string, string][] {
  return distinctPairs(overlappingClaims(findings).map(([first, second]) => [first.path, second.path]));
}

export function distinctPairs(pairs: readonly [string, string][]): [string, string][] {
  return [...new Map(pairs.map((pair) => [pair.toSorted().join(), pair])).values()];
}

/**
 * A missing value must not be filled from its neighbour. Of two elements that start at the same place the
 * likelier keeps the text, and a value that runs on into another is cut short.
 */
export function settleOverlaps(page: Page, findings: readonly Finding[], allowed: Rules["overlaps"]): void {
  for (const [first, second] of overlappingClaims(findings)) {
    if (allowed.some((pair) => pair.includes(first.path) && pair.includes(second.path))) continue;
    const [earlier, later] = [first.finding.value, second.finding.value];
    if (!earlier || !later || earlier.occurrence.to <= later.occurrence.from) continue;
    if (earlier.occurrence.from < later.occurrence.from)
      first.finding.value = cutShort(page, earlier, later.occurrence.from);
    else (scoreOf(earlier) < scoreOf(later) - 0.5 ? first : second).finding.value = undefined;
  }
}

/** Ranks two claims to one text, by the scores of their rules and their likeness to the examples. */
function scoreOf({ start, end, likeness }: ExtractedValue): number {
  return 3 * start.score * (end?.score ?? 1) + 0.8 * likeness;
}

function cutShort(page: Page, value: ExtractedValue, limit: number): ExtractedValue | undefined {
  const kept = trimmed(page, { from: value.occurrence.from, to: limit });
  const dangling = kept && (DANGLING.exec(page.print(kept))?.[0].length ?? 0);
  const occurrence = kept && trimmed(page, { from: kept.from, to: kept.to - dangling! });
  return occurrence && { ...value, occurrence, text: page.print(occurrence) };
}

function overlappingClaims(findings: readonly Finding[]): [TextClaim, TextClaim][] {
  const claims = claimsOf(findings, "", []).sort((a, b) => a.value.occurrence.from - b.value.occurrence.from);
  const pairs: [TextClaim, TextClaim][] = [];
  let open: TextClaim[] = [];
  for (const claim of claims) {
    const { from } = claim.value.occurrence;
    open = open.filter((other) => other.value.occurrence.to > from && other.path !== claim.path);
    for (const other of open) if (!isPartOf(claim, other) && !isPartOf(other, claim)) pairs.push([other, claim]);
    open.push(claim);
  }
  return pairs;
}

function claimsOf(findings: readonly Finding[], prefix: string, claims: TextClaim[]): TextClaim[] {
  for (const finding of findings) {
    const { value, parts } = finding;
    const path = prefix + finding.key;
    if (value && !value.occurrence.attribute) claims.push({ path, finding, value });
    if (parts.length > 0) claimsOf(parts, `${path}.`, claims);
  }
  return claims;
}

function isPartOf(part: TextClaim, whole: TextClaim): boolean {
  return part.path.startsWith(`${whole.path}.`);
}
