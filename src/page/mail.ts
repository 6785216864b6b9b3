import { OntomarkError } from "../errors.ts";
import { type Document, Page } from "./page.ts";

const MAIL_NAME = /\.eml$/i;
const MAIL_HEADERS = /^(?:From .*\n)?(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*)*?(?:MIME-Version|Received|Message-ID):/i;
const HEAD_BYTES = 4096;

/** By its name or, as in a maildir or on standard input, by its headers. */
export function isMail({ name, bytes }: Document): boolean {
  const startsWithLetter = bytes[0]! >= 0x41;
  return MAIL_NAME.test(name) || (startsWithLetter && MAIL_HEADERS.test(bytes.toString("latin1", 0, HEAD_BYTES)));
}

/**
 * A message as plain text: who sent it, when and about what, and then its body without attachments. Its date is
 * called `Sent`, so that it does not pass for the date of what it announces.
 */
export async function mailAsText<T extends Document>(message: T): Promise<T> {
  const { default: PostalMime, decodeWords } = await import("postal-mime");
  const mail = await PostalMime.parse(message.bytes).catch((cause: Error) => {
    const problem = `cannot be read as a message: ${cause.message}. Save it again, or save its text.`;
    throw new OntomarkError("bad-mail", problem, { file: message.name }, { cause });
  });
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
