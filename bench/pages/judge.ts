import { predict } from "../../src/learning/boosted-trees.ts";
import { judgeTrainingData, trainJudge } from "../../training/judge/model.ts";
import { mean, rounded } from "../support.ts";

const FOLDS = 3;
const SURE = 0.9;

/** How well the judge tells the rules' right values from their wrong ones, on sites that it was not trained on. */
export function benchJudge(corpora: string): void {
  const draws = judgeTrainingData(corpora);
  const origins = [...new Set(draws.map(({ origin }) => origin))];
  const foldOf = ({ origin }: { origin: string }): number => origins.indexOf(origin) % FOLDS;
  const models = Array.from({ length: FOLDS }, (_, fold) => trainJudge(draws.filter((draw) => foldOf(draw) !== fold)));
  const results = draws.flatMap((draw) => {
    const { features, trees } = models[foldOf(draw)]!;
    const values = draw.rows.filter(({ isProposed }) => !isProposed);
    const sure = values.filter(
      (row) =>
        predict(
          trees,
          features.map((name) => row.features.get(name)!),
        ) >= SURE,
    );
    const [right, sureAndRight] = [values, sure].map((rows) => rows.filter(({ isRight }) => isRight).length);
    const shares = [right! / values.length, sure.length > 0 ? sureAndRight! / sure.length : 1, sureAndRight! / right!];
    return right! > 0 ? [{ corpus: draw.corpus, shares }] : [];
  });
  const rows = [...new Set(results.map(({ corpus }) => corpus))].map((corpus) => {
    const own = results.filter((result) => result.corpus === corpus);
    const [all, sure, kept] = [0, 1, 2].map((at) => rounded(100 * mean(own.map(({ shares }) => shares[at]!))));
    return {
      corpus,
      draws: own.length,
      precision: all,
      "precision of sure values": sure,
      "right values that are sure": kept,
    };
  });
  console.table(rows);
}
