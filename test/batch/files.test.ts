import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readTextFile, writeFileWhole } from "../../src/index.ts";
import { scratchFolder } from "../support/cli.ts";

test("text is read in the encoding that it was saved in", () => {
  const folder = scratchFolder({ "a.txt": Buffer.from("\ufeffcafé", "utf16le") });
  expect(readTextFile(join(folder, "a.txt"))).toBe("café");
});

test("errors name the file and the cause", () => {
  const folder = scratchFolder();
  expect(() => readTextFile(join(folder, "a"))).toThrow(`${folder}/a: no such file`);
  expect(() => readTextFile(folder)).toThrow(`${folder}: cannot read it: it is a folder`);
  expect(() => writeFileWhole(join(folder, "a/b"), "")).toThrow(`${folder}/a/b: no such folder`);
});

test("writing keeps a link, and the mode of its file", () => {
  const folder = scratchFolder({ real: "old" });
  chmodSync(join(folder, "real"), 0o600);
  symlinkSync("real", join(folder, "link"));
  writeFileWhole(join(folder, "link"), "new");
  expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
  expect(readFileSync(join(folder, "real"), "utf8")).toBe("new");
  expect(statSync(join(folder, "real")).mode & 0o777).toBe(0o600);
});

test("a write that fails leaves the old file, and nothing else", () => {
  const folder = scratchFolder({ out: "old" });
  expect(() => writeFileWhole(join(folder, "out"), undefined)).toThrow();
  expect(readdirSync(folder)).toEqual(["out"]);
  expect(readFileSync(join(folder, "out"), "utf8")).toBe("old");
});
