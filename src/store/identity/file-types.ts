/** Where a local document came from. Paths are given as digests of the root, of each folder below it, and of the file. */
export interface FileOrigin {
  /** A digest that only its copies share. */
  readonly content?: string;
  readonly path?: readonly string[];
  /** A digest of its name and of its folder's identity, which outlasts both an edit and a move of the folder. */
  readonly entry?: string;
  readonly extension?: string;
  /** The path that it was named by, if that led through a symbolic link, and the graph name which that path gives. */
  readonly link?: { readonly path: readonly string[]; readonly name: string };
  /** What a store of version 1 called its graph, if that was something else. */
  readonly formerName?: string;
}

/** A stored document, as seen from a folder or an archive that held it. */
export interface StoredFile {
  /** The name of its graph. While a copy of the file stands for it, the store has no graph of that name. */
  readonly name: string;
  /** 0 for the path itself, 1 for what lay directly in it, and so on. */
  readonly depth: number;
  readonly extension: string;
}
