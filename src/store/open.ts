import type { Store } from "./store.ts";

export interface StoreOptions {
  /** Makes the folder's store if there is none. Without it, nothing is written until a change is made. */
  readonly create?: boolean;
}

/** Opens the embedded store in a folder. */
export async function openStore(location: string, options: StoreOptions = {}): Promise<Store> {
  const { EmbeddedStore } = await import("./embedded/embedded-store.ts");
  return new EmbeddedStore(location, options.create);
}
