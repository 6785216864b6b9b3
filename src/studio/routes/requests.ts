import type { MiddlewareHandler } from "hono";
import { type ZodType, z } from "zod";
import { OntomarkError } from "../../errors.ts";
import { type Limits, MEGABYTE, type Upload } from "../../index.ts";
import { BodyReader, MULTIPART } from "../../server/bodies.ts";
import { badRequest, type Exchange, type NodeEnv } from "../../server/context.ts";
import { isSameToken } from "../../server/guards.ts";

export function requireToken(token: string): MiddlewareHandler<NodeEnv> {
  return (c, next) => {
    c.header("Cache-Control", "no-store");
    if (isSameToken(c.req.header("Ontomark-Studio") ?? "", token)) return next();
    throw new OntomarkError("not-the-studio", "Open the studio at the address that `ontomark serve` printed.");
  };
}

/** Reads and checks what the studio sends. */
export class Requests {
  readonly #intake: BodyReader;

  constructor({ uploadMegabytes }: Limits) {
    this.#intake = new BodyReader(uploadMegabytes * MEGABYTE);
  }

  json<Shape extends z.ZodRawShape>(c: Exchange, shape: Shape): Promise<z.infer<z.ZodObject<Shape>>> {
    return this.#intake.receive(c, async ({ parts }) => checked(z.object(shape), parts[0]?.bytes.toString() ?? ""));
  }

  /** Each part is named by its file's path, in percent-encoding, since a form's file names lose their folders. */
  files<Result>(c: Exchange, take: (files: (Upload & { bytes: Buffer })[]) => Result): Promise<Result> {
    return this.#intake.receive(c, async ({ mediaType, parts }) => {
      if (mediaType !== MULTIPART) throw badRequest(`Send files as ${MULTIPART}.`);
      return take(
        parts.map(({ field, bytes }) => ({ name: new URLSearchParams(`name=${field}`).get("name")!, bytes })),
      );
    });
  }
}

function checked<Content>(schema: ZodType<Content>, text: string): Content {
  try {
    return schema.parse(JSON.parse(text));
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    throw badRequest(issue ? `${issue.path.join(".") || "The request"}: ${issue.message}.` : "Send a JSON object.");
  }
}
