import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readJson, readScript } from "../../src/page-reader/propose/markup/data/literals.ts";
import { descendants, isScalar } from "../../src/page-reader/propose/markup/data/nodes.ts";
import { parseDataPath, writeDataPath } from "../../src/page-reader/rules/language/data-path.ts";

const codeOf = (text) => ({ text, locate: (offset) => offset });
const plain = (node) => {
  if (isScalar(node)) return node.text;
  return Array.isArray(node) ? node.map(plain) : Object.fromEntries([...node].map(([key, one]) => [key, plain(one)]));
};
const withTexts = (json) => JSON.parse(JSON.stringify(json), (_, one) => (typeof one === "object" ? one : String(one)));

// A string that starts with a bracket may be read as JSON itself.
const text = fc.string({ unit: "binary", maxLength: 8 }).filter((one) => !/^\s*[[{]/.test(one));
const { object } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    text,
    fc.integer(),
    fc.boolean(),
    fc.array(tie("value"), { maxLength: 4 }),
    tie("object"),
  ),
  object: fc.dictionary(text, tie("value"), { minKeys: 1, maxKeys: 4 }),
}));

describe("literals", () => {
  it.each([
    ["assigned", (json) => `if (a) { window.state = ${json}; }`, (written) => written],
    [
      "given to JSON.parse",
      (json) => `const state = JSON.parse(${JSON.stringify(json)})`,
      (written) => JSON.parse(`"${written}"`),
    ],
  ])("that are %s have JSON's values, each in its place", (_, scriptOf, unescaped) => {
    fc.assert(
      fc.property(object, (json) => {
        const script = scriptOf(JSON.stringify(json));
        const [[name, node]] = readScript(codeOf(script));
        expect([name, plain(node)]).toEqual(["state", withTexts(json)]);
        for (const { text, start, end, code } of [...descendants(node)].filter(isScalar))
          expect(JSON.parse(`"${unescaped(script.slice(code.locate(start), code.locate(end)))}"`)).toBe(text);
      }),
    );
  });

  it("are read from any code without an error", () => {
    const pieces = fc.constantFrom(
      ..."var a b = { } [ ] ( ) , : ; . - ! 1 1n /x/ `t` 's' ... => null this ||".split(" "),
    );
    fc.assert(
      fc.property(fc.array(pieces, { maxLength: 12 }), (code) => {
        for (const script of [code.join(" "), `a = {b: [${code.join(" ")}]}`]) {
          expect(() => [readScript(codeOf(script)), readJson(codeOf(script))]).not.toThrow();
        }
      }),
      { numRuns: 1000 },
    );
  });
});

describe("the notation of paths", () => {
  const name = fc.string({ unit: fc.constantFrom(..."ab1-*@ .=[]()'é\n"), maxLength: 5 });
  const step = fc.oneof(
    fc.record({ kind: fc.constant("key"), key: name }),
    fc.constant({ kind: "all" }),
    fc.record({ kind: fc.constant("index"), index: fc.integer() }),
    fc.record(
      { kind: fc.constant("where"), keys: fc.array(name, { minLength: 1, maxLength: 2 }), value: name },
      { requiredKeys: ["kind", "keys"] },
    ),
    fc.record({ kind: fc.constant("split"), separator: name.filter(Boolean) }),
  );

  it("reads back what it writes", () => {
    const paths = fc.record({ block: name, steps: fc.array(step, { maxLength: 5 }) }, { requiredKeys: ["steps"] });
    fc.assert(
      fc.property(paths, (path) => {
        expect(parseDataPath(writeDataPath(path))).toEqual(path);
      }),
      { numRuns: 500 },
    );
  });

  it("says where a path goes wrong", () => {
    expect(() => parseDataPath("Data(meta) .product[")).toThrow('at "["');
  });
});
