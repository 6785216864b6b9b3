#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { bundledPath } from "../bundled.ts";
import { OntomarkError } from "../errors.ts";
import { addOntologyCommand } from "./ontology.ts";

const WRONG_CALL = 2;

const { version, description } = JSON.parse(readFileSync(bundledPath("package.json"), "utf8"));
const program = new Command("ontomark").description(description).version(version).exitOverride();
addOntologyCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof OntomarkError) console.error(`ontomark: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : WRONG_CALL;
}
