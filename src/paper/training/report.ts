import { METADATA_LABELS, ZONE_CATEGORIES } from "../../layout/layout.ts";
import type { ClassScore, Confusion } from "../../learning/svm/confusion.ts";
import type { GridResult, Search } from "../../learning/svm/search.ts";
import { layOut } from "../../text/table.ts";
import type { PaperSamples, ZoneTarget } from "./zones.ts";

interface ZoneTraining {
  readonly training: readonly PaperSamples[];
  readonly heldOut: readonly PaperSamples[];
  readonly searches: Record<ZoneTarget, Search>;
  readonly scores: Record<ZoneTarget, Confusion>;
}

const CLASSIFIERS = [
  ["category", "Zone categories", ZONE_CATEGORIES],
  ["label", "Metadata labels", METADATA_LABELS],
] as const;

export function zoneReport({ training, heldOut, searches, scores }: ZoneTraining): string {
  const parts = [`Learnt from ${describe(training)}\n${heldOut.length > 0 ? `Held out ${describe(heldOut)}\n` : ""}`];
  for (const [target, title, classes] of CLASSIFIERS) {
    const { trials, chosen } = searches[target];
    const tried = trials.map((trial) => [
      `${trial === chosen ? "*" : " "} ${nameOf(trial)}`,
      ...cells(trial.confusion.mean).slice(0, 2),
      trial.cost.toFixed(0),
    ]);
    parts.push(
      layOut([[`${title}: grid search`, "precision", "recall", "kernel values a zone"], ...tried]),
      classTable(`${title}: cross-validated`, classes, chosen.confusion),
    );
    if (heldOut.length > 0) parts.push(classTable(`${title}: held out`, classes, scores[target]));
  }
  return parts.join("\n");
}

function describe(papers: readonly PaperSamples[]): string {
  const sum = (count: (paper: PaperSamples) => number): number =>
    papers.reduce((total, paper) => total + count(paper), 0);
  const groups = new Set(papers.map(({ group }) => group)).size;
  const labelled = `${sum(({ samples }) => samples.length)} of their ${sum(({ zones }) => zones)} zones have a true label`;
  return `${papers.length} ${papers.length === 1 ? "paper" : "papers"} in ${groups} ${groups === 1 ? "layout" : "layouts"}: ${labelled}.`;
}

function nameOf({ parameters }: GridResult): string {
  if (!parameters) return "linear screen alone";
  const { kernel, penalty } = parameters;
  const degree = "degree" in kernel ? ` of degree ${kernel.degree}` : "";
  return `${kernel.type}${degree}, C ${penalty}${"gamma" in kernel ? `, gamma ${kernel.gamma}` : ""}`;
}

function classTable(title: string, classes: readonly string[], confusion: Confusion): string {
  const rows = confusion.byClass.flatMap((score, at) =>
    score.support > 0 ? [[`  ${classes[at]}`, ...cells(score)]] : [],
  );
  return layOut([[title, "precision", "recall", "zones"], ...rows, ["  mean", ...cells(confusion.mean)]]);
}

function cells({ precision, recall, support }: ClassScore): string[] {
  return [(100 * precision).toFixed(1), (100 * recall).toFixed(1), String(support)];
}
