import type { Random } from "../../../training/random.ts";
import { date, oneOf } from "../../../training/words.ts";
import { frame } from "./boilerplate.ts";
import { type Page, present, when } from "./site.ts";

const town = oneOf("Верхнеленск|Озёрный Яр|Старые Ключи|Усть-Аверск|Белоречье");
const street = oneOf("ул. Садовая|пр-т Строителей|пер. Тихий|наб. Речная|ул. 8 Марта");
const agent = oneOf("Анна Ветрова|Пётр Ильин|Ольга Зорина|Тимур Хасанов|Мария Лебедь|Юрий Ёлкин");

/** Flats for sale: four numbers share one heading, and the floor is often the number of floors. */
export function russian(random: Random): Page {
  const describe = () => {
    const floors = random.pick([2, 5, 9, 12]);
    return {
      rooms: String(random.int(1, 5)),
      area: `${random.int(24, 140)}${random.pick(["", ",5", ",8"])}`,
      floor: String(random.chance(0.3) ? floors : random.int(1, floors)),
      floors: String(floors),
      price: `${random.int(2, 24)} ${random.int(10, 99)}0 000`,
    };
  };
  const heading = (flat: ReturnType<typeof describe>): string =>
    `${flat.rooms}-комн. квартира, ${flat.area} м², ${flat.floor}/${flat.floors} этаж`;
  const cost = (price: string): string => `<div class="price">${price.replaceAll(" ", "&nbsp;")}&nbsp;₽</div>`;
  const flat = {
    ...describe(),
    town: town(random),
    address: `${street(random)}, д. ${random.int(1, 90)}`,
    built: random.optional(String(random.int(1955, 2023))),
    agent: agent(random),
  };
  const content = `<h1>${heading(flat)}</h1>${cost(flat.price)}
<div class="text">Адрес: г. ${flat.town}, ${flat.address} <a href="#map">на карте</a></div>
<div class="text">${when(flat.built, (year) => `Дом построен в ${year} году. `)}\
${when(random.maybe(random.int(2005, 2024)), (year) => `Ремонт сделан в ${year} году. `)}Документы готовы.</div>
<div class="text">Опубликовано ${date(random, "ru")} | Агент: ${flat.agent} | Просмотров: ${random.int(5, 2000)}</div>`;
  const other = (): string => {
    const offer = describe();
    return `<div class="item"><a href="/k/${random.hash()}">${heading(offer)}</a>${cost(offer.price)}г. ${town(random)}</div>`;
  };
  const before = `<div class="top"><h2>Похожие объявления</h2>${random.repeat(1, 4, other)}</div>`;
  const sections = ["Купить", "Снять", "Новостройки", "Войти"];
  return {
    html: frame(random, { site: "Свой угол", language: "ru", sections, before }, content),
    record: present(flat),
  };
}
