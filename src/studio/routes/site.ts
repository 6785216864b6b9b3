import { z } from "zod";
import type { RecordObject, RecordValue, Workspace } from "../../index.ts";
import type { App } from "../../server/context.ts";
import type { Session } from "../session.ts";
import type { Requests } from "./requests.ts";

const page = z.string();
const names = z.array(z.string().trim().min(1));
const count = z.int().min(0);
const VALUE: z.ZodType<RecordValue> = z.lazy(() => z.union([z.string(), z.array(VALUE), RECORD]));
const RECORD: z.ZodType<RecordObject> = z.record(z.string(), VALUE);
const LABELS = z.object({ record: RECORD, complete: z.boolean(), guessed: names.optional() });
const MOST_ROWS = 500;

export function addSiteRoutes(api: App, session: Session, requests: Requests): void {
  function route<Shape extends z.ZodRawShape>(
    path: string,
    shape: Shape,
    answer: (site: Workspace["site"], request: z.infer<z.ZodObject<Shape>>) => unknown,
  ): void {
    api.post(path, async (c) => {
      const request = await requests.json(c, shape);
      return c.json((await answer((await session.workspace()).site, request)) ?? {});
    });
  }

  const subject = {
    ontology: z.string().optional(),
    class: z.string().trim().min(1),
    many: z.boolean(),
    fields: names,
  };
  route("/classes", { ontology: z.string() }, (site, { ontology }) => site.classes(ontology));
  route("/subject", subject, (site, chosen) => site.choose(chosen));
  route("/field", { path: names }, (site, { path }) => site.field(path));
  route("/preview", { page, plain: z.boolean() }, (site, { page, plain }) => site.preview(page, plain));
  route("/choices", { page, from: count, to: count }, (site, { page, ...range }) => site.choicesAt(page, range));
  route("/reading", { page, skip: count.optional() }, (site, { page, skip }) => site.reading(page, skip));
  route("/label", { page, labels: LABELS.optional(), visible: z.array(page).max(MOST_ROWS) }, (site, request) =>
    site.label(request.page, request.labels, request.visible),
  );
  route("/repair", {}, (site) => site.acceptRepair());
  const table = {
    pages: z.array(page).optional(),
    words: z.string().optional(),
    order: z.enum(["doubt", "name"]).optional(),
    offset: count.optional(),
    limit: count.max(MOST_ROWS),
  };
  route("/table", table, (site, request) => site.table(request));
}
