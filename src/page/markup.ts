const MARKUP_NAME = /\.(x?html?|shtml|php|aspx?|jsp)$/i;
const TEXT_NAME = /\.(txt|text|eml)$/i;
const EVIDENT_TAG = /<(!doctype html|html|body|br|\/(p|div|span|a|b|td|li|h[1-6]))[\s/>]/i;

/** Plain text holds `<...>` too, in addresses and message ids, so a bracket alone does not make markup. */
export function isHtml(text: string, name: string): boolean {
  return MARKUP_NAME.test(name) || (!TEXT_NAME.test(name) && EVIDENT_TAG.test(text));
}
