import { offerTasks } from "../executor/threads/tasks.ts";
import { describeResource } from "./description.ts";
import type { DescriptionSyntax } from "./description-rdf.ts";
import { extractUploads } from "./extraction.ts";
import { listDocuments } from "./listing.ts";
import { answerQuery, openThreadStore, threadStore } from "./queries.ts";
import type { PaperRequest, StringsRequest } from "./scholarly.ts";

const tasks = {
  extract: extractUploads,
  renderPaper: async ([request, models]: [PaperRequest, string?]): Promise<string> =>
    (await import("./scholarly.ts")).renderPaper(request, models),
  renderStrings: async ([request, models]: [StringsRequest, string?]): Promise<string> =>
    (await import("./scholarly.ts")).renderStrings(request, models),
  openStore: openThreadStore,
  query: answerQuery,
  list: (page: number) => listDocuments(threadStore(), page),
  describe: (iri: string) => describeResource(threadStore(), iri),
  describeAsRdf: async ({ iri, syntax }: { iri: string; syntax: DescriptionSyntax }): Promise<string> =>
    (await import("./description-rdf.ts")).descriptionAsRdf(await describeResource(threadStore(), iri), syntax),
};

export type ServiceTasks = typeof tasks;

export default offerTasks(tasks);
