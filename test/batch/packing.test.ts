import fc from "fast-check";
import { expect, test } from "vitest";
import { pack, unpack } from "../../src/executor/packing.ts";

const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 3 },
    fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    fc.string({ unit: "binary" }),
    fc.constantFrom(null, true, 7),
    fc.array(tie("data"), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom("piece", "2", "1", "\n"), tie("data")),
  ),
}));

test("data with bytes anywhere in it comes back as it was", () => {
  fc.assert(fc.property(data, (value) => void expect(unpack(pack(value))).toEqual(value)));
});
