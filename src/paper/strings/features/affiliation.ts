import { Shape, type Word } from "../words.ts";
import { type View, wordsOf } from "./view.ts";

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
  new Map(RANKS.flatMap((rank, place) => wordsOf(rank[list]).map((word) => [word[key], place + 1])));
const [RANK_BY_START, RANK_BY_WORD] = [rankBy("starts", "prefix"), rankBy("whole", "hash")];
const NO_RANK = RANKS.length + 1;

function rankOf({ hash, prefix }: Word): number {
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

  constructor(private readonly view: View) {
    this.#ranks = view.words.map(rankOf);
    this.#highest = view.chunks.map(({ first, last }) =>
      this.#ranks.slice(first, last + 1).reduce((a, b) => Math.min(a, b)),
    );
    for (const rank of this.#highest) this.#earlier.push(Math.min(rank, this.#earlier.at(-1)!));
    for (const rank of this.#highest.slice(1).reverse()) this.#later.push(Math.min(rank, this.#later.at(-1)!));
    this.#later.reverse();
  }

  add(): void {
    const { view } = this;
    const { at, chunkAt } = view;
    const chunk = view.chunk();
    const opens = at === chunk.first ? 1 : 0;
    const [here, earlier, later] = [this.#highest[chunkAt]!, this.#earlier[chunkAt]!, this.#later[chunkAt]!];
    const ahead =
      this.#ranks.slice(at + 1, Math.min(at + 5, chunk.last + 1)).find((rank) => rank !== NO_RANK) ?? NO_RANK;
    const isAcronym = view.word(at).shape === Shape.capitals || view.word(at).shape === Shape.initials;
    if (opens) this.#latest = NO_RANK;
    view.add(chunk.hash, opens);
    view.add(here, opens);
    view.add(here, Math.min(earlier, later), opens);
    view.add(Math.sign(here - earlier), Math.sign(here - later), here === NO_RANK ? Number(isAcronym) + 1 : 0);
    view.add(this.#latest, this.#ranks[at]!, this.#ranks[at + 1]!);
    view.add(this.#latest, ahead, this.#ranks[at]!);
    view.add(Math.min(this.#latest, here + 1), view.phrases[at]!);
    view.add(Math.min(chunkAt, 3), Math.min(view.chunks.length - 1 - chunkAt, 4), Number(here === NO_RANK));
    view.add(view.chunk(-1).field, chunk.field, opens);
    view.add(chunk.field, view.chunk(1).field, view.chunk(2).field);
    view.add(view.word(at - 1).hash, view.word(at).hash);
    view.add(view.word(at).hash, view.word(at + 1).hash);
    view.add(view.word(at - 2).prefix, view.word(at).gap);
    view.add(view.word(at + 2).prefix, view.word(at + 1).gap);
    view.add(view.phrases[at + 1]!, view.word(at + 1).gap);
    if (this.#ranks[at] !== NO_RANK) this.#latest = this.#ranks[at]!;
  }
}
