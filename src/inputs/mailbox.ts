import type { Failure } from "../annotation/annotation.ts";
import { toFailure } from "../annotation/failure.ts";
import { bytesSource, type Source } from "../annotation/source.ts";
import { fileError, MAX_FILE_BYTES, tooLarge } from "../files.ts";
import { isMail, isMailbox, nextPostmark, POSTMARK_BYTES, parseMail } from "../page/mail.ts";
import { blocksOf } from "../text/bytes.ts";
import { isMaildirPath } from "./folders.ts";

type Messages = AsyncGenerator<Source | Failure>;

/** Makes a message known as one, however few headers it has. */
const MIME_HEADER = "MIME-Version: 1.0\n";
const DIGEST = /^content-type:\s*multipart\/digest/im;

/** The messages of a mailbox or of a digest. Any other document stands for itself. */
export async function* messagesIn(source: Source): Messages {
  if (isMailbox(source.bytes)) yield* readMailbox(source.name, blocksOf(source.bytes), source);
  else if (!isMail(source)) yield source;
  else yield* undigested(isMaildirPath(source.name) ? identified(source.name, textOf(source.bytes)) : source);
}

/** A character for each byte. Each part of a message names its own charset. */
function textOf(bytes: Buffer): string {
  return bytes.toString("latin1");
}

/** Reads an mbox of any size, one message at a time. `whole` is the same as one document, if it is at hand. */
export async function* readMailbox(
  name: string,
  blocks: AsyncIterable<Buffer> | Iterable<Buffer>,
  whole?: Source,
): Messages {
  const seen = new Map<string, string>();
  let count = 0;
  try {
    for await (const { text, isLast } of divide(blocks)) {
      const isAlone = ++count === 1 && isLast;
      const own = isAlone ? name : `${name}/${count}`;
      if (text === undefined) yield toFailure(own, tooLarge(own));
      // A saved message may start as a mailbox does.
      else if (isAlone && whole && /\.eml$/i.test(name)) yield* undigested(whole);
      else
        yield* undigested(
          identified(own, text.replace(/^\W*From .*\r?\n/, MIME_HEADER).replace(/^>(>*From )/gm, "$1"), seen),
        );
    }
  } catch (error) {
    yield toFailure(name, fileError(error, name, "read"));
  }
}

/** A message that is too large has no text. */
async function* divide(
  blocks: AsyncIterable<Buffer> | Iterable<Buffer>,
): AsyncGenerator<{ text?: string; isLast: boolean }> {
  let message: string | undefined = "";
  let rest = "";
  let hasBegun = false;
  const move = (length: number): void => {
    const fits = message !== undefined && message.length + length <= MAX_FILE_BYTES;
    message = fits ? message + rest.slice(0, length) : undefined;
    rest = rest.slice(length);
  };
  function* cut(lookahead: number): Generator<{ text?: string; isLast: boolean }> {
    // Blank lines may come before the first postmark.
    if (!hasBegun) rest = rest.replace(/^\W+/, "");
    hasBegun = rest !== "" || hasBegun;
    for (let at = nextPostmark(rest); at >= 0 && at <= rest.length - lookahead; at = nextPostmark(rest)) {
      move(at);
      yield { text: message, isLast: false };
      message = "";
    }
    move(Math.max(0, rest.length - lookahead));
  }
  for await (const block of blocks) {
    rest += textOf(block);
    yield* cut(POSTMARK_BYTES);
  }
  yield* cut(0);
  yield { text: message, isLast: true };
}

/**
 * Names its graph by its Message-ID, or else by what it says. `seen` has the content of each ID so far, since faulty
 * programs give one to several messages.
 */
function identified(name: string, text: string, seen?: Map<string, string>): Source {
  const end = text.search(/\n\r?\n|$/);
  const header = (field: string): string =>
    new RegExp(`^${field}:(.*(?:\r?\n[ \t].*)*)`, "im").exec(text.slice(0, end))?.[1]?.trim() ?? "";
  const iriOf = (identity: string): string => bytesSource(Buffer.from(`message\0${identity}`, "latin1")).iri;
  const said = [...["From", "Date", "Subject"].map(header), text.slice(end).trim()].join("\0");
  const content = iriOf(said.replaceAll("\r", ""));
  const id = header("Message-ID").replace(/^[^<]*<([^>]*)>.*/s, "$1");
  // A copy, since a slice would keep the whole message in memory.
  if (id && !seen?.has(id)) seen?.set(Buffer.from(id).toString(), content);
  const isOwn = id && (seen?.get(id) ?? content) === content;
  return { name, bytes: Buffer.from(text, "latin1"), iri: isOwn ? iriOf(id) : content };
}

async function* undigested(message: Source): Messages {
  const parts = await partsOf(message).catch(() => []);
  if (parts.length === 0) yield message;
  const seen = new Map<string, string>();
  for (const [index, text] of parts.entries())
    yield identified(`${message.name}/${index + 1}`, MIME_HEADER + text, seen);
}

/** The messages of a digest. If it cannot be parsed, reading it as one message will say so. */
async function partsOf(message: Source): Promise<string[]> {
  const raw = textOf(message.bytes);
  if (DIGEST.test(raw)) {
    const { attachments } = await parseMail(message, { forceRfc822Attachments: true });
    const parts = attachments.filter(({ mimeType }) => mimeType === "message/rfc822");
    return parts.map(({ content }) => textOf(Buffer.from(content as ArrayBuffer)));
  }
  if (!/^subject:.*digest/im.test(raw)) return [];
  const { text = "" } = await parseMail(message);
  if (!/^-{70}$/m.test(text)) return [];
  // RFC 1153 puts 70 hyphens after the table of contents, and 30 after each message.
  const [, ...parts] = text.split(/^(?:-{70}|-{30})\n\n(?=(?:[\w-]+:.*\n(?:[ \t].*\n)*){0,30}?From:)/m);
  // The digest has already decoded them.
  const decoded = (part: string): string => part.replace(/^Content-(Type|Transfer-Encoding):.*\n([ \t].*\n)*/gim, "");
  return parts.map((part) => textOf(Buffer.from(decoded(part))));
}
