import { hash, randomBytes } from "node:crypto";

const HASHES: Readonly<Record<string, string>> = { md5: "md5", "sha-256": "sha256", "sha-512-256": "sha512-256" };

export type ChallengeParameters = Readonly<Record<string, string | undefined>>;

/** Answers one challenge of HTTP Digest authentication (RFC 7616), for as many requests as its nonce lasts. */
export class DigestChallenge {
  #uses = 0;

  private constructor(
    private readonly parameters: ChallengeParameters,
    private readonly algorithm: string,
  ) {}

  /** Nothing, if the challenge asks for an algorithm or a protection that is not known here. */
  static from(parameters: ChallengeParameters): DigestChallenge | undefined {
    const { algorithm = "MD5", qop = "auth", nonce } = parameters;
    const known = HASHES[algorithm.toLowerCase().replace(/-sess$/, "")];
    return known && nonce && qop.split(/\s*,\s*/).includes("auth") ? new DigestChallenge(parameters, known) : undefined;
  }

  answer(user: string, password: string, method: string, { pathname, search }: URL): string {
    const { realm = "", nonce = "", opaque, qop, algorithm } = this.parameters;
    const digest = (...parts: string[]): string => hash(this.algorithm, Buffer.from(parts.join(":"), "latin1"), "hex");
    const uri = pathname + search;
    const cnonce = randomBytes(16).toString("hex");
    const nc = (++this.#uses).toString(16).padStart(8, "0");
    const username = asHeaderBytes(user);
    const secret = digest(username, realm, asHeaderBytes(password));
    const key = /-sess$/i.test(algorithm ?? "") ? digest(secret, nonce, cnonce) : secret;
    const response = digest(key, nonce, ...(qop ? [nc, cnonce, "auth"] : []), digest(method, uri));

    const quoted = Object.entries({ username, realm, nonce, uri, response, opaque, cnonce: qop && cnonce });
    const fields = quoted.flatMap(([name, value]) =>
      value === undefined ? [] : [`${name}="${value.replace(/["\\]/g, "\\$&")}"`],
    );
    if (qop) fields.push("qop=auth", `nc=${nc}`);
    if (algorithm) fields.push(`algorithm=${algorithm}`);
    return `Digest ${fields.join(", ")}`;
  }
}

/** A header is a string with a character for each byte. */
function asHeaderBytes(text: string): string {
  return Buffer.from(text).toString("latin1");
}
