import { offerTasks } from "../executor/threads/tasks.ts";
import { findRepair } from "./tasks/drift.ts";
import { classesOf, fieldAt } from "./tasks/fields.ts";
import { guessFields, learnRules, suggestPage } from "./tasks/learning.ts";
import { choicesAt, preview, readPage } from "./tasks/pages.ts";
import type { PaperTask } from "./tasks/papers.ts";
import { rowsOf } from "./tasks/rows.ts";

const papers = (): Promise<typeof import("./tasks/papers.ts")> => import("./tasks/papers.ts");

const tasks = {
  classesOf,
  fieldAt,
  preview,
  choicesAt,
  readPage,
  rowsOf,
  learnRules,
  guessFields,
  suggestPage,
  findRepair,
  viewPaper: async (task: PaperTask) => (await papers()).viewPaper(task),
  trueVizOf: async (task: PaperTask) => (await papers()).trueVizOf(task),
  pictureOf: async (task: PaperTask & { page: number }) => (await papers()).pictureOf(task),
};

export type WorkspaceTasks = typeof tasks;

export default offerTasks(tasks);
