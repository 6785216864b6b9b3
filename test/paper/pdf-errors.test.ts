import fc from "fast-check";
import { expect, test } from "vitest";
import { OntomarkError } from "../../src/errors.ts";
import { readLayout } from "../../src/paper/layout/read.ts";
import { block, image, pdf, text } from "../support/pdf.ts";

const good = pdf([text(72, 300, "A page"), text(72, 300, "Another page")]);
const key = `<${"ab".repeat(32)}>`;
const locked = (filter) =>
  pdf([text(72, 300, "Secret")], {
    trailer: `/ID [<01> <01>] /Encrypt << /Filter /${filter} /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`,
  });

test.each([
  ["empty-file", Buffer.alloc(0)],
  ["html-not-pdf", Buffer.from("\n<!DOCTYPE html><title>Sign in</title>")],
  ["not-pdf", Buffer.from("PK\x03\x04")],
  ["truncated-pdf", good.subarray(0, good.length / 2)],
  ["damaged-pdf", Buffer.from("%PDF-1.4\nnothing\nstartxref\n9\n%%EOF")],
  ["password-protected", locked("Standard")],
  ["unsupported-encryption", locked("Adobe.PubSec")],
  ["no-text-layer", pdf([image(0, 0, 612, 792)])],
  ["no-text-layer", pdf([image(0, 0, 612, 792) + text(72, 400, "Scanned by the library")])],
  ["unreadable-text", pdf([block(72, 200, Array(10).fill('!"#$% &()*+ !#%&/ :;<=>? "$&*+ !"#$%'))])],
  ["too-many-pages", pdf(Array(5001).fill(""))],
])("%s", async (code, bytes) => {
  await expect(readLayout(bytes, { file: "a.pdf" })).rejects.toMatchObject({
    code,
    message: expect.stringMatching(/^a\.pdf: /),
  });
  expect((await readLayout(good)).pages).toHaveLength(2);
});

test("bytes before the header and after the end do no harm", async () => {
  const layout = await readLayout(Buffer.concat([Buffer.from("\r\n"), good, Buffer.alloc(4000)]));
  expect(layout.pages).toHaveLength(2);
});

test("a corrupted file is read or refused, and nothing else", async () => {
  const changes = fc.array(fc.tuple(fc.nat(good.length - 1), fc.nat(255)), { maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(changes, async (bytes) => {
      const copy = Buffer.from(good);
      for (const [at, value] of bytes) copy[at] = value;
      const outcome = await readLayout(copy).catch((error) => error);
      expect(outcome instanceof OntomarkError || outcome.pages.length > 0).toBe(true);
    }),
  );
});
