import { escapeText } from "entities";
import type { Random } from "../../../training/random.ts";
import { oneOf, paragraph, price, product } from "../../../training/words.ts";
import { frame } from "./boilerplate.ts";
import { each, type Page, present, when } from "./site.ts";

const brand = oneOf("Harker & Sons|Pellam|Nordvale Home|Quillon|Atelier Lenn|Fenmoor Works");
const FEATURES = ["Dishwasher safe", "Ships flat", "5-year guarantee", "Made to order", "Weighs 1.2 kg", "Recycled"];

function priceTag(now: string, old?: string): string {
  const struck = when(old, (text) => `<s><span class="css-9fk2ma">${text}</span></s> `);
  return `<div class="css-1x7qe0${old ? " css-u81hzz" : ""}">${struck}<span class="css-9fk2ma">${now}</span></div>`;
}

/** A shop with generated class names. An old price may stand struck out before the price, also on related products. */
export function salePrices(random: Random): Page {
  const item = {
    name: product(random),
    brand: brand(random),
    price: price(random, 5, 899),
    oldPrice: random.optional(price(random, 900, 1500), 0.4),
    rating: random.optional((random.int(25, 50) / 10).toFixed(1), 0.8),
    feature: random.some(FEATURES, 2, 5),
  };
  const related = (): string =>
    `<div class="css-k20dd1"><a href="/p/${random.hash()}">${escapeText(product(random))}</a>
${priceTag(price(random, 5, 899), random.maybe(price(random, 900, 1500), 0.4))}</div>`;
  const shelf = (heading: string): string =>
    `<div class="css-t5r0wb"><h2>${heading}</h2>${random.repeat(2, 4, related)}</div>`;
  const content = `<div class="css-0pa3vn"><div class="css-hh41xe">
<a class="css-m3c8ol" href="/b/${random.hash()}">${escapeText(item.brand)}</a><h1 class="css-7yb2qs">${escapeText(item.name)}</h1>
${when(item.rating, (text) => `<div class="css-e6w1ud"><svg><title>Stars</title></svg>${text} out of 5 (${random.int(2, 900)} reviews)</div>`)}
${priceTag(item.price, item.oldPrice)}
<div class="css-b44nzc">Free delivery over <span class="css-9fk2ma">$50.00</span></div><button>Add to basket</button>
<ul class="css-r9i7ty">${each(item.feature, (text) => `<li>${text}</li>`, "")}</ul><p>${paragraph(random)}</p></div></div>`;
  const before = random.maybe(shelf("Recently viewed"), 0.4);
  return {
    html: frame(random, { site: "Hearthware", heading: item.name, before, after: shelf("Related products") }, content),
    record: present(item),
  };
}
