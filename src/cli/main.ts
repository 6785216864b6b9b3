#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { bundledPath } from "../bundled.ts";
import { addCheckCommand } from "./check.ts";
import { addEvaluateCommand } from "./evaluate.ts";
import { exitOnOutputError, reportError } from "./exit.ts";
import { addExtractCommand } from "./extract.ts";
import { addLearnCommand } from "./learn.ts";
import { addMcpCommand } from "./mcp.ts";
import { addOntologyCommand } from "./ontology.ts";
import { addParseCommand } from "./parse.ts";
import { addPublishCommand } from "./publish.ts";
import { addQueryCommand } from "./query.ts";
import { addRepairCommand } from "./repair.ts";
import { addSearchCommand } from "./search.ts";
import { addServeCommand } from "./serve.ts";
import { addSuggestCommand } from "./suggest.ts";
import { addTrainCommand } from "./train.ts";

const { version, description } = JSON.parse(readFileSync(bundledPath("package.json"), "utf8"));
const program = new Command("ontomark").description(description).version(version).exitOverride();
addExtractCommand(program);
addLearnCommand(program);
addParseCommand(program);
addSuggestCommand(program);
addCheckCommand(program);
addRepairCommand(program);
addPublishCommand(program);
addQueryCommand(program);
addSearchCommand(program);
addServeCommand(program);
addMcpCommand(program);
addOntologyCommand(program);
addEvaluateCommand(program);
addTrainCommand(program);

process.stdout.on("error", exitOnOutputError);
await program.parseAsync().catch(reportError);
