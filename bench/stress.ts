import { benchBatches } from "./stress/batches.ts";
import { benchGrowth } from "./stress/growth.ts";
import { benchLimits } from "./stress/limits.ts";

const PARTS: Readonly<Record<string, (...args: string[]) => boolean>> = {
  growth: benchGrowth,
  limits: benchLimits,
  batches: benchBatches,
};

const [name = "", ...args] = process.argv.slice(2);
const part = PARTS[name];
if (!part) console.error("usage: tsx bench/stress.ts growth [NAMES] | limits [NAMES] | batches [SHARE [PDF_FOLDER]]");
process.exitCode = part ? Number(!part(...args)) : 2;
