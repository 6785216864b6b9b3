import { groupBy } from "../../src/collections.ts";
import { ABSENT } from "../../src/page-reader/judge/evidence/index.ts";
import type { JudgeModel } from "../../src/page-reader/judge/model.ts";
import { type TrainingRow, trainTrees } from "../trees.ts";
import { type Draw, drawsIn, rulesOf } from "./draws.ts";
import { type CandidateRow, rowsOf } from "./rows.ts";

export interface DrawRows extends Pick<Draw, "name" | "corpus" | "origin"> {
  readonly rows: readonly CandidateRow[];
}

/** The features that can only speak for a candidate, and those that can only speak against it. */
const FOR =
  /^(?:startScore|endScore|\w+Agree|offered by (?!other).*|proposers|likeness|isOfKind|known\w+|usualKinds|peersInSameHolder|peersBySameRule|shapesOfPeers|afterUsualLabel|\w+IsKnown|\w+Nearness|inUsualHolder|isInPlace|\w+Found|likenessOfRecord|pagesSeen)$/;
const AGAINST =
  /^(?:\w+Differ|isReserve|isLabel|holdsLabel|hasOpenBracket|likeAnotherElement|afterOtherLabel|left\w+|lineAfter|proseAfter|endsInOtherFlow)$/;
/** The weight of a draw's values of one element together, however many they are. */
const MOST_WEIGHT = 12;

/** `cache` is a folder that keeps the learned rules between runs. */
export function judgeTrainingData(corpora: string, cache?: string): DrawRows[] {
  return Array.from(drawsIn(corpora), (draw) => {
    const rules = rulesOf(draw, cache);
    return { name: draw.name, corpus: draw.corpus, origin: draw.origin, rows: rules ? rowsOf(draw, rules) : [] };
  });
}

export function trainJudge(draws: readonly DrawRows[]): JudgeModel {
  const features = [...draws.find(({ rows }) => rows.length > 0)!.rows[0]!.features.keys()];
  const rows = draws.flatMap((draw) =>
    [...groupBy(draw.rows, ({ path, isProposed }) => `${path} ${isProposed}`).values()].flatMap((group) =>
      group.map(
        (row): TrainingRow => ({
          features: features.map((name) => row.features.get(name)!),
          isRight: row.isRight,
          weight: Math.min(1, ((row.isProposed ? 2 : 1) * MOST_WEIGHT) / group.length),
        }),
      ),
    ),
  );
  const signs = features.map((name) => Number(FOR.test(name)) - Number(AGAINST.test(name)));
  return { version: 1, features, trees: trainTrees(rows, signs, { absent: ABSENT }) };
}
