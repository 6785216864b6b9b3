// Checks the built command line against the corpora and cases in ../shared, which are not part of this repository.
// Run it from the project's root: node .ci/accuracy.mjs [TASK...]
import { execFileSync, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { text } from "node:stream/consumers";

/** F1 by task and figure, about 0.3 under what was last measured. Raise a floor when its figure rises. */
// biome-ignore format: one task a line
const FLOORS = {
  sites:                 { f1: 99.1 },
  talks:                 { f1: 99.0 },
  sparse:                { f1: 98.9 },
  embedded:              { f1: 99.3 },
  seminars:              { f1: 92.8 },
  papers:                { title: 99.0, authorList: 97.5, abstract: 97.0, sections: 95.1, HEADER: 97.0, REFERENCES: 98.3 },
  references:            { "references-grobid": 95.9, "references-anystyle-gold": 97.6 },
  affiliations:          { affiliations: 86.9 },
  "wild-talks":          { f1: 95.4 },
  "wild-talks-untaught": { f1: 71.5 },
  "wild-papers":         { title: 84.4, authorList: 71.3, abstract: 85.2, sections: 72.9, HEADER: 67.1, REFERENCES: 91.0 },
};

/** The cases that hold. Others describe work that is still to do. */
const CASES = `amount-with-magnitude buddhist-era-year copied-pdf doi-broken-after-10 emptied-list
  escaped-cdata-end fraction-of-an-hour hidden-text import-by-catalog lazy-image leading-decimal-mark
  letter-spacing mailbox mar-for-tuesday minus-before-currency month-and-short-year
  one-schema-namespace owl-xml raised-exponent reprint-year row-span suffix-before-initials
  news-is-no-talk other-labels other-separator`.split(/\s+/);

async function outputLines(script, ...args) {
  const child = spawn(process.execPath, [`../shared/${script}`, ...args], { stdio: ["ignore", "pipe", "inherit"] });
  return (await text(child.stdout)).trim().split("\n");
}

function report(passed, message) {
  console.log(`${passed ? "ok  " : "FAIL"} ${message}`);
  if (!passed) process.exitCode = 1;
}

async function checkFloors(task) {
  const last = (await outputLines("measure.mjs", task)).at(-1);
  const figures = last.startsWith("{") ? JSON.parse(last) : {};
  for (const [name, floor] of Object.entries(FLOORS[task])) {
    report(figures[name] >= floor, `${task} ${name}: ${figures[name] ?? "missing"} (floor ${floor})`);
  }
}

/** The runner prints a line for each case that fails, and then a count. */
async function checkCases() {
  const lines = await outputLines("cases/run.mjs");
  const count = lines.pop();
  for (const line of lines.filter((line) => CASES.includes(line.split(":")[0]))) report(false, line);
  report(/^\d+ of \d+ cases hold$/.test(count), count || "the cases did not run");
}

const TASKS = [...Object.keys(FLOORS), "cases"];
const named = process.argv.slice(2);
if (named.some((task) => !TASKS.includes(task))) throw new Error(`The tasks are ${TASKS.join(", ")}.`);

if (existsSync("../shared")) {
  execFileSync("bash", ["../shared/corpora/unpack"]);
  const queue = (named.length > 0 ? named : TASKS).values();
  const work = async () => {
    for (const task of queue) await (task === "cases" ? checkCases() : checkFloors(task));
  };
  await Promise.all([work(), work()]);
} else {
  console.log("../shared is not there: skipping the accuracy floors and the cases");
}
