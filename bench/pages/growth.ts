import { bytesSource, exampleSet, learn, type RecordObject, Wrapper } from "../../src/index.ts";
import { generateSite } from "../../test/support/sites/index.ts";
import { rounded, timed } from "../support.ts";

const rowOf = (index: number): Record<string, string> => ({
  title: `On the number ${index} and its neighbours`,
  speaker: ["Ada Byron", "Wen Xu", "Noor Haddadin"][index % 3]!,
  time: `${9 + (index % 9)}:30`,
});

/** Every row takes its date from the one heading, which is the longest way that a rule can have to look. */
function timetable(day: string, rows: number): { source: ReturnType<typeof bytesSource>; record: RecordObject } {
  const records = Array.from({ length: rows }, (_, index) => rowOf(index));
  const cells = records.map(
    ({ title, speaker, time }, index) =>
      `<tr class="${index % 2 ? "odd" : "even"}" data-row="${index}"><td class="time">${time}</td><td class="title"><a href="/talks/${index}">${title}</a></td>` +
      `<td class="speaker">${speaker}</td><td class="notes">${"Tea and biscuits will be served. ".repeat(6)}</td></tr>`,
  );
  const html = `<h1>Programme</h1><h2 class="day">${day}</h2><table>${cells.join("\n")}</table>`;
  return {
    source: bytesSource(html, "day.html"),
    record: { talk: records.slice(0, 5).map((record) => ({ ...record, date: day })) },
  };
}

/** CPU time as the examples and the page grow tenfold. It needs no corpus. */
export function benchGrowth(): void {
  const rows: Record<string, object> = {};
  for (const site of ["nineties-tables", "striped-rows"]) {
    const learnFrom = (count: number): number => {
      const pages = generateSite(site, count, 1).map(({ html, name, record }) => ({
        source: bytesSource(html, name),
        record,
      }));
      return timed(() => learn(exampleSet(pages))).seconds;
    };
    learnFrom(5);
    rows[`learn ${site} from 20 and 200 examples`] = pair(learnFrom(20), learnFrom(200));
  }
  const wrapper = new Wrapper(learn(exampleSet([timetable("3 June 2024", 12), timetable("4 June 2024", 9)])).rules);
  const extract = (count: number): number => {
    const { source } = timetable("5 June 2024", count);
    const { result, seconds } = timed(() => wrapper.extract(source));
    if (result.root.children.filter(({ children }) => children.length === 4).length !== count)
      throw new Error("rows were lost");
    return seconds;
  };
  extract(5000);
  rows["extract 5,000 and 50,000 rows (20 MB)"] = pair(extract(5000), extract(50_000));
  console.table(rows);
}

function pair(small: number, large: number): object {
  return { "small, s": rounded(small, 2), "large, s": rounded(large, 2), ratio: rounded(large / small) };
}
