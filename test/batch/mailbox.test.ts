import { join } from "node:path";
import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { readMailbox } from "../../src/inputs/mailbox.ts";
import { mailAsText } from "../../src/page/mail.ts";
import { blocksOf } from "../../src/text/bytes.ts";
import { serve } from "../server/support.ts";
import { ontomark, scratchFolder } from "../support/cli.ts";
import { titlesIn } from "./batches.ts";
import { outcomes, read } from "./support.ts";

const TITLES = ["Herons at night", "Tides and shore crabs"];
const message = (id, body) =>
  `From: office@example.org\nMessage-ID: <${id}@example.org>\nSubject: Seminar\n\n${body}\n`;
const MESSAGES = TITLES.map((title, id) =>
  message(id, `Seminar announcement\n\nTitle: ${title}\nSpeaker: Anna Berg\nDate: 4 March 2024`),
);
const mbox = (messages) => messages.map((one) => `From office@example.org Mon Jan  1 00:00:00 2024\n${one}\n`).join("");
const digest = (type, body) => `MIME-Version: 1.0\nSubject: Talks Digest\nContent-Type: ${type}\n\n${body}`;
const readFolder = (files, input = "") => read([join(scratchFolder(files), input)]);

test.each([
  ["an mbox with CRLF and no extension", { Inbox: mbox(MESSAGES).replaceAll("\n", "\r\n") }],
  ["an mbox called otherwise", { "a.html": `\n${mbox(MESSAGES)}` }, "a.html"],
  ["an archive", { "a.zip": zipSync({ "list.mbox": Buffer.from(mbox(MESSAGES)) }) }, "a.zip"],
  [
    "a Maildir",
    {
      ".Old/cur/1700000000.M1.host:2,S": MESSAGES[0],
      "new/1700000001.M2.host": MESSAGES[1],
      "cur/.keep": "",
      "tmp/1700000002": "From",
      "dovecot-uidlist": "3",
    },
  ],
  [
    "a MIME digest",
    { "a.eml": digest("multipart/digest; boundary=b", `${MESSAGES.map((one) => `--b\n\n${one}\n`).join("")}--b--\n`) },
  ],
  [
    "a plain digest",
    { "a.eml": digest("text/plain", `Topics\n\n${"-".repeat(70)}\n\n${MESSAGES.join(`\n${"-".repeat(30)}\n\n`)}`) },
  ],
])("each message of %s is a document, named by its Message-ID", async (_, files, input = "") => {
  const known = await readFolder({ "list.mbox": mbox(MESSAGES.toReversed()) });
  const sources = await readFolder(files, input);
  expect(sources.map(({ iri }) => iri)).toEqual(known.map(({ iri }) => iri).reverse());
  const texts = await Promise.all(sources.map(async (source) => String((await mailAsText(source)).bytes)));
  expect(texts.map((text) => TITLES.filter((title) => text.includes(title)))).toEqual(TITLES.map((title) => [title]));
});

test("a mailbox on standard input gives a talk for each message", async () => {
  const { stdout } = await ontomark(["extract", "-", "--ontology", "talk", "-f", "jsonl"], { input: mbox(MESSAGES) });
  expect(titlesIn(stdout)).toEqual(TITLES);
});

test("and so does one that is sent to the server", async () => {
  const server = await serve();
  const response = await server.fetch("/api/extract?ontology=talk&format=jsonl", {
    method: "POST",
    body: mbox(MESSAGES),
  });
  expect(titlesIn(await response.text())).toEqual(TITLES);
});

test("messages that share an ID or have none stay apart", async () => {
  const messages = [message(1, "a"), message(1, "b"), "Subject: c\n\nFrom 4:00 in 2024\nPlace: Hall\n", "Subject: d\n"];
  const sources = await readFolder({ list: mbox(messages) });
  expect(outcomes(sources, /.*list/)).toEqual(["/1", "/2", "/3", "/4"]);
  expect(new Set(sources.map(({ iri }) => iri)).size).toBe(4);
});

test("any bodies come back, wherever the blocks end", async () => {
  const line = fc.constantFrom("From here", ">From there", "", "x".repeat(1500), mbox([message(9, "quoted")]));
  const body = fc.array(line).map((lines) => `${lines.join("\n")}\nend`);
  const property = fc.asyncProperty(
    fc.array(body, { minLength: 1 }),
    fc.integer({ min: 1, max: 99 }),
    async (bodies, size) => {
      const messages = bodies.map((text, id) => message(id, text));
      const bytes = Buffer.from(mbox(messages.map((one) => one.replace(/^>*From /gm, ">$&"))));
      const found = [];
      for await (const source of readMailbox("a", blocksOf(bytes, size * 7))) found.push(String(source.bytes));
      expect(found).toEqual(messages.map((one) => `MIME-Version: 1.0\n${one}\n`));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
