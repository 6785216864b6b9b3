/** The values of a talk. Stored models number them in this order. */
export const TALK_FIELDS = [
  "title",
  "name",
  "affiliation",
  "location",
  "date",
  "beginTime",
  "endTime",
  "abstract",
] as const;

export type TalkField = (typeof TALK_FIELDS)[number];

export type ByField<T> = Readonly<Record<TalkField, T>>;

export function byField<T>(make: (field: TalkField) => T): ByField<T> {
  return Object.fromEntries(TALK_FIELDS.map((field) => [field, make(field)])) as ByField<T>;
}
