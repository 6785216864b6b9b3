export type ArchiveKind = "zip" | "warc";

const ZIP_NAME = /\.(zip|wacz)$/i;
const WARC_NAME = /\.warc(\.gz)?$/i;

/** By its name or, where its bytes are at hand, by their start. */
export function archiveKind(name: string, bytes?: Buffer): ArchiveKind | undefined {
  const start = bytes?.toString("latin1", 0, 5) ?? "";
  // A sitemap that lists office files, which are ZIP archives too, does not mean their parts.
  const isNameless = name === "-";
  if (ZIP_NAME.test(name) || (isNameless && start.startsWith("PK\x03\x04"))) return "zip";
  if (WARC_NAME.test(name) || start === "WARC/" || (isNameless && start.startsWith("\x1f\x8b"))) return "warc";
  return undefined;
}
