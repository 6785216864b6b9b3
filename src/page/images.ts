import { decodeHTMLAttribute } from "entities/decode";
import type { Attribute } from "./attributes.ts";

/** Where scripts that load images late keep the address. */
export const LAZY_SOURCE: RegExp =
  /^data-(?:(?:lazy-?)?(?:load-?)?src|lazy(?:-?load)?|original(?:-src)?|echo|url|\w+-src)$/;
const SOURCE_SET = /^(?:data-(?:lazy-)?)?srcset$/;
const PLACEHOLDER =
  /^(?:data:|about:|#|$)|(?:^|[/_.-])(?:blank|spacer|pixel|placeholder|transparent|loading|loader|spinner|lazy(?:load)?|lqip|blur(?:red)?|1x1|1px)(?:[_.-][^/]*)?$/i;
/** An address in a `srcset`, and its width or density. */
const CANDIDATE = /([^\s,]\S*?)(?:,(?=\s|$)|\s+([\d.]+)[wx]\s*,?|\s+,|\s*$)/g;

/**
 * The address that an image shows once it has loaded, if that is not its `src`. `alternatives` are the attributes of
 * the tags that offer the same image, its own first.
 */
export function lateAddress(
  html: string,
  src: string,
  alternatives: readonly ReadonlyMap<string, Attribute>[],
): Attribute | undefined {
  const isPlaceholder = PLACEHOLDER.test(src.replace(/\?.*/, ""));
  for (const attributes of alternatives) {
    const named = (pattern: RegExp): Attribute[] =>
      [...attributes].flatMap(([name, attribute]) => (pattern.test(name) ? { ...attribute, name } : []));
    const sets = named(SOURCE_SET).filter(({ name }) => isPlaceholder || name !== "srcset");
    const offered = [...named(LAZY_SOURCE), ...sets.flatMap((set) => largestIn(html, set) ?? []), ...named(/^src$/)];
    const real = offered.find(({ value }) => /[./]/.test(value) && value !== src && !value.startsWith("data:"));
    if (offered.some(({ name, value }) => name !== "src" && value === src) && !isPlaceholder) return undefined;
    if (real && (isPlaceholder || (real.name !== "data-url" && isGeneric(src, real.value)))) return real;
    if (!isPlaceholder) return undefined;
  }
  return undefined;
}

/** A thumbnail has a number, or a word of the full image's name. What stands in for every image has neither. */
function isGeneric(src: string, real: string): boolean {
  const name = src.replace(/^.*\/|\.\w+(?:\?.*)?$/g, "");
  return (
    !/\d{3}|\d[a-z]+\d/i.test(name) && !name.split(/[\W_]+/).some((word) => word.length > 2 && real.includes(word))
  );
}

function largestIn(html: string, { name, start, end }: Attribute): Attribute | undefined {
  let largest: { size: number; address: Attribute } | undefined;
  for (const { 1: written, 2: size = "1", index } of html.slice(start, end).matchAll(CANDIDATE)) {
    const address = {
      name,
      value: decodeHTMLAttribute(written!),
      start: start + index,
      end: start + index + written!.length,
    };
    if (!largest || Number(size) > largest.size) largest = { size: Number(size), address };
  }
  return largest?.address;
}
