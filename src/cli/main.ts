#!/usr/bin/env node
import { Command } from "commander";
import { packageFacts } from "../bundled.ts";
import { claimProcess } from "../runtime/v8.ts";
import { restartIfAddressSpaceIsLimited } from "./address-space.ts";
import { COMMANDS } from "./commands.ts";
import { outliveClosedOutputs, reportError } from "./exit.ts";

await restartIfAddressSpaceIsLimited();
claimProcess();

const { version, description } = packageFacts();
const program = new Command("ontomark").description(description).version(version).exitOverride();
const [first, second] = process.argv.slice(2);
const named = first === "help" ? second : first;
for (const [name, entry] of Object.entries(COMMANDS)) {
  const command = program.command(name).description(entry.description);
  if (name === named) (await entry.load()).define(command);
}

outliveClosedOutputs();
await program.parseAsync().catch(reportError);
