#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { bundledPath } from "../bundled.ts";
import { COMMANDS } from "./commands.ts";
import { exitOnOutputError, reportError } from "./exit.ts";

const { version, description } = JSON.parse(readFileSync(bundledPath("package.json"), "utf8"));
const program = new Command("ontomark").description(description).version(version).exitOverride();
const [first, second] = process.argv.slice(2);
const named = first === "help" ? second : first;
for (const [name, entry] of Object.entries(COMMANDS)) {
  const command = program.command(name).description(entry.description);
  if (name === named) (await entry.load()).define(command);
}

process.stdout.on("error", exitOnOutputError);
await program.parseAsync().catch(reportError);
