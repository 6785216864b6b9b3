import { defineConfig } from "tsdown";

export default defineConfig({
  entry: {
    index: "src/public.ts",
    cli: "src/cli/main.ts",
    // Working threads. The service's add strings and stores to the executor's tasks. The workspace's are the studio's.
    "executor-worker": "src/executor/threads/worker.ts",
    "service-worker": "src/service/worker.ts",
    "workspace-worker": "src/workspace/worker.ts",
  },
  platform: "node",
  fixedExtension: false,
  dts: true,
  // TypeScript 6 no longer loads Node's types unasked.
  banner: { dts: '/// <reference types="node" />' },
  // Unbundled, the schemas alone load ninety files at every start.
  deps: { alwaysBundle: ["zod/mini", "zod/v4/locales/en.js"], onlyBundle: ["zod", "rdflib", "@babel/runtime"] },
  // Of rdflib, only the store is bundled: no fetcher, parser or serialiser.
  alias: { rdflib: "rdflib/esm/index.js" },
  treeshake: { moduleSideEffects: [{ test: /xmldom/, sideEffects: false }] },
  plugins: [
    {
      name: "no-serialiser",
      load: { filter: { id: /rdflib.esm.serialize\.js$/ }, handler: () => "export default null" },
    },
  ],
  logLevel: "warn",
});
