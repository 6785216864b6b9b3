import { existsSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { type Command, Option } from "commander";
import { type AnswerFormat, decodeText, formatAnswer, openStore, readTextFile } from "../index.ts";
import { seconds } from "./options.ts";
import { STORE_HELP } from "./store-options.ts";

interface QueryFlags {
  readonly store: string;
  readonly format: AnswerFormat;
  readonly timeout?: number;
}

export function define(command: Command): void {
  const formats: AnswerFormat[] = ["table", "json", "csv", "ntriples"];
  command
    .argument("<sparql>", "a SELECT, ASK, CONSTRUCT or DESCRIBE query, a file that holds one, or - for standard input")
    .requiredOption("-s, --store <place>", STORE_HELP)
    .addOption(new Option("-f, --format <name>", "how to write the answer").choices(formats).default("table"))
    .option("--timeout <seconds>", "how long an outside store may stay silent (default: 120)", seconds(0.001))
    .action(query);
}

async function query(argument: string, { store, format, timeout }: QueryFlags): Promise<void> {
  const sparql =
    argument === "-"
      ? decodeText(await buffer(process.stdin))
      : namesFile(argument)
        ? readTextFile(argument)
        : argument;
  const answer = await (await openStore(store, { timeout })).query(sparql, { once: true });
  process.stdout.write(await formatAnswer(answer, format));
}

/** Every query has a brace, but for the simplest DESCRIBE. */
function namesFile(argument: string): boolean {
  if (existsSync(argument)) return true;
  return !/[{\n]|\bdescribe[\s<?$*]/i.test(argument) && !/^\s*(select|ask|construct)\s/i.test(argument);
}
