import { realpathSync, statSync } from "node:fs";
import { isAbsolute, relative, resolve } from "node:path";
import { OntomarkError } from "../errors.ts";
import { fileError } from "../files.ts";
import { isWithin } from "../inputs/paths.ts";

/** The real path of a folder that the user opens to requests. */
export function grantFolder(folder: string): string {
  try {
    if (statSync(folder).isDirectory()) return realpathSync(folder);
  } catch (error) {
    throw fileError(error, folder, "read");
  }
  throw new OntomarkError("bad-option", "is a file. Name a folder.", { file: folder });
}

/**
 * The real path of the plain file that `name` means in a granted folder. A name that leads outside, by `..` or by a
 * link, is treated as one that does not exist, so that a request learns nothing about what is there.
 */
export function fileWithin(granted: string, name: string): string | undefined {
  const isInside = (path: string): boolean => isWithin(granted, path) && !isAbsolute(relative(granted, path));
  try {
    const path = resolve(granted, name);
    const real = isInside(path) && realpathSync(path);
    return real && isInside(real) && statSync(real).isFile() ? real : undefined;
  } catch {
    return undefined;
  }
}
