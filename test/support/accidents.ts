// Small sites whose first pages agree in something that the others do not share.
const FIRST = [
  "Ada",
  "Tomas",
  "Noor",
  "Emil",
  "Grace",
  "Ivan",
  "Mina",
  "Oscar",
  "Priya",
  "Hugo",
  "Lena",
  "Sam",
  "Yuki",
];
const LAST = ["Byron", "Kay", "Haddad", "Brandt", "Okafor", "Petrov", "Lund", "Reyes", "Nair", "Marsh", "Voss"];
const TOWNS = ["Ashford", "Bexley", "Corby", "Dover", "Epsom", "Frome", "Goole", "Hythe", "Ilkley", "Jarrow", "Kendal"];
const COUNTIES = ["Essex", "Devon", "Norfolk", "Surrey", "Dorset", "Cumbria", "Suffolk"];
const TOPICS = ["types", "sets", "knots", "graphs", "rings", "games", "proofs", "maps", "waves", "primes", "codes"];
const EXAMPLES = 3;

const at = (items, index) => items[index % items.length];
const person = (index) => `${at(FIRST, index)} ${at(LAST, index)}`;
const isExample = (index) => index < EXAMPLES;
const page = (body, record) => ({
  html: `<html><body><div><a href="/">Home</a> <a href="/all">All</a></div>${body}<p>Last updated by the office</p></body></html>`,
  record: Object.fromEntries(Object.entries(record).filter(([, value]) => value)),
});

/** A talk whose rows are given by `rowsOf`, each as a label, a value and the value's key. */
const rows = (markup, rowsOf) => (index) => {
  const title = `On ${at(TOPICS, index)} and ${at(TOPICS, 3 * index + 1)}`;
  const all = rowsOf(index).filter(Boolean);
  const record = Object.fromEntries(all.flatMap(([, value, key]) => (key ? [[key, value]] : [])));
  return page(`<h1>${title}</h1>${markup(all)}`, { title, ...record });
};
const asTable = (all) =>
  `<table>${all.map(([label, value]) => `<tr><td>${label}</td><td>${value}</td></tr>`).join("")}</table>`;
const asLines = (all) => `<p>${all.map(([label, value]) => `${label}: ${value}`).join("<br>")}</p>`;
const dateRow = (index) => ["Date", `${(index % 25) + 3} March 2024`, "date"];
const wordings = (index) => [
  dateRow(index),
  index % 2 === 0 && ["Series", `Logic ${index}`],
  [isExample(index) ? "Speaker" : at(["Presenter", "Speaker", "Given by"], index), person(index), "speaker"],
  ["Host", person(index + 5)],
  [isExample(index) || index % 2 ? "Room" : "Venue", `${at(TOWNS, index)} Hall ${index + 1}`, "room"],
];
const separated = (separatorsOf) => (index) => {
  const [name, affiliation] = [person(index), `University of ${at(TOWNS, index)}`];
  const [before, after = ""] = separatorsOf(index);
  return page(
    `<h1>Seminar ${index}</h1><p class=who>${name}${before}${affiliation}${after}</p><p>All are welcome.</p>`,
    {
      name,
      affiliation,
    },
  );
};

export const ACCIDENTS = {
  "a county that the examples share": (index) => {
    const name = `${at(TOWNS, index)} ${at(["Primary School", "Academy", "High School"], index)}`;
    const county = isExample(index) ? "Kent" : at(COUNTIES, index);
    const notices = "<font>Term dates have changed</font><br>".repeat(index % 3);
    const body = `${notices}<font><b>${county} County:</b></font><br><font>${name}</font><br><font>Pupils: ${200 + 17 * index}</font>`;
    return page(body, { name, pupils: `${200 + 17 * index}` });
  },
  "a county in the value's line": (index) => {
    const name = `${at(TOWNS, index)} ${at(["Primary School", "Academy", "High School"], index)}`;
    const county = isExample(index) ? "Kent" : at(COUNTIES, index);
    return page(`<h2>Schools</h2><p>Record ${index} of 90 in ${county} ${name}</p><p>Open daily</p>`, { name });
  },
  "prices that could be times": (index) => {
    const price = ["4.30", "9.15", "12.45"][index] ?? at(["64.99", "7.80", "129.00", "3.75", "48.50"], index);
    const name = `Book of ${at(TOPICS, index)}`;
    return page(`<h1>${name}</h1><p>Sold by ${person(index)} for ${price} with postage. Open until 5.30 daily.</p>`, {
      name,
      price,
    });
  },
  "one separator": separated((index) => (isExample(index) ? [", "] : at([[" (", ")"], [" – "], [", "]], index))),
  "one separator, in brackets": separated((index) =>
    isExample(index) ? [" (", ")"] : at([[" (", ")"], [" - "], [", "]], index),
  ),
  "one wording of a label in a table": rows(asTable, wordings),
  "one wording of a label in lines": rows(asLines, wordings),
  "a neighbour of an absent value": rows(asLines, (index) => [
    dateRow(index),
    (isExample(index) || index % 2 === 0) && ["Speaker", person(index), "speaker"],
    ["Host", person(index + 5)],
  ]),
  "a neighbour that no example has": rows(asTable, (index) => [
    dateRow(index),
    (isExample(index) || index % 2 === 0) && ["Speaker", person(index), "speaker"],
    !isExample(index) && index % 3 > 0 && ["Chair", person(index + 5)],
  ]),
};
