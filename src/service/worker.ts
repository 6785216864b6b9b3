import { CHUNK_TASKS } from "../executor/threads/chunk-tasks.ts";
import { offerTasks } from "../executor/threads/tasks.ts";
import { renderSearch } from "../search/index.ts";
import { describeResource } from "./description.ts";
import type { DescriptionSyntax } from "./description-rdf.ts";
import { listDocuments } from "./listing.ts";
import { answerQuery, openForQueries, openForSearch, threadStore } from "./queries.ts";
import type { StringsRequest } from "./strings.ts";

const tasks = {
  ...CHUNK_TASKS,
  renderStrings: async ([request, models]: [StringsRequest, string?]): Promise<string> =>
    (await import("./strings.ts")).renderStrings(request, models),
  openForQueries,
  query: answerQuery,
  list: (page: number) => listDocuments(threadStore(), page),
  describe: (iri: string) => describeResource(threadStore(), iri),
  describeAsRdf: async ({ iri, syntax }: { iri: string; syntax: DescriptionSyntax }): Promise<string> =>
    (await import("./description-rdf.ts")).descriptionAsRdf(await describeResource(threadStore(), iri), syntax),
  openForSearch,
  search: ({ format, options, url }: { format: string; options: object; url?: string }) =>
    renderSearch(threadStore(), format, options, { url }),
};

export type ServiceTasks = typeof tasks;

export default offerTasks(tasks);
