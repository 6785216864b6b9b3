import type { Random } from "../../../training/random.ts";
import { city, date, email, paragraph, person, price, product } from "../../../training/words.ts";
import { advert } from "./boilerplate.ts";
import { type Page, present, when } from "./site.ts";

/** Small ads whose only structure is `<br>`. The telephone number and the e-mail address have no label. */
export function lineBreaks(random: Random): Page {
  const ad = {
    item: product(random),
    price: price(random),
    condition: random.optional(random.pick(["as new", "good", "needs repair", "well used, but sound"])),
    town: city(random),
    seller: person(random),
    phone: random.optional(`555-01${random.int(10, 99)}`),
    email: email(random),
  };
  const gap = (): string => "<br>".repeat(random.int(2, 4));
  const html = `<html><head><title>Lenn Valley Swap Sheet</title></head><body>
<a href="/">front page</a> - <a href="/post">post an ad</a> - <a href="/rules">rules</a>${gap()}
${advert(random)}
Ad no. ${random.int(1000, 99999)}, posted ${date(random)}${gap()}
FOR SALE: ${ad.item}<br>
Asking ${ad.price}${random.pick(["", " or near offer", " firm"])}<br>
${when(ad.condition, (text) => `Condition: ${text}<br>\n`)}Collect from: ${ad.town}${gap()}
${paragraph(random)}${gap()}
Contact:<br>
${ad.seller}<br>
${when(ad.phone, (text) => `${text}<br>\n`)}${ad.email}${gap()}
-----------<br>
Other ads this week<br>
${random.repeat(2, 6, () => `${product(random)}, ${price(random)}, ${city(random)}<br>`)}
<br>Problems? Ring 555-0100 or write to<br>editor@example.org
</body></html>
`;
  return { html, record: present(ad) };
}
