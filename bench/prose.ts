import { writeFileSync } from "node:fs";
import { talkModelPath } from "../src/page-reader/propose/talks/model.ts";
import { seminarAccuracy, unseenSites } from "./prose/accuracy.ts";
import { gatherMaterial, trainTalkModel } from "./prose/talk-model.ts";

const TASKS: Record<string, (corpora: string) => unknown> = {
  seminars: seminarAccuracy,
  unseen: unseenSites,
  train: (corpora) => writeFileSync(talkModelPath(), `${JSON.stringify(trainTalkModel(gatherMaterial(corpora)))}\n`),
};

const [corpora, ...tasks] = process.argv.slice(2);
if (!corpora || tasks.some((task) => !TASKS[task])) {
  throw new Error(`usage: tsx bench/prose.ts CORPORA [${Object.keys(TASKS).join(" | ")}]...`);
}
for (const task of tasks.length > 0 ? tasks : ["seminars", "unseen"]) await TASKS[task]!(corpora);
