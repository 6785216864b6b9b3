import { type Command, Option } from "commander";
import {
  checkReplacesNoInput,
  openStore,
  readProfile,
  renderSearch,
  SEARCH_FORMATS,
  type SearchOptions,
  writeFileWhole,
} from "../index.ts";
import { say } from "./problems.ts";
import { STORE_HELP } from "./store-options.ts";

interface SearchFlags extends Omit<SearchOptions, "profile"> {
  readonly store: string;
  readonly profile?: string;
  readonly format?: string;
  readonly output?: string;
}

const SHOWN_WARNINGS = 10;

export function define(command: Command): void {
  const format = new Option("-f, --format <name>", "(default: by the extension of --output, or else table)");
  command
    .argument("[words...]", "words that must all occur; a phrase goes in double quotes, as in '\"modal logic\"'")
    .requiredOption("-s, --store <place>", STORE_HELP)
    .option("--kind <kind>", "only those of one kind: talk or paper")
    .option("--from <date>", "the first day: 2027-03-05, 2027-03, 2027, today, or days from today such as +7d")
    .option("--to <date>", "the last day")
    .option("--place <words>", "words of the room, building or city")
    .option("--person <name>", "a speaker, host or author")
    .option("--interests <topics>", "topics to rank by, with commas between them")
    .option("--profile <file>", "a person's interests, places and schedule")
    .option("--sort <order>", "relevance (the default), earliest or latest")
    .option("-n, --limit <count>", "the most results (default: 20; 100 for atom, 10000 for ics)")
    .option("--offset <count>", "how many results to pass over")
    .addOption(format.choices(Object.keys(SEARCH_FORMATS)))
    .option("-o, --output <file>", "the file to write")
    .action(search);
}

async function search(words: string[], { store, profile, format, output = "-", ...flags }: SearchFlags): Promise<void> {
  await checkReplacesNoInput(output, [profile]);
  const options = { ...flags, words: words.join(" "), profile: profile ? await readProfile(profile) : undefined };
  const suggested = Object.keys(SEARCH_FORMATS).find((name) => output.toLowerCase().endsWith(`.${name}`));
  const found = await renderSearch(await openStore(store), format ?? suggested ?? "table", options, {
    saveIndex: true,
  });
  writeFileWhole(output, found.text);
  for (const { message } of found.warnings.slice(0, SHOWN_WARNINGS)) say(`warning: ${message}`);
  if (found.warnings.length > SHOWN_WARNINGS) say(`${found.warnings.length - SHOWN_WARNINGS} more warnings.`);
  if (found.total === 0) say("Nothing matches.");
  else if (found.count < found.total) say(`${found.count} of ${found.total} shown. For more, use --limit or --offset.`);
}
