const wordsOf = (text: string): string[] => text.toLowerCase().split(/[\s.›]+/);

/** Those that hold every typed word. First come those that are just these words, and then those that begin so. */
export function matching<Item>(items: readonly Item[], typed: string, nameOf: (item: Item) => string): Item[] {
  const words = wordsOf(typed);
  const needle = words.join(" ");
  const rankOf = (name: string): number => (name === needle ? 0 : name.startsWith(needle) ? 1 : 2);
  return items
    .map((item) => ({ item, name: wordsOf(nameOf(item)).join(" ") }))
    .filter(({ name }) => words.every((word) => name.includes(word)))
    .sort((a, b) => rankOf(a.name) - rankOf(b.name))
    .map(({ item }) => item);
}
