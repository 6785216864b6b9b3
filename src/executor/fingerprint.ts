import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bundledPath, packageFacts } from "../bundled.ts";
import { fileVersion, readFileBytes } from "../files.ts";
import { hasBytes, type InputDocument } from "../inputs/document.ts";
import { MODEL_FILES, modelPath } from "../paper/model-files.ts";
import type { Job } from "./job.ts";

const DIGEST_LENGTH = 24;

function digest(data: string | Buffer): string {
  return hash("sha256", data, "base64url").slice(0, DIGEST_LENGTH);
}

/** Tells this release, with the models that it ships, from any other. */
export function releaseId(): string {
  const { version } = packageFacts();
  const folder = bundledPath("models");
  const models = readdirSync(folder).filter((name) => name.endsWith(".json"));
  const digests = models.sort().map((name) => digest(readFileSync(join(folder, name))));
  return `${version}-${digest(digests.join()).slice(0, 8)}`;
}

/** The same for two jobs only if release, rules, models, corrections and options are. */
export function jobFingerprint(job: Job): string {
  const { models, corrections } = job.settings;
  const own = models === undefined ? [] : MODEL_FILES.map((name) => digest(readFileBytes(modelPath(name, models))));
  if (corrections !== undefined) own.push(digest(readFileBytes(corrections)));
  // A file's graph is named by its absolute path.
  return digest(JSON.stringify([releaseId(), job.settings, job.outputs, job.rules?.text, own, process.cwd()]));
}

/**
 * The same only for the same job on the same document. A file goes by its size, inode and times, as in Git, so a
 * resumed batch reads none twice. No program can change a file and keep its `ctime`.
 */
export function resultKey(job: string, document: InputDocument): string | undefined {
  if ("error" in document) return undefined;
  const content = hasBytes(document) ? digest(document.bytes) : fileVersion(document.name);
  const charset = hasBytes(document) ? document.charset : undefined;
  return digest([job, content, document.name, document.iri, document.url, charset].join("\0"));
}
