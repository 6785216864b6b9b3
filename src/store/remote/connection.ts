import { OntomarkError } from "../../errors.ts";
import { Authenticator, type Credentials } from "../../net/authentication.ts";
import { type HttpOptions, type HttpResponse, isSuccess, request, statusError } from "../../net/http.ts";

export interface ConnectionOptions extends Pick<HttpOptions, "timeout" | "retries" | "backoff"> {
  /** Default: `ONTOMARK_STORE_USER` and `ONTOMARK_STORE_PASSWORD`, or `ONTOMARK_STORE_TOKEN`, in the environment. */
  readonly credentials?: Credentials;
}

const DEFAULTS = { timeout: 120, retries: 3 };
const QUOTED_LENGTH = 300;
/** With these the server finds fault with what was sent, and may well take something else. */
const REFUSALS = new Set([400, 409, 413, 414, 422, 500]);

/** Requests to one store. Each of them is safe to repeat, so even a POST is retried. */
export class Connection {
  readonly #authenticator: Authenticator;
  readonly #settings: HttpOptions;

  constructor(address: URL, options: ConnectionOptions) {
    const { timeout = DEFAULTS.timeout, retries = DEFAULTS.retries, backoff, credentials } = options;
    this.#authenticator = new Authenticator(address.origin, credentials ?? credentialsFromEnvironment());
    this.#settings = { timeout, retries, backoff, authenticator: this.#authenticator };
  }

  get hasCredentials(): boolean {
    return this.#authenticator.hasCredentials;
  }

  send(url: URL, options: HttpOptions = {}): Promise<HttpResponse> {
    return request(url, { ...this.#settings, ...options });
  }

  /** A form is the one way to send a query or an update that every store takes. */
  postForm(url: URL, fields: [string, string][], accept = "*/*"): Promise<HttpResponse> {
    const headers = { accept, "content-type": "application/x-www-form-urlencoded; charset=utf-8" };
    return this.send(url, { method: "POST", headers, body: new URLSearchParams(fields).toString() });
  }

  /** Lets only a success through. */
  check(response: HttpResponse): HttpResponse {
    const { status, headers, body } = response;
    const url = new URL(response.url.pathname, response.url);
    const fail = (code: string, problem: string): OntomarkError =>
      new OntomarkError(code, this.#authenticator.redact(problem), { file: url.href });
    if (isSuccess(response)) return response;
    if (status === 401 || status === 403) {
      const advice = this.hasCredentials
        ? "did not accept the credentials. Check them, and the account's rights"
        : "wants a login. Set ONTOMARK_STORE_USER and ONTOMARK_STORE_PASSWORD, or ONTOMARK_STORE_TOKEN";
      throw fail("unauthorised", `the store answered ${status}, and ${advice}.`);
    }
    if (status < 400 && headers.has("location")) {
      throw fail("redirected", `redirects to ${headers.get("location")}. If the store is there, name that address.`);
    }
    if (!REFUSALS.has(status)) throw statusError({ ...response, url });
    const said = isWebPage(response) ? "" : this.#authenticator.redact(body.toString());
    const quoted = said
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .slice(0, QUOTED_LENGTH);
    throw fail(
      status === 500 ? "store-fault" : "refused",
      `the store answered ${status}: ${quoted || response.statusText}`,
    );
  }
}

export function mediaTypeOf({ headers }: HttpResponse): string {
  return (headers.get("content-type") ?? "").split(";")[0]!.trim().toLowerCase();
}

export function isWebPage(response: HttpResponse): boolean {
  return mediaTypeOf(response) === "text/html";
}

function credentialsFromEnvironment(): Credentials {
  const { ONTOMARK_STORE_USER: user, ONTOMARK_STORE_PASSWORD: password, ONTOMARK_STORE_TOKEN: token } = process.env;
  return { user, password, token };
}
