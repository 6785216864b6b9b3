import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { loadOntology, Wrapper } from "../../src/index.ts";
import { sourceOf, wrapperFor } from "../support/learning.ts";

const folder = mkdtempSync(join(tmpdir(), "ontomark-"));
afterAll(() => rmSync(folder, { recursive: true }));

const page = (name, value) => `<h1>${name}</h1><dl><dt>Entry</dt><dd class="entry">${value}</dd></dl><p>Harbour</p>`;

/** Learns one element from `[printed, label]` pairs, and returns what types it on another page. */
async function learned(key, datatype, examples) {
  const file = join(folder, `${key}-${datatype}.ttl`);
  writeFileSync(
    file,
    `@prefix : <http://example.org/#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
    :Thing a rdfs:Class . :name rdfs:domain :Thing ; a <http://www.w3.org/2002/07/owl#DatatypeProperty> .
    :${key} a <http://www.w3.org/2002/07/owl#DatatypeProperty> ; rdfs:domain :Thing ;
      rdfs:range <http://www.w3.org/2001/XMLSchema#${datatype}> .`,
  );
  const pages = examples.map((example, index) => {
    const [printed, label = printed] = [example].flat();
    const name = ["Ketch", "Steam yacht"][index];
    return { html: page(name, printed), record: { name, [key]: label } };
  });
  const wrapper = new Wrapper(wrapperFor(pages, { ontology: await loadOntology(file) }).rules);
  return (printed, options) =>
    wrapper.extract(sourceOf(page("Sloop", printed)), options).root.children.find((item) => item.element.key === key)
      ?.value?.lexical;
}

/** Each line of the table is a printed form and, after `=>`, its value if it has one. */
function site(title, key, datatype, examples, table, options?) {
  describe(title, async () => {
    const read = await learned(key, datatype, examples);
    const rows = table.split("\n").map((line) => line.split("=>").map((cell) => cell.trim() || undefined));
    it.each(rows.filter(([printed]) => printed))("reads %s as %s", (printed, value) => {
      expect(read(printed, options)).toBe(value);
    });
  });
}

const DOLLARS = `
  -$2,340.75 => -2340.75
  −$35.15 => -35.15
  &ndash;$35.15 => -35.15
  - $35.15 => -35.15
  $-35.15 => -35.15
  $35.15- => -35.15
  ($1,200.00) => -1200.00
  $(1,200.00) => -1200.00
  -US$5.00 => -5.00
  <span class="sign">-</span>$35.15 => -35.15
  +$35.15 => 35.15
  $.99 => 0.99
  -$.50 => -0.50
  $64K => 64000
  $1.3 million => 1300000
  -$2.5bn => -2500000000
  $3m => 3000000
  $1.25 B => 1250000000
  $12<sup>99</sup> => 12.99
  $12<span class="c">99</span> => 12.99
  $10<sup>99</sup> => 10.99
  $1,200<sup>1</sup> => 1200
  $5 mil =>`;
