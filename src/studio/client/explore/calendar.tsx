import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { FeedEntry } from "../../../index.ts";
import { headline, peopleLine } from "../../../output/feed/entry.ts";
import { call } from "../api.ts";
import { IconButton } from "../parts/icon.tsx";
import { useLoaded } from "../parts/loading.ts";
import { Empty, Waiting } from "../parts/messages.tsx";
import { linkTo } from "../shell/route.ts";
import { counted } from "../wording.ts";
import { Unanswered } from "./unanswered.tsx";

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

const monthName = (month: string): string =>
  new Date(month).toLocaleDateString("en", { month: "long", year: "numeric", timeZone: "UTC" });

/** The months that have talks, one at a time, from the first that is not past. */
export function Calendar(): VNode {
  const { value: talks, error } = useLoaded(() => call("talks", {}), []);
  const [chosen, setChosen] = useState<string>();
  if (error) return <Unanswered error={error} />;
  if (!talks) return <Waiting>Asking the store…</Waiting>;
  const dated = talks.filter(({ date }) => /^\d{4}-\d\d-\d\d$/.test(date ?? ""));
  const byMonth = Map.groupBy(dated, ({ date }) => date!.slice(0, 7));
  const months = [...byMonth.keys()].sort();
  const month = chosen ?? months.find((one) => one >= new Date().toISOString().slice(0, 7)) ?? months.at(-1);
  if (!month) {
    return (
      <Empty title="No talk in the store has a full date">
        <p>Label the talks' dates, and publish again. If the pages print no year, give one in Publish's options.</p>
      </Empty>
    );
  }
  const index = months.indexOf(month);
  return (
    <>
      <div class="row">
        <IconButton
          icon="left"
          label="Earlier month with talks"
          disabled={index === 0}
          onClick={() => setChosen(months[index - 1])}
        />
        <select aria-label="Month" value={month} onChange={(event) => setChosen(event.currentTarget.value)}>
          {months.map((one) => (
            <option key={one} value={one}>
              {monthName(one)} · {counted(byMonth.get(one)!.length, "talk")}
            </option>
          ))}
        </select>
        <IconButton
          icon="right"
          label="Later month with talks"
          disabled={index === months.length - 1}
          onClick={() => setChosen(months[index + 1])}
        />
        {dated.length < talks.length && (
          <span class="hint">Left out for want of a full date: {counted(talks.length - dated.length, "talk")}</span>
        )}
      </div>
      <Month month={month} talks={byMonth.get(month)!} />
    </>
  );
}

/** Rows of seven, from Monday. A day of another month is `undefined`. */
function weeksOf(month: string): (number | undefined)[][] {
  const first = new Date(month);
  const before = (first.getUTCDay() + 6) % 7;
  const days = new Date(Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + 1, 0)).getUTCDate();
  return Array.from({ length: Math.ceil((before + days) / 7) }, (_, week) =>
    WEEKDAYS.map((_, weekday) => 7 * week + weekday + 1 - before).map((day) =>
      day >= 1 && day <= days ? day : undefined,
    ),
  );
}

function Month({ month, talks }: { month: string; talks: readonly FeedEntry[] }): VNode {
  const inOrder = talks.toSorted((a, b) => (a.beginTime ?? "").localeCompare(b.beginTime ?? ""));
  const byDay = Map.groupBy(inOrder, ({ date }): number | undefined => Number(date!.slice(8)));
  return (
    <table class="month" aria-label={monthName(month)}>
      <thead>
        <tr>
          {WEEKDAYS.map((weekday) => (
            <th scope="col" key={weekday}>
              {weekday}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeksOf(month).map((week) => (
          <tr key={week.join()}>
            {week.map((day, weekday) => (
              <td key={weekday} class={day ? undefined : "outside"}>
                <span class="hint">{day}</span>
                {byDay.get(day)?.map((talk) => (
                  <a
                    key={talk.id}
                    href={linkTo("explore", { tab: "links", iri: talk.id })}
                    title={[peopleLine(talk), talk.place].filter(Boolean).join("\n")}
                  >
                    <strong>{talk.beginTime?.slice(0, 5)}</strong> {headline(talk)}
                  </a>
                ))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
