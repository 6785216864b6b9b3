import { OntomarkError } from "../errors.ts";
import { isWebAddress, withoutLogin } from "../net/address.ts";
import type { RemoteOptions } from "./remote/remote-store.ts";
import type { Store } from "./store.ts";

export interface StoreOptions extends RemoteOptions {
  /** Makes a store in the folder if there is none. */
  readonly create?: boolean;
}

/** Such as `localhost:3030/talks`, or an address of another scheme. A Windows drive is neither. */
const MISTYPED_ADDRESS = /^([a-z][\w+.-]+:\/|[\w.-]+:\d+(\/|$))/i;

/** Opens the embedded store in a folder, or an outside store at an `http:` or `https:` address. */
export async function openStore(location: string, options: StoreOptions = {}): Promise<Store> {
  if (isWebAddress(location)) return new (await import("./remote/remote-store.ts")).RemoteStore(location, options);
  if (!location.trim() || MISTYPED_ADDRESS.test(location)) {
    const problem = "Name a folder, or an address in full, as in http://localhost:3030/talks.";
    throw new OntomarkError("bad-url", `"${withoutLogin(location)}" is not a store. ${problem}`);
  }
  return new (await import("./embedded/embedded-store.ts")).EmbeddedStore(location, options.create);
}