site("dollars", "balance", "decimal", ["$48.50", "$1,200.00"], DOLLARS);
site(
  "dollars labelled without their sign",
  "balance",
  "decimal",
  [
    ["$48.50", "48.50"],
    ["$1,200.00", "1,200.00"],
  ],
  DOLLARS,
);
site(
  "dollars in a sentence",
  "balance",
  "decimal",
  [
    ["Now $48.50 net", "$48.50"],
    ["Now $1,200.00 net", "$1,200.00"],
  ],
  `
  Now -$35.15 net => -35.15
  Now $1.3 million net => 1300000
  Now - $35.15 net => 35.15
  Now-$35.15 net => 35.15
  Now ($35.15) net => 35.15
  Now $10-$20 net => 10
  Now $10- $20 net => 10
  Now $35.15 - net => 35.15`,
);
site(
  "euros",
  "price",
  "decimal",
  ["18,50 €", "1.200,00 €"],
  `
  ,79 € => 0.79
  -,79 € => -0.79
  € ,79 => 0.79
  -18,50 € => -18.50
  18,50- € => -18.50
  18,50 €- => -18.50
  (18,50 €) => -18.50
  18,- € => 18
  1,3 Mio. € => 1300000
  2 Mrd. EUR => 2000000000
  1,5 mil millones de euros => 1500000000
  250 k€ => 250000
  1 200,50 € => 1200.50
  12<sup>99</sup> € => 12.99
  1,5 billion € =>`,
);
site(
  "other currencies",
  "price",
  "decimal",
  ["₹450", "₹1,200.50"],
  `
  ₹1,23,456.50 => 123456.50
  ₹4.5 lakh => 450000
  Rs. 2 crore => 20000000
  ₹3 Cr => 30000000
  Rs.50 => 50
  CHF 1'234.50 => 1234.50
  ¥1,000- => 1000
  3.5万円 => 35000
  1億2000万円 => 120000000
  ₹१२३ => 123`,
);
site(
  "plain numbers",
  "reading",
  "decimal",
  ["48.5", "1,200.25"],
  `
  -.5 => -0.5
  –4.5 => -4.5
  4.50- => -4.50
  (1,200.25) => -1200.25
  1.2e6 => 1200000
  1.5E-3 => 0.0015
  3 × 10<sup>6</sup> => 3000000
  2.5 x 10<sup>−3</sup> => 0.0025
  10<sup>6</sup> => 1000000
  1½ => 1.5
  2 3/4 => 2.75
  ١٢٫٥ => 12.5
  1.2 million => 1200000
  1.2M =>
  2<sup>32</sup> =>`,
);
site(
  "counts",
  "followers",
  "integer",
  [
    ["850 followers", "850"],
    ["92 followers", "92"],
  ],
  `
  1.2K followers => 1200
  3 M followers => 3000000
  1,200 followers => 1200
  1 200 followers => 1200
  2 million followers => 2000000`,
);
site(
  "lengths",
  "length",
  "decimal",
  [
    ["12 m", "12"],
    ["7.5 m", "7.5"],
  ],
  "5 m => 5 \n 5m => 5 \n .5 m => 0.5",
);
site(
  "temperatures",
  "temperature",
  "integer",
  [
    ["280 K", "280"],
    ["77 K", "77"],
  ],
  "300 K => 300 \n 300K => 300",
);
site(
  "millions left out",
  "revenue",
  "decimal",
  [
    ["$1.3 million", "1.3"],
    ["$20.5 million", "20.5"],
  ],
  `
  $4.5 million => 4.5
  -$4.5 million => -4.5`,
);
site(
  "a dash as a delimiter",
  "price",
  "decimal",
  [
    ["Oar -$4.50", "$4.50"],
    ["Main sail -$900.00", "$900.00"],
  ],
  "Rope -$7.25 => 7.25",
);
site(
  "the top of a range",
  "price",
  "decimal",
  [
    ["$3.00-$4.50", "$4.50"],
    ["$700.00-$900.00", "$900.00"],
  ],
  "$5.00-$7.25 => 7.25",
);

