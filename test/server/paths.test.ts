import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openService } from "../../src/index.ts";
import { scratchFolder } from "../support/cli.ts";

test("an error does not say where the store is", async () => {
  const folder = scratchFolder();
  const store = join(folder, "talks");
  cpSync(join(import.meta.dirname, "../stored/0.1.0/store"), store, { recursive: true });
  const service = await openService({ store });
  onTestFinished(() => service.close());
  writeFileSync(join(store, "000000000001.change.nq"), "damaged");
  for (const ask of [() => service.query("ASK { ?s ?p ?o }"), () => service.search("json", {})]) {
    const { message } = await ask().catch((error) => error);
    expect(message).toContain("talks");
    expect(message).not.toContain(folder);
  }
});
