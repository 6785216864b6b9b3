import { escapeText } from "entities";
import type { Random } from "../../../training/random.ts";
import { price, product } from "../../../training/words.ts";
import { frame } from "./boilerplate.ts";
import { each, type Page, present, when } from "./site.ts";

const CARDS_IN_A_ROW = 3;

/** Search results as cards, three to a row, with links, struck-out prices and cells that sell nothing. */
export function cardGrid(random: Random): Page {
  const url = `https://market.example.org/search/${random.hash()}/`;
  const items = random.list(7, 20, () => ({
    name: product(random),
    link: `../../item/${random.hash()}`,
    price: price(random, 5, 199),
    oldPrice: random.maybe(price(random, 200, 400), 0.35),
    reviews: random.maybe(String(random.int(2, 950)), 0.7),
  }));
  const cells = items.map(
    (item) => `<div class="col-4"><div class="card">${random.chance(0.2) ? '<span class="badge">New</span>' : ""}
<img src="/thumbs/${random.hash()}.jpg" alt=""><h4><a href="${item.link}">${escapeText(item.name)}</a></h4>
<p class="price">${when(item.oldPrice, (text) => `<del>${text}</del> `)}${item.price}</p>
${when(item.reviews, (count) => `<p class="small">${count} reviews</p>`)}<p class="small">${random.int(2, 9)} left</p></div></div>`,
  );
  if (random.chance(0.5)) {
    cells.splice(
      random.int(1, 6),
      0,
      '<div class="col-4"><div class="promo"><h4>Join our club</h4><p>Save $10.00</p></div></div>',
    );
  }
  const rows = cells.flatMap((_, at) => (at % CARDS_IN_A_ROW ? [] : [cells.slice(at, at + CARDS_IN_A_ROW).join("\n")]));
  const content = `<h1>${items.length} results</h1>${each(rows, (row) => `<div class="row">${row}</div>`)}
<p class="pager"><a href="?p=1">1</a> <a href="?p=2">2</a> <a href="?p=2">Next</a></p>`;
  const seen = (): string =>
    `<li><a href="../../item/${random.hash()}">${escapeText(product(random))}</a><p class="price">${price(random)}</p></li>`;
  const before = `<div class="side"><h4>Recently viewed</h4><ul>${random.repeat(1, 3, seen)}</ul></div>`;
  return {
    url,
    html: frame(random, { site: "Makers' Market", before }, content),
    record: { product: items.map((item) => present({ ...item, link: new URL(item.link, url).href })) },
  };
}
