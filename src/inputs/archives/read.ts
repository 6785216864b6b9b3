import { statSync } from "node:fs";
import { failure, toFailure } from "../../annotation/failure.ts";
import type { Source } from "../../annotation/source.ts";
import { OntomarkError } from "../../errors.ts";
import { fileError } from "../../files.ts";
import { damaged, type Members } from "./archive.ts";
import { ExpansionLimit } from "./expansion-limit.ts";
import { archiveKind } from "./kinds.ts";

const MAX_DEPTH = 3;

type Packed = Pick<Source, "name"> & Partial<Pick<Source, "bytes" | "url">>;
type Expect = (more: number) => void;

/** The documents in a ZIP archive or a WARC file, in its own order. What is read before a fault in it still counts. */
export async function* readArchive(packed: Packed, expect: Expect = () => {}): Members {
  const { name } = packed;
  try {
    const size = packed.bytes?.length ?? statSync(name).size;
    let found = 0;
    for await (const member of unpack(packed, size, new ExpansionLimit(name, size), expect, 1)) {
      if (!("fields" in member) || member.isWanted) found++;
      yield member;
    }
    if (found === 0) yield failure(name, "empty-archive", "holds no page, text or PDF.");
  } catch (error) {
    yield toFailure(name, damaged(name, fileError(error, name, "read")));
  }
}

async function* unpack(
  packed: Packed,
  size: number,
  expansionLimit: ExpansionLimit,
  expect: Expect,
  depth: number,
): Members {
  const { name, bytes, url } = packed;
  if (depth > MAX_DEPTH) {
    const problem = `lies more than ${MAX_DEPTH} archives deep. Unpack the outer ones yourself.`;
    throw new OntomarkError("archive-too-deep", problem, { file: name });
  }
  let expected = 1;
  const estimate = (documents: number): void => {
    expect(documents - expected);
    expected = documents;
  };
  const archive = { name, bytes, url, size, expansionLimit, estimate };
  if (archiveKind(name, bytes) === "warc") return yield* (await import("./warc.ts")).readWarc(archive);

  for await (const member of (await import("./zip.ts")).readZip(archive)) {
    if ("error" in member || !archiveKind(member.name)) yield member;
    else {
      try {
        yield* unpack(member, member.bytes.length, expansionLimit, expect, depth + 1);
      } catch (error) {
        if ((error as OntomarkError).code === "archive-bomb") throw error;
        yield toFailure(member.name, damaged(member.name, error));
      }
    }
  }
}
