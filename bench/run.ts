import { spawnSync } from "node:child_process";
import { join } from "node:path";

/** Each benchmark's script and arguments, given the folder of corpora. docs/figures.md says what that holds. */
const BENCHMARKS: Readonly<Record<string, (corpora: string) => string[]>> = {
  unseen: (corpora) => ["unseen.ts", corpora],
  pages: (corpora) => ["pages.ts", corpora],
  prose: (corpora) => ["prose.ts", corpora],
  papers: (corpora) => ["papers.ts", join(corpora, "papers")],
  fields: (corpora) => ["fields.ts", corpora],
  citations: (corpora) => ["citations.ts", join(corpora, "papers")],
  rdf: (corpora) => ["rdf-cost.ts", corpora],
  store: () => ["store.ts"],
  search: (corpora) => ["search.ts", corpora],
  server: (corpora) => ["server.ts", corpora],
  batch: (corpora) => ["batch.ts", corpora],
  interfaces: (corpora) => ["interfaces.ts", corpora],
};

const [corpora, name, ...parts] = process.argv.slice(2);
if (!corpora || (name && !BENCHMARKS[name])) {
  console.error(`usage: npm run bench -- CORPORA [${Object.keys(BENCHMARKS).join("|")} [PART]]`);
  process.exit(2);
}
for (const each of name ? [name] : Object.keys(BENCHMARKS)) {
  const [script, ...args] = BENCHMARKS[each]!(corpora);
  console.log(`\n# ${each}`);
  const command = ["--import", "tsx", join(import.meta.dirname, script!), ...args, ...parts];
  if (spawnSync(process.execPath, command, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
