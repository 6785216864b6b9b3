export type Json = Readonly<Record<string, unknown>>;

export const TEXT: Json = { type: "string" };
export const SWITCH: Json = { type: "boolean" };
export const FILE: Json = { type: "string", contentMediaType: "application/octet-stream" };

export const PROBLEM: Json = {
  type: "object",
  required: ["code", "message"],
  properties: {
    code: { type: "string", description: "Stable, for programs to switch on." },
    message: { type: "string", description: "The place, the cause and what to do." },
  },
};

export function described(schema: Json, description: string): Json {
  return { ...schema, description };
}

export function listOf(items: Json): Json {
  return { type: "array", items };
}

export function inQuery(parameters: Readonly<Record<string, Json>>, required: readonly string[] = []): Json[] {
  return Object.entries(parameters).map(([name, { description, ...schema }]) => ({
    name,
    in: "query",
    required: required.includes(name),
    description,
    schema,
  }));
}

export function content(types: readonly string[], schema?: Json): Json {
  return Object.fromEntries(types.map((type) => [type, schema ? { schema } : {}]));
}

export function objectOf(properties: Json, required: readonly string[] = []): Json {
  return { type: "object", required, properties };
}

export function answers(description: string, types: readonly string[], schema?: Json): Json {
  return { 200: { description, content: content(types, schema) }, default: { $ref: "#/components/responses/Failure" } };
}
