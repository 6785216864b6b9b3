import { searchOptionsSchema } from "../../index.ts";
import { FEEDS, SEARCH_TYPES } from "../search.ts";
import { answers, content, described, inQuery, type Json, TEXT } from "./shapes.ts";

export async function searchPaths(): Promise<Json> {
  const { $schema: _, ...options } = (await searchOptionsSchema()).toJSONSchema({ io: "input" });
  const parameters = { ...(options.properties as Record<string, Json>), profile: described(TEXT, "A profile's text.") };
  const format = described({ enum: [...SEARCH_TYPES.values()] }, "Default: by the Accept header, or else json.");
  const responses = answers("What matches, the best first.", [...SEARCH_TYPES.keys()]);
  const feeds = [...SEARCH_TYPES]
    .filter(([, name]) => FEEDS.includes(name))
    .map(([type, name]) => {
      const summary = `Subscribe to a search as ${type}`;
      const get = { operationId: `${name}Feed`, summary, parameters: inQuery(parameters) };
      return [`/feed.${name}`, { get: { ...get, responses: answers("The feed.", [type]) } }];
    });
  return {
    "/api/search": {
      get: {
        operationId: "search",
        summary: "Find stored talks and papers",
        parameters: inQuery({ ...parameters, format }),
        responses,
      },
      post: {
        operationId: "postSearch",
        summary: "Find stored talks and papers, with the options in the body",
        parameters: inQuery({ format }),
        requestBody: { required: true, content: content(["application/json"], options) },
        responses,
      },
    },
    ...Object.fromEntries(feeds),
  };
}
