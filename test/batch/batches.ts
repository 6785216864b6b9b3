import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { serialiseRules } from "../../src/index.ts";
import { projectRoot, scratchFolder } from "../support/cli.ts";
import { wrapperFor } from "../support/learning.ts";

export const page = (title) =>
  `<html><body><h1>Seminar</h1><p>Title: <b>${title}</b></p><p>All welcome</p></body></html>`;

const examples = ["Why PA?", "Sets and classes", "Proof search"];
const learned = JSON.parse(
  serialiseRules(wrapperFor(examples.map((title) => ({ html: page(title), record: { title } }))).rules),
);
// A user's pattern that backtracks without end on one page, and matches no other.
learned.wildcards = { TRAP: { pattern: "(z+z+)+y" } };
learned.parts[0].value.start.unshift({ rule: "SkipTo(TRAP)", score: 0.9 });

export const RULES = JSON.stringify(learned);
export const HANGING_PAGE = page("z".repeat(60));

/** A mailbox of two messages, of which the first has lost a byte of its title. */
export const SPOILT_MAILBOX = ["Herons =FF at night", "Tides and shore crabs"]
  .map(
    (title) =>
      "From office@example.org Mon Jan  1 00:00:00 2024\nFrom: office@example.org\nSubject: Seminar\n" +
      "Content-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: quoted-printable\n\n" +
      `Seminar announcement\n\nTitle: ${title}\nSpeaker: Anna Berg\nDate: 4 March 2024\n\n`,
  )
  .join("");

export const titles = (count) => Array.from({ length: count }, (_, index) => `Talk number ${index}`);

/** A folder with `rules.json`, and `site/0.html` and so on. */
export function site(count, others = {}) {
  const pages = titles(count).map((title, index) => [`site/${index}.html`, page(title)]);
  return scratchFolder({ "rules.json": RULES, ...Object.fromEntries(pages), ...others });
}

/** The title or the error's code in each line of JSON. */
export const titlesIn = (output) =>
  output
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line))
    .map(({ record, error }) => error?.code ?? record.title);

/** Starts a program that ends with the test at the latest. */
export function start(program, args, cwd) {
  const child = spawn(program, args, { cwd, stdio: ["ignore", "pipe", "pipe"] });
  const ended = once(child, "close").then(([status]) => status);
  const kill = (signal = "SIGKILL") => {
    child.kill(signal);
    return ended;
  };
  const running = { stdout: "", stderr: "", ended, kill };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      running[name] += text;
    });
  }
  onTestFinished(() => running.kill());
  return running;
}

export const startOntomark = (args, cwd) => start(process.execPath, [join(projectRoot, "dist/cli.js"), ...args], cwd);

export async function until(condition) {
  const end = performance.now() + 50_000;
  while (!condition()) {
    if (performance.now() > end) throw new Error(`Still not so: ${condition}`);
    await sleep(10);
  }
}
