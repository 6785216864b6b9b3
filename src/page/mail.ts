import type { Email, PostalMimeOptions } from "postal-mime";
import { OntomarkError } from "../errors.ts";
import { Page, type PageSource } from "./page.ts";

const MAIL_NAME = /\.eml$/i;
const MAIL_HEADERS =
  /^(?:From .*\n)?(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*)*?(?:MIME-Version|Received|Message-ID|Return-Path|Delivered-To):/i;
const POSTMARK = /^From .*\r?\n(?=[!-9;-~]+:)/;
const ASCTIME = / [A-Z][a-z]{2} +[A-Z][a-z]{2} +\d{1,2} +\d{1,2}:\d\d/;

/** How much of a file's start tells whether it is mail. */
export const POSTMARK_BYTES = 4096;

/** By its name or, as in a maildir or on standard input, by its headers. */
export function isMail({ name, bytes }: Pick<PageSource, "name" | "bytes">): boolean {
  if (MAIL_NAME.test(name) || isMailbox(bytes)) return true;
  const startsWithLetter = bytes[0]! >= 0x41;
  return startsWithLetter && MAIL_HEADERS.test(bytes.toString("latin1", 0, POSTMARK_BYTES));
}

/** Whether it starts as an mbox does (RFC 4155). */
export function isMailbox(bytes: Buffer): boolean {
  const start = /^(?:\xef\xbb\xbf)?\s*(?=From )/.exec(bytes.toString("latin1", 0, 16))?.[0].length;
  return start !== undefined && startsMessage(bytes.toString("latin1", start, POSTMARK_BYTES));
}

/** Where the next message of an mbox starts, or -1. */
export function nextPostmark(text: string): number {
  let at = text.indexOf("\nFrom ");
  while (at >= 0 && !startsMessage(text.slice(at + 1, at + POSTMARK_BYTES))) at = text.indexOf("\nFrom ", at + 1);
  return at < 0 ? -1 : at + 1;
}

/** Not every program quotes the lines of a body that start with `From`, so a date or a sender must bear it out. */
function startsMessage(text: string): boolean {
  const postmark = POSTMARK.exec(text)?.[0];
  if (!postmark) return false;
  const [head = ""] = text.split(/\n\r?\n/, 1);
  return ASCTIME.test(postmark) || (/^From:/im.test(head) && /^(Subject|Message-ID|Received):/im.test(head));
}

export async function parseMail({ name, bytes }: PageSource, options?: PostalMimeOptions): Promise<Email> {
  const { default: PostalMime } = await import("postal-mime");
  return PostalMime.parse(bytes, options).catch((cause: Error) => {
    const problem = `cannot be read as a message: ${cause.message}. Save it again, or save its text.`;
    throw new OntomarkError("bad-mail", problem, { file: name }, { cause });
  });
}

/**
 * A message as plain text: who sent it, when and about what, and then its body without attachments. Its date is
 * called `Sent`, so that it does not pass for the date of what it announces.
 */
export async function mailAsText<T extends PageSource>(message: T): Promise<T> {
  if (isMailbox(message.bytes) && nextPostmark(message.bytes.toString("latin1", 16)) >= 0) {
    const problem = "is a mailbox of several messages. `ontomark extract` reads it. Here, give each as a file.";
    throw new OntomarkError("bad-mail", problem, { file: message.name });
  }
  const [mail, { decodeWords }] = await Promise.all([parseMail(message), import("postal-mime")]);
  if (!mail.headers.some(({ key }) => key === "from" || key === "subject" || key === "content-type")) return message;
  const line = (label: string, ...keys: string[]): string[] => {
    const header = mail.headers.find(({ key }) => keys.includes(key));
    return header ? [`${label}: ${decodeWords(header.value)}`] : [];
  };
  const head = [...line("From", "from"), ...line("Sent", "date", "sent"), ...line("Subject", "subject")];
  const body = mail.text?.trim() ? mail.text : linesOf(mail.html ?? "");
  return { ...message, bytes: Buffer.from(`${head.join("\n")}\n\n${body.trimEnd()}\n`), charset: "utf-8" };
}

function linesOf(html: string): string {
  const page = new Page({ name: "body.html", bytes: Buffer.from(html) });
  const lines: string[] = [];
  for (let [token, from] = [0, 0]; token <= page.tokens.count; token++) {
    if (token < page.tokens.count && !page.isBlock(token)) continue;
    const text = page.print({ from, to: page.start(token) });
    if (text) lines.push(text);
    from = page.start(token);
  }
  // Blank lines keep a long line from being read on into the next.
  return lines.join("\n\n");
}