site(
  "durations",
  "cookTime",
  "duration",
  ["45 minutes", "1 hour 10 minutes"],
  `
  1.5 h => PT1H30M
  1,5 Std. => PT1H30M
  1½ hours => PT1H30M
  1 1/2 hrs => PT1H30M
  1-1/4 hours => PT1H15M
  ¾ hour => PT45M
  1/3 hour => PT20M
  .5 hours => PT30M
  0.25 h => PT15M
  2.5 minutes => PT2M30S
  1.5 days => P1DT12H
  1½ weeks => P10DT12H
  2.5 years => P2Y6M
  90 min => PT90M
  1h30 => PT1H30M
  half an hour => PT30M
  an hour and a half => PT1H30M
  1時間半 => PT1H30M
  2 horas y 5 minutos => PT2H5M
  1.30 h =>
  1.5 months =>
  1-2 hours =>`,
);
site(
  "eras",
  "issued",
  "date",
  ["14 กุมภาพันธ์ 2566", "25 พฤศจิกายน 2565"],
  `
  17 สิงหาคม 2564 => 2021-08-17
  ๑๗ สิงหาคม ๒๕๖๔ => 2021-08-17
  วันอังคารที่ 17 สิงหาคม พ.ศ. 2564 => 2021-08-17
  17 ส.ค. 2564 => 2021-08-17
  17 มี.ค. 64 => 2021-03-17
  17 สิงหาคม ค.ศ. 2021 => 2021-08-17
  17 สิงหาคม 2021 => 2021-08-17
  29 ก.พ. 2567 => 2024-02-29
  17 เดือนสิงหาคม พ.ศ.2564 => 2021-08-17
  17/08/2564 => 2021-08-17
  17 August 2564 BE => 2021-08-17
  17 ส.ค. 21 =>`,
);
site(
  "eras in a sentence",
  "issued",
  "date",
  [
    ["公開 2021年8月17日 更新", "2021年8月17日"],
    ["公開 2020年1月5日 更新", "2020年1月5日"],
  ],
  `
  公開 令和3年8月17日 更新 => 2021-08-17
  公開 令和元年5月1日 更新 => 2019-05-01
  公開 平成31年4月30日 更新 => 2019-04-30
  公開 民國110年8月17日 更新 => 2021-08-17`,
);
site("eras in short", "issued", "date", ["R3.8.17", "H31.4.30"], "S64.1.7 => 1989-01-07 \n 110/08/17 => 2021-08-17");
const TUESDAYS = `
  mar feb 13, 2018 => 2018-02-13
  mar mar 06, 2018 => 2018-03-06
  Mar, 13 Feb 2018 => 2018-02-13
  mar. 6 mars 2018 => 2018-03-06
  mar 13/02/2018 => 2018-02-13
  mar 13.02.2018 => 2018-02-13
  mar 2018-02-13 => 2018-02-13
  mar 13-feb-2018 => 2018-02-13
  13 feb 2018 (mar) => 2018-02-13
  mar 13, 2018 => 2018-03-13`;
site("Tuesdays", "posted", "date", ["lun gen 15, 2018", "gio ott 12, 2017"], TUESDAYS);
site(
  "Tuesdays left out",
  "posted",
  "date",
  [
    ["lun gen 15, 2018", "gen 15, 2018"],
    ["gio ott 12, 2017", "ott 12, 2017"],
  ],
  TUESDAYS,
);
site(
  "months of a year",
  "issued",
  "gYearMonth",
  ["jan/19", "fev/20"],
  `
  abr/21 => 2021-04
  Oct-23 => 2023-10
  Apr 21 => 2021-04
  Sept. 99 => 1999-09
  dic.-05 => 2005-12
  04/21 => 2021-04
  04.2021 => 2021-04
  21-Apr => 2021-04
  2021/04 => 2021-04
  April 2021 => 2021-04`,
);
site("days of a month", "feast", "gMonthDay", ["jan/19", "fev/20"], "abr/21 => --04-21");
site(
  "what stands beside a time",
  "starts",
  "dateTime",
  [
    ["5 March 2019 16:00:00 +0100", "5 March 2019 16:00:00"],
    ["17 June 2019 09:30:00 +0200", "17 June 2019 09:30:00"],
  ],
  `
  6 March 2019 16:00:00 +0100 => 2019-03-06T16:00:00+01:00
  6 March 2019 16:00:00 -0800 => 2019-03-06T16:00:00-08:00
  6 March 2019 16:00:00 -08:00 => 2019-03-06T16:00:00-08:00
  6 March 2019 16:00:00 <b>+05:30</b> => 2019-03-06T16:00:00+05:30
  6 March 2019 16:00:00 (UTC+1) => 2019-03-06T16:00:00+01:00
  6 March 2019 16:00:00Z => 2019-03-06T16:00:00Z
  6 March 2019 4:00:00 pm +0100 => 2019-03-06T16:00:00+01:00
  6 March 2019 16:00:00 CET => 2019-03-06T16:00:00
  6 March 2019 16:00:00 EST => 2019-03-06T16:00:00-05:00`,
  { timezone: "America/New_York" },
);
site(
  "the half of the day beside a time",
  "doors",
  "time",
  [
    ["9:30 am", "9:30"],
    ["10:15 am", "10:15"],
  ],
  `
  9:30 pm => 21:30:00
  7:30<small>PM</small> => 19:30:00
  5:00 a.m. => 05:00:00
  12:15 am => 00:15:00
  9:00 - 10:30 pm => 21:00:00
  11:00 - 1:30 pm => 11:00:00
  16:00 -05:00 => 16:00:00-05:00
  12:30 am Montag => 12:30:00
  9:30 pm UTC => 21:30:00Z`,
);
