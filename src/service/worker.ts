import { offerTasks } from "../batch/tasks.ts";
import { renderSearch } from "../search/index.ts";
import { describeResource } from "./description.ts";
import type { DescriptionSyntax } from "./description-rdf.ts";
import { extractUploads } from "./extraction.ts";
import { listDocuments } from "./listing.ts";
import { answerQuery, openThreadStore, threadStore } from "./queries.ts";

const tasks = {
  extract: extractUploads,
  openStore: openThreadStore,
  query: answerQuery,
  search: ({ format, options, url }: { format: string; options: object; url?: string }) =>
    renderSearch(threadStore(), format, options, { url }),
  list: (page: number) => listDocuments(threadStore(), page),
  describe: (iri: string) => describeResource(threadStore(), iri),
  describeAsRdf: async ({ iri, syntax }: { iri: string; syntax: DescriptionSyntax }): Promise<string> =>
    (await import("./description-rdf.ts")).descriptionAsRdf(await describeResource(threadStore(), iri), syntax),
};

export type ServiceTasks = typeof tasks;

export default offerTasks(tasks);
