import { layOut } from "../text/table.ts";
import type { Ablation, Estimates, SystemResult } from "./ablation.ts";
import { type Accuracy, type Figures, meanAccuracy } from "./accuracy.ts";
import type { Estimate } from "./statistics.ts";

const UNDEFINED = "-";

export function accuracyTable({ overall, elements }: Accuracy): string {
  return figuresTable("element", [...Object.entries(elements), ["all", overall]]);
}

/** Each site's elements, then the sites side by side with their mean. */
export function sitesTable(sites: ReadonlyMap<string, Accuracy>): string {
  const rows = [...sites].map(([name, { overall }]): FiguresRow => [name, overall]);
  const summary = figuresTable("site", [...rows, ["mean", meanAccuracy([...sites.values()]).overall]]);
  return [...[...sites].map(([name, accuracy]) => `${name}\n${accuracyTable(accuracy)}`), summary].join("\n");
}

export function ablationTable({ systems, partitions, seed }: Ablation): string {
  const rows = systems.map(({ system, overall: { recall, precision, f1 } }) => [
    system,
    ...[recall, precision, f1].map(formatEstimate),
  ]);
  const manySites = Object.keys(systems[0]!.sites).length > 1;
  return [
    `Means of ${partitions} partitions (seed ${seed}), with 95% intervals\n`,
    layOut([["system", "recall", "precision", "F1"], ...rows]),
    ...(["recall", "precision"] as const).flatMap((rate) => [
      breakdown(`${rate} by element`, systems, "elements", rate),
      ...(manySites ? [breakdown(`${rate} by site`, systems, "sites", rate)] : []),
    ]),
  ].join("\n");
}

export function formatEstimate(estimate: Estimate | null): string {
  if (!estimate) return UNDEFINED;
  return estimate.margin === null ? percent(estimate.mean) : `${percent(estimate.mean)} ± ${percent(estimate.margin)}`;
}

function breakdown(
  title: string,
  systems: readonly SystemResult[],
  by: "elements" | "sites",
  rate: keyof Estimates,
): string {
  const rows = Object.keys(systems[0]![by]).map((name) => [
    name,
    ...systems.map((system) => formatEstimate(system[by][name]![rate])),
  ]);
  return layOut([[title, ...systems.map(({ system }) => system)], ...rows]);
}

type FiguresRow = readonly [name: string, figures: Figures];

function figuresTable(title: string, rows: readonly FiguresRow[]): string {
  return layOut([
    [title, "precision", "recall", "F1", "right", "wrong", "missed"],
    ...rows.map(([name, { precision, recall, f1, right, wrong, missed }]) => [
      name,
      ...[precision, recall, f1].map(percent),
      ...[right, wrong, missed].map(String),
    ]),
  ]);
}

function percent(value: number | null): string {
  return value?.toFixed(1) ?? UNDEFINED;
}
