import { join } from "node:path";
import { toRecord } from "../../src/annotation/record.ts";
import { readExamples } from "../../src/examples/read.ts";
import { loadOntology } from "../../src/ontology/load.ts";
import { Page } from "../../src/page/page.ts";
import { scratchFolder } from "../support/cli.ts";

export const talk = { ontology: await loadOntology("talk") };

export const jsonLines = (...lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join("");

/** Reads the first of `files`, beside which stand the others and two plain pages. */
export function read(files, options = {}) {
  const folder = scratchFolder({ "a.html": "<p>a</p>", "b.html": "<p>b</p>", ...files });
  return readExamples([join(folder, Object.keys(files)[0])], options);
}

/** The record of each example, with the printed text of what is labelled in place. */
export function records({ examples }) {
  return examples.map(({ source, root }) => {
    const page = new Page(source);
    const printed = (item) => ({
      ...item,
      text: item.span ? page.textOf(item.span) : item.text,
      children: item.children.map(printed),
    });
    return toRecord(printed(root));
  });
}

export const label = (path, content) => `<<${path}>>${content}<</${path}>>`;

export const child = (element, key) => element.children.find((part) => part.key === key);
