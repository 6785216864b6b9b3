import { constants } from "node:fs";
import { open } from "node:fs/promises";
import { resolve, sep } from "node:path";
import { fileError, fileWithin, grantFolder, OntomarkError, tooLarge } from "../index.ts";

/** The folders whose files an agent may have read. */
export class Documents {
  /** As the user wrote them, but absolute, with their real paths. */
  readonly #folders: ReadonlyMap<string, string>;

  constructor(
    folders: readonly string[],
    private readonly mostBytes: number,
  ) {
    this.#folders = new Map(folders.map((folder) => [resolve(folder), grantFolder(folder)]));
  }

  get folders(): string[] {
    return [...new Set(this.#folders.values())];
  }

  async read(name: string): Promise<Buffer> {
    try {
      const file = await open(this.#find(name), constants.O_RDONLY | constants.O_NOFOLLOW);
      try {
        if ((await file.stat()).size > this.mostBytes) throw tooLarge(name, this.mostBytes);
        return await file.readFile();
      } finally {
        await file.close();
      }
    } catch (error) {
      throw fileError(error, name, "read");
    }
  }

  #find(name: string): string {
    for (const [given, real] of this.#folders) {
      // A folder that was given by way of a link may be named that way too.
      const path = fileWithin(real, name.startsWith(given + sep) ? real + name.slice(given.length) : name);
      if (path) return path;
    }
    const advice =
      this.#folders.size > 0
        ? `Name a file in ${this.folders.join(" or ")}`
        : "The server was started with no folder, so send the document as text";
    throw new OntomarkError("not-found", `is not a file that this server may read. ${advice}.`, { file: name });
  }
}
