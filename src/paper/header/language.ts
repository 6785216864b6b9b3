/** The commonest words that each language does not share with the others here. */
const COMMON_WORDS = {
  en: "the of and with for was were is to from this that on by",
  pt: "da do das dos em uma um não com foi foram na os ao e são à",
  es: "el los las del y una con fue por sus al es",
  fr: "le les des du et une est dans pour sur avec au aux cette",
  de: "der die und mit von den ist für eine zur wird werden im bei",
  it: "il di della dei delle che per è nel degli sono",
  nl: "het een van voor zijn werd bij naar",
  pl: "w i z się oraz jest dla że",
  tr: "ve bir bu ile için olarak",
};
const SCRIPTS = { ru: /\p{Script=Cyrillic}/gu, ja: /[぀-ヿ]/g, ko: /[가-힯]/g, zh: /[一-鿿]/g, el: /[ά-ώ]/g };

const LANGUAGE_OF = new Map(
  Object.entries(COMMON_WORDS).flatMap(([language, words]) =>
    words.split(" ").map((word) => [word, language] as const),
  ),
);

/** A BCP 47 tag, where the text shows its language. */
export function languageOf(text: string): string | undefined {
  for (const [language, letters] of Object.entries(SCRIPTS)) {
    if ((text.match(letters)?.length ?? 0) > text.length / 5) return language;
  }
  const counts = new Map<string, number>();
  for (const word of text.toLowerCase().split(" ", 80)) {
    const language = LANGUAGE_OF.get(word);
    if (language) counts.set(language, (counts.get(language) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
