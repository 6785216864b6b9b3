import { Shape, type Token } from "../tokens.ts";
import { type FeatureCursor, tokensOf } from "./cursor.ts";

/** Words for each rank of organisation, from the highest. Those in `starts` stand for all with the same first letters. */
const RANKS = [
  { starts: "university polytechnic hochschule", whole: "" },
  {
    starts: "academy",
    whole: "inc ltd gmbh corp corporation company co llc ag limited ministry agency council foundation cnrs",
  },
  { starts: "hospital hôpital klinikum ospedale", whole: "clinic chu" },
  { starts: "institute istituto", whole: "" },
  { starts: "school faculty fakultät escuela école", whole: "college" },
  { starts: "observatory", whole: "center centre centro centrum zentrum" },
  { starts: "laboratory", whole: "lab labs" },
  {
    starts: "department dipartimento dept abteilung fachbereich lehrstuhl",
    whole: "dep division div section service unit unité group groupe team équipe program programme chair",
  },
];
const rankBy = (list: "starts" | "whole", key: "prefix" | "hash"): Map<number, number> =>
  new Map(RANKS.flatMap((rank, place) => tokensOf(rank[list]).map((word) => [word[key], place + 1])));
const [RANK_BY_START, RANK_BY_WORD] = [rankBy("starts", "prefix"), rankBy("whole", "hash")];
const NO_RANK = RANKS.length + 1;

function rankOf({ hash, prefix }: Token): number {
  return RANK_BY_WORD.get(hash) ?? RANK_BY_START.get(prefix) ?? NO_RANK;
}

/** An institute is a department where a university is named too, and otherwise the institution. */
export class AffiliationFeatures {
  readonly #ranks: number[];
  /** For each chunk, the highest rank in it, before it and after it. */
  readonly #highest: number[];
  readonly #earlier = [NO_RANK];
  readonly #later = [NO_RANK];
  #latest = NO_RANK;

  constructor(private readonly cursor: FeatureCursor) {
    this.#ranks = cursor.words.map(rankOf);
    this.#highest = cursor.chunks.map(({ first, last }) =>
      this.#ranks.slice(first, last + 1).reduce((a, b) => Math.min(a, b)),
    );
    for (const rank of this.#highest) this.#earlier.push(Math.min(rank, this.#earlier.at(-1)!));
    for (const rank of this.#highest.slice(1).reverse()) this.#later.push(Math.min(rank, this.#later.at(-1)!));
    this.#later.reverse();
  }

  add(): void {
    const { cursor } = this;
    const { at, chunkAt } = cursor;
    const chunk = cursor.chunk();
    const opens = at === chunk.first ? 1 : 0;
    const [here, earlier, later] = [this.#highest[chunkAt]!, this.#earlier[chunkAt]!, this.#later[chunkAt]!];
    const ahead =
      this.#ranks.slice(at + 1, Math.min(at + 5, chunk.last + 1)).find((rank) => rank !== NO_RANK) ?? NO_RANK;
    const isAcronym = cursor.word(at).shape === Shape.capitals || cursor.word(at).shape === Shape.initials;
    if (opens) this.#latest = NO_RANK;
    cursor.add(chunk.hash, opens);
    cursor.add(here, opens);
    cursor.add(here, Math.min(earlier, later), opens);
    cursor.add(Math.sign(here - earlier), Math.sign(here - later), here === NO_RANK ? Number(isAcronym) + 1 : 0);
    cursor.add(this.#latest, this.#ranks[at]!, this.#ranks[at + 1]!);
    cursor.add(this.#latest, ahead, this.#ranks[at]!);
    cursor.add(Math.min(this.#latest, here + 1), cursor.phrases[at]!);
    cursor.add(Math.min(chunkAt, 3), Math.min(cursor.chunks.length - 1 - chunkAt, 4), Number(here === NO_RANK));
    cursor.add(cursor.chunk(-1).field, chunk.field, opens);
    cursor.add(chunk.field, cursor.chunk(1).field, cursor.chunk(2).field);
    cursor.add(cursor.word(at - 1).hash, cursor.word(at).hash);
    cursor.add(cursor.word(at).hash, cursor.word(at + 1).hash);
    cursor.add(cursor.word(at - 2).prefix, cursor.word(at).gap);
    cursor.add(cursor.word(at + 2).prefix, cursor.word(at + 1).gap);
    cursor.add(cursor.phrases[at + 1]!, cursor.word(at + 1).gap);
    if (this.#ranks[at] !== NO_RANK) this.#latest = this.#ranks[at]!;
  }
}
