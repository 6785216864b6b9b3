import { escapeUTF8 } from "entities/escape";
import type { Ablation, SystemResult } from "./ablation.ts";
import type { Estimate } from "./statistics.ts";
import { formatEstimate } from "./tables.ts";

const MARGIN = 28;
const NAMES_WIDTH = 160;
const AXIS_WIDTH = 250;
const PANEL_WIDTH = AXIS_WIDTH + 112;
const TOP = 112;
const ROW_HEIGHT = 34;
const BAR_HEIGHT = 18;
const TICKS = [0, 25, 50, 75, 100];
const PANELS = [
  { title: "Recall (%)", rate: "recall" },
  { title: "Precision (%)", rate: "precision" },
] as const;
const COLOURS = {
  ink: "#1c2733",
  muted: "#5d6b7a",
  grid: "#e1e6eb",
  basic: "#bcc5ce",
  single: "#93bde4",
  full: "#3585d0",
};

/** Recall and precision of each system as bars, with their 95% intervals as whiskers. */
export function ablationChart({ systems, partitions }: Ablation): string {
  const width = MARGIN + NAMES_WIDTH + PANELS.length * PANEL_WIDTH;
  const height = TOP + systems.length * ROW_HEIGHT + 20 + MARGIN;
  const siteCount = Object.keys(systems[0]!.sites).length;
  const title = "What each technique adds to STALKER";
  const where = siteCount > 1 ? `, on ${siteCount} sites` : "";
  const method =
    `Mean of ${partitions} random partitions into equal training, pruning and test sets${where}. ` +
    "Whiskers show 95% confidence intervals.";
  const names = systems.map(({ system }, row) => {
    const y = middleOf(row) + 4.5;
    if (row === systems.length - 1) return text("Full system", MARGIN, y, 'font-weight="700"');
    return text(row === 0 ? "Basic STALKER" : `Basic + ${system}`, MARGIN, y, "");
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ` +
      `role="img" font-family="system-ui, Helvetica, Arial, sans-serif" font-size="13" fill="${COLOURS.ink}">`,
    `<title>${title}</title>`,
    `<rect width="${width}" height="${height}" rx="8" fill="#fff"/>`,
    text(title, MARGIN, MARGIN + 14, 'font-size="19" font-weight="700"'),
    text(method, MARGIN, MARGIN + 36, `fill="${COLOURS.muted}"`),
    ...names,
    ...PANELS.flatMap((panel, index) => [
      `<g transform="translate(${MARGIN + NAMES_WIDTH + index * PANEL_WIDTH})">`,
      ...drawPanel(panel, systems),
      "</g>",
    ]),
    "</svg>\n",
  ].join("\n");
}

function drawPanel({ title, rate }: (typeof PANELS)[number], systems: readonly SystemResult[]): string[] {
  const bottom = TOP + systems.length * ROW_HEIGHT;
  const grid = TICKS.flatMap((tick) => [
    `<path d="M${xOf(tick)} ${TOP}V${bottom}" stroke="${COLOURS.grid}"/>`,
    text(String(tick), xOf(tick), bottom + 17, `text-anchor="middle" font-size="11" fill="${COLOURS.muted}"`),
  ]);
  const rows = systems.flatMap(({ overall }, row) => {
    const isFull = row === systems.length - 1;
    const colour = isFull ? COLOURS.full : row === 0 ? COLOURS.basic : COLOURS.single;
    const style = `text-anchor="end" font-size="12"${isFull ? ' font-weight="700"' : ""}`;
    const estimate = overall[rate];
    const figure = text(formatEstimate(estimate), AXIS_WIDTH + 84, middleOf(row) + 4.5, style);
    return estimate ? [...drawBar(estimate, middleOf(row), colour), figure] : [figure];
  });
  return [text(title, 0, TOP - 10, 'font-weight="700"'), ...grid, ...rows];
}

function drawBar({ mean, margin }: Estimate, y: number, colour: string): string[] {
  const bar = `<rect y="${y - BAR_HEIGHT / 2}" width="${xOf(mean)}" height="${BAR_HEIGHT}" rx="2" fill="${colour}"/>`;
  if (margin === null) return [bar];
  const [low, high] = [xOf(mean - margin), xOf(mean + margin)];
  const whisker = `M${low} ${y - 4}v8M${low} ${y}H${high}M${high} ${y - 4}v8`;
  return [bar, `<path d="${whisker}" stroke="${COLOURS.ink}" stroke-width="1.3"/>`];
}

function xOf(percent: number): number {
  return Number(((Math.min(Math.max(percent, 0), 100) * AXIS_WIDTH) / 100).toFixed(1));
}

function middleOf(row: number): number {
  return TOP + (row + 0.5) * ROW_HEIGHT;
}

function text(content: string, x: number, y: number, style: string): string {
  return `<text x="${x}" y="${y}"${style && ` ${style}`}>${escapeUTF8(content)}</text>`;
}
