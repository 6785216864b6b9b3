import type { Random } from "../../../training/random.ts";
import { clock24, date, oneOf, slot } from "../../../training/words.ts";
import { frame } from "./boilerplate.ts";
import { each, type Page, present, when } from "./site.ts";

const familyName = oneOf("森沢|田辺|青柳|小野寺|白石|長谷部|水野|久保田|林");
const givenName = oneOf("健二|芽衣|直樹|さくら|悠|千尋|拓也|真由美");
const institution = oneOf("北嶺大学|湖東工科大学|潮見研究所|株式会社クイロン|南浜大学大学院");
const topic = oneOf("疎なグラフ|潮汐モデル|型システム|待ち行列|センサーネットワーク|古地図|3次元計測");
const angle = oneOf("の最前線|入門|とその応用|をめぐる諸問題|の理論と実践|は役に立つか");
const hall = oneOf("本館3階 大会議室|理学部2号館201号室|図書館ホール|第5講義室|オンライン");

/** Values in running text with no spaces around them, and speakers joined by 、 with full-width brackets. */
export function japanese(random: Random): Page {
  const [begin, end] = slot(random);
  const name = (): string => `${familyName(random)} ${givenName(random)}`;
  const count = random.variant([2, 1, 3, 1]);
  const talk = {
    title: topic(random) + angle(random),
    date: date(random, "ja"),
    beginTime: clock24(begin),
    endTime: clock24(end),
    location: hall(random),
    speaker: random.list(count, count, () => ({ name: name(), affiliation: institution(random) })),
    capacity: random.optional(String(random.int(2, 20) * 10)),
  };
  const content = `<h2 class="ttl">第${random.int(3, 180)}回公開セミナー「${talk.title}」のご案内</h2>
<p class="date">掲載日：${date(random, "ja")}</p>
<div class="entry"><p>下記のとおり開催いたします。${random.pick(["", "どなたでもご参加いただけます。"])}</p>
<p>【日時】${talk.date}\u3000${talk.beginTime}～${talk.endTime}<br>
【会場】${talk.location}<br>
【講師】${each(talk.speaker, (speaker) => `${speaker.name}氏（${speaker.affiliation}）`, "、")}<br>
${when(talk.capacity, (text) => `【定員】${text}名（先着順）<br>\n`)}【申込締切】${date(random, "ja")}</p></div>`;
  const other = (): string =>
    `<li>${date(random, "ja")}<a href="/e/${random.hash()}">「${topic(random)}${angle(random)}」${name()}氏</a></li>`;
  const after = `<div class="side"><h2 class="ttl">今後の予定</h2><ul>${random.repeat(2, 5, other)}</ul></div>`;
  const sections = ["ホーム", "研究紹介", "イベント", "アクセス"];
  return {
    html: frame(random, { site: "北嶺大学情報学センター", language: "ja", sections, after }, content),
    record: present(talk),
  };
}
