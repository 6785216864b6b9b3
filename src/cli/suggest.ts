import type { Command } from "commander";
import { readRules, Suggester, toRecord, visitPages } from "../index.ts";
import { addInputOptions, type InputFlags, wholeNumber } from "./options.ts";
import { reportFailures, say } from "./problems.ts";

const DOUBTS_SHOWN = 3;

export function define(command: Command): void {
  command
    .argument("<pages...>", "unlabelled pages of the site")
    .requiredOption("-r, --rules <file>", "the rules so far")
    .option("-n, --count <pages>", "how many pages to pick", wholeNumber(1), 1);
  addInputOptions(command).action(suggest);
}

async function suggest(pages: string[], options: InputFlags & { rules: string; count: number }): Promise<void> {
  const suggester = new Suggester(readRules(options.rules));
  reportFailures(await visitPages(pages, options, (source) => suggester.add(source)), options);
  const suggestions = suggester.suggestions(options.count);
  if (suggestions.length === 0) say("The rules are in no doubt about these pages.");
  for (const { guess, doubts: all } of suggestions) {
    const doubts = all.slice(0, DOUBTS_SHOWN);
    console.log(JSON.stringify({ page: guess.source.name, record: toRecord(guess.root), doubts }));
    for (const { element, reason } of doubts) say(`${guess.source.name}: ${element ? `${element}: ` : ""}${reason}`);
  }
}
