import { OntomarkError } from "../errors.ts";
import { type ChallengeParameters, DigestChallenge } from "./digest.ts";

export interface Credentials {
  readonly user?: string;
  readonly password?: string;
  /** Sent as `Bearer TOKEN`, unless it starts with a scheme of its own, as in `GDB TOKEN`. */
  readonly token?: string;
}

const CHALLENGE_PART = /([\w-]+)(?:\s*=\s*(?:"((?:\\.|[^"\\])*)"|([^\s,]*)))?/g;

/** Proves who the user is to one origin, and to no other. A password is used only in the way that the server asks. */
export class Authenticator {
  readonly #origin: string;
  readonly #user: string | undefined;
  readonly #password: string;
  readonly #token: string | undefined;
  #scheme: DigestChallenge | "basic" | undefined;

  constructor(origin: string, { user, password = "", token }: Credentials) {
    this.#origin = origin;
    this.#user = user || undefined;
    this.#password = password;
    this.#token = token?.trim() || undefined;
    if (/[^ -~]/.test(this.#token ?? "") || /\p{Cc}/u.test(user ?? "")) {
      const problem = "The token or the user name holds a character that HTTP cannot carry. Copy it again.";
      throw new OntomarkError("bad-credentials", problem);
    }
  }

  get hasCredentials(): boolean {
    return this.#token !== undefined || this.#user !== undefined;
  }

  /** The value of the `Authorization` header for a request. */
  authorization(method: string, url: URL): string | undefined {
    if (url.origin !== this.#origin) return undefined;
    if (this.#token) return this.#token.includes(" ") ? this.#token : `Bearer ${this.#token}`;
    if (this.#scheme === "basic") return `Basic ${this.#basicLogin()}`;
    return this.#scheme?.answer(this.#user!, this.#password, method, url);
  }

  /** Takes in the `WWW-Authenticate` header of a 401, and says whether there is an answer to it. */
  acceptChallenge(url: URL, header: string): boolean {
    if (url.origin !== this.#origin || this.#token || !this.#user) return false;
    const challenges = parseChallenges(header);
    const digests = challenges.filter(({ scheme }) => scheme === "digest");
    const digest = digests.map(({ parameters }) => DigestChallenge.from(parameters)).find(Boolean);
    const takesBasic = challenges.length === 0 || challenges.some(({ scheme }) => scheme === "basic");
    if (digest) this.#scheme = digest;
    else if (takesBasic) this.#scheme = "basic";
    return digest !== undefined || takesBasic;
  }

  /** For a server's message, which may quote the request. */
  redact(text: string): string {
    const secrets = [this.#token?.split(" ").at(-1), this.#user && this.#basicLogin(), this.#password];
    return secrets.reduce<string>((rest, secret) => (secret ? rest.replaceAll(secret, "***") : rest), text);
  }

  #basicLogin(): string {
    return Buffer.from(`${this.#user}:${this.#password}`).toString("base64");
  }
}

function parseChallenges(header: string): { scheme: string; parameters: ChallengeParameters }[] {
  const challenges: { scheme: string; parameters: Record<string, string> }[] = [];
  for (const [, name, quoted, plain] of header.matchAll(CHALLENGE_PART)) {
    const value = quoted?.replace(/\\(.)/g, "$1") ?? plain;
    if (value === undefined) challenges.push({ scheme: name!.toLowerCase(), parameters: {} });
    else if (challenges.length > 0) challenges.at(-1)!.parameters[name!.toLowerCase()] = value;
  }
  return challenges;
}
