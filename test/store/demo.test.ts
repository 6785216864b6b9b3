import { execSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { projectRoot, scratchFolder } from "../support/cli.ts";

it("npm start finds the speaker who wrote the paper, and gives the same answer again", () => {
  const cwd = scratchFolder();
  for (const name of ["dist", "fixtures"]) symlinkSync(join(projectRoot, name), join(cwd, name));
  const { start } = JSON.parse(readFileSync(join(projectRoot, "package.json"), "utf8")).scripts;
  const run = () => execSync(start, { cwd, encoding: "utf8", stdio: "pipe" });
  const answer = run();
  expect(answer.split("\n").filter((line) => line.includes("doi.org"))).toEqual([
    expect.stringMatching(
      /^2025-04-16 +Counting Birds by Ear +Noor Haddadin +https:\/\/doi.org\/10.5555\/jfa.2025.0117$/,
    ),
  ]);
  expect(run()).toBe(answer);
});
