/** The values of a list's item, each with its path. */
export type ItemFacts = ReadonlySet<string>;

/** How many neighbours on each side an item is compared with, among those that share a fact with it. */
const REACH = 4;

interface CandidatePair {
  readonly expected: number;
  readonly found: number;
  readonly agreement: number;
}

/**
 * Pairs the items of two lists that share facts, best agreement first. Returns the found index for each expected index
 * that has one. A fact that thousands of items share costs no more for each than a rare one.
 */
export function pairByAgreement(expected: readonly ItemFacts[], found: readonly ItemFacts[]): Map<number, number> {
  const partners = new Map<number, number>();
  const taken = new Set<number>();
  const distance = (pair: CandidatePair): number => Math.abs(pair.expected - pair.found);
  for (;;) {
    const pairs = candidatePairs(expected, found, partners, taken);
    if (pairs.length === 0) return partners;
    for (const pair of pairs.sort((a, b) => b.agreement - a.agreement || distance(a) - distance(b))) {
      if (partners.has(pair.expected) || taken.has(pair.found)) continue;
      partners.set(pair.expected, pair.found);
      taken.add(pair.found);
    }
  }
}

type Paired = { has(index: number): boolean };

/** The nth expected item with a fact is compared with the found items around the nth with that fact. */
function candidatePairs(
  expected: readonly ItemFacts[],
  found: readonly ItemFacts[],
  partners: Paired,
  taken: Paired,
): CandidatePair[] {
  const holders = new Map<string, { readonly indices: number[]; rank: number }>();
  found.forEach((facts, index) => {
    if (taken.has(index)) return;
    for (const fact of facts) {
      if (!holders.has(fact)) holders.set(fact, { indices: [], rank: 0 });
      holders.get(fact)!.indices.push(index);
    }
  });
  return expected.flatMap((factSet, index) => {
    if (partners.has(index)) return [];
    const facts = [...factSet];
    const candidates = facts.flatMap((fact) => {
      const holder = holders.get(fact);
      if (!holder) return [];
      const rank = Math.min(holder.rank++, holder.indices.length - 1);
      return holder.indices.slice(Math.max(0, rank - REACH), rank + REACH + 1);
    });
    return Array.from(new Set(candidates), (candidate) => ({
      expected: index,
      found: candidate,
      agreement: facts.filter((fact) => found[candidate]!.has(fact)).length,
    }));
  });
}
