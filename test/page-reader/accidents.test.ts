import { describe, expect, it } from "vitest";
import { ACCIDENTS } from "../support/accidents.ts";
import { wrapperFor } from "../support/learning.ts";

const pagesOf = (site) => Array.from({ length: 30 }, (_, index) => site(index));

describe.each([1, 3])("rules from %i examples and twelve unlabelled pages", (count) => {
  // One example does not show that the notices above the county come and go.
  const names = Object.keys(ACCIDENTS).filter((name) => count > 1 || name !== "a county that the examples share");

  it.each(names)("are not misled by %s", (name) => {
    const pages = pagesOf(ACCIDENTS[name]);
    const { read } = wrapperFor(pages.slice(0, count), { unlabelled: pages.slice(3, 15) });
    expect(pages.map(read)).toEqual(pages.map(({ record }) => record));
  });
});

it.each(["one wording of a label in a table", "one wording of a label in lines"])(
  "takes no neighbour for a value that is absent, after %s",
  (name) => {
    const pages = pagesOf(ACCIDENTS[name]);
    const { read } = wrapperFor(pages.slice(0, 3), { unlabelled: pages.slice(3, 15) });
    const { speaker: _, ...others } = pages[0].record;
    const html = pages[0].html.replace(/<tr><td>Speaker.*?<\/tr>|Speaker: .*?<br>/, "");
    expect(read(html)).toEqual(others);
  },
);

it("takes 4.30 for a number, with no page to show that it is no time", () => {
  const pages = pagesOf(ACCIDENTS["prices that could be times"]);
  expect(pages.map(wrapperFor(pages.slice(0, 3)).read)).toEqual(pages.map(({ record }) => record));
});

it("learns a second separator in the items of a list", () => {
  const pages = pagesOf(ACCIDENTS["one separator"]);
  const list = (some) => ({
    html: `<h1>Speakers</h1><ul>${some.map(({ html }) => `<li>${/<p class=who>.*?<\/p>/.exec(html)}</li>`).join("")}</ul>`,
    record: { people: some.map(({ record }) => record) },
  });
  const { read } = wrapperFor([list(pages.slice(0, 3))], { unlabelled: [list(pages.slice(3, 15))] });
  expect(read(list(pages.slice(15)))).toEqual(list(pages.slice(15)).record);
});

it("takes no neighbour for a value that is absent, with no unlabelled pages to tell", () => {
  const pages = pagesOf(ACCIDENTS["a neighbour that no example has"]);
  expect(pages.map(wrapperFor(pages.slice(0, 3)).read)).toEqual(pages.map(({ record }) => record));
});
