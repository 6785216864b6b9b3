import type { Failure } from "../../annotation/annotation.ts";
import { failure } from "../../annotation/failure.ts";
import type { Source } from "../../annotation/source.ts";
import { withoutLogin } from "../../net/address.ts";
import type { Member } from "./archive.ts";
import { Segments } from "./segments.ts";
import { addressOf, documentIn, type Fields, uriIn, type WarcRecord } from "./warc-record.ts";

/** The newest sound capture of an address. */
interface Newest {
  readonly time: number;
  /** That of the record with its content. */
  readonly key: string;
  readonly target: string;
}

/**
 * Picks one capture of each address from the WARC files of a run. They are read twice: `survey` finds the newest, and
 * `take` hands them out, so that no document waits in memory.
 */
export class Captures {
  readonly #newest = new Map<string, Newest>();
  /** The addresses that each record was once the newest capture of. A revisit lends it another. */
  readonly #served = new Map<string, Set<string>>();
  readonly #segments = new Segments();
  readonly #surveyedSegments = new Segments();

  async survey(members: AsyncIterable<Member>): Promise<void> {
    const originals = new Map<string, string>();
    const revisits: Fields[] = [];
    for await (const member of members) {
      const record = "fields" in member ? this.#surveyedSegments.join(member) : undefined;
      if (record && isRevisit(record)) revisits.push(record.fields);
      else if (record && isSound(record)) {
        for (const name of namesOf(record.fields)) originals.set(name, record.key);
        this.#offer(record.fields, record.key);
      }
    }
    for (const fields of revisits) {
      const original = referencesOf(fields).find((name) => originals.has(name));
      if (original) this.#offer(fields, originals.get(original)!);
    }
  }

  *take(segment: WarcRecord): Generator<Source | Failure> {
    const record = this.#segments.join(segment);
    if (!record) return;
    const { fields, key } = record;
    const newest = this.#newest.get(iriOf(fields));
    if (isRevisit(record)) {
      if (newest && (newest.time >= timeOf(fields) || referencesOf(fields).length === 0)) return;
      const problem = "repeats a capture that is not among the inputs. Name the WARC files of the earlier crawl too.";
      yield failure(withoutLogin(uriIn(fields)), "missing-capture", problem);
    } else if (this.#served.has(key)) yield* this.#serve(record);
    else if (!newest || newest.time < timeOf(fields)) yield documentIn(record);
  }

  /** What is left when all the inputs have been read. */
  *finish(): Generator<Failure> {
    for (const { fields } of this.#segments.unfinished()) {
      if ((this.#newest.get(iriOf(fields))?.time ?? -1) >= timeOf(fields)) continue;
      const problem = "lacks some of its segments. Name all the WARC files of the crawl.";
      yield failure(withoutLogin(uriIn(fields)), "truncated", problem);
    }
  }

  *#serve(record: WarcRecord): Generator<Source | Failure> {
    let document: Source | Failure | undefined;
    for (const iri of this.#served.get(record.key)!) {
      const { key, target } = this.#newest.get(iri)!;
      if (key !== record.key) continue;
      document ??= documentIn(record);
      yield "error" in document ? document : { ...document, ...addressOf(target) };
    }
  }

  #offer(fields: Fields, key: string): void {
    const [iri, time] = [iriOf(fields), timeOf(fields)];
    if (!iri || time < (this.#newest.get(iri)?.time ?? 0)) return;
    this.#newest.set(iri, { time, key, target: uriIn(fields) });
    this.#served.set(key, (this.#served.get(key) ?? new Set<string>()).add(iri));
  }
}

function isRevisit({ fields }: WarcRecord): boolean {
  return fields.get("warc-type")!.toLowerCase() === "revisit";
}

function isSound(record: WarcRecord): boolean {
  try {
    const document = documentIn(record);
    return "bytes" in document && document.bytes.length > 0;
  } catch {
    return false;
  }
}

function iriOf(fields: Fields): string {
  return URL.canParse(uriIn(fields)) ? addressOf(uriIn(fields)).iri : "";
}

function timeOf(fields: Fields, name = "warc-date"): number {
  return Date.parse(fields.get(name) ?? "") || 0;
}

/** The ways in which a revisit can refer to this record. */
function namesOf(fields: Fields): string[] {
  const names = [uriIn(fields, "warc-record-id"), fields.get("warc-payload-digest") ?? ""];
  return [...names, `${uriIn(fields)} ${timeOf(fields)}`].filter(Boolean);
}

function referencesOf(fields: Fields): string[] {
  const target = uriIn(fields, "warc-refers-to-target-uri") || uriIn(fields);
  const time = timeOf(fields, "warc-refers-to-date");
  const dated = time ? `${target} ${time}` : "";
  return [uriIn(fields, "warc-refers-to"), dated, fields.get("warc-payload-digest") ?? ""].filter(Boolean);
}
