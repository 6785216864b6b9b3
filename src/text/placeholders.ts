const PHRASES = [
  "t\\.?b\\.?[acd]",
  "to be (?:announced|confirmed|determined|decided)",
  "coming soon|forthcoming",
  "n\\. ?n",
  "wird noch bekannt ?gegeben",
  "à (?:venir|préciser|confirmer|définir)",
  "(?:a|por) (?:definir|confirmar|anunciar|determinar)|a ser (?:anunciad|definid)[oa]",
  "da (?:definire|confermare)",
  "уточняется|未定|待定",
];
/** It may follow the name of what is missing, as in "Title TBA". */
const PLACEHOLDER = new RegExp(`^[([“"]?(?:\\p{L}+:? )?[([]?(?:${PHRASES.join("|")})[.)\\]”"]*$`, "iu");
const LONGEST = 40;

/** Whether a text only says that the value is not known yet. */
export function isPlaceholder(text: string): boolean {
  return text.length <= LONGEST && PLACEHOLDER.test(text);
}
