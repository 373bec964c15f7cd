import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Stats } from "../../../../worker/api/past.ts";
import { counted } from "../parts/words.ts";
import { Legend } from "./bars.tsx";
import { type Period, periodsOf, type Unit } from "./periods.ts";
import { rateOf, sumOf, wonOf } from "./score.ts";

function dateOf({ start }: Period, unit: Unit): string {
  const day = unit === "month" ? undefined : "numeric";
  return new Date(start).toLocaleDateString([], { day, month: "short", year: "numeric", timeZone: "UTC" });
}

function readingOf(period: Period, unit: Unit): string {
  const [name, rate] = [`${unit === "week" ? "Week of " : ""}${dateOf(period, unit)}`, rateOf(period)];
  return `${name}: ${period.runs > 0 ? wonOf(period) : "no runs"}${rate ? ` (${rate})` : ""}.`;
}

export function OverTime({ days, runs }: Pick<Stats, "days" | "runs">): JSX.Element | null {
  const [picked, pick] = useState<number>();
  const { unit, periods } = periodsOf(days, Date.now());
  const at = Math.min(picked ?? Infinity, periods.length - 1);
  const [first, chosen, last] = [periods[0], periods[at], periods.at(-1)];
  if (!first || !chosen || !last || first === last) return null;
  const [most, left] = [Math.max(...periods.map(({ runs }) => runs)), runs - sumOf(periods).runs];
  return (
    <section class="panel over-time" aria-label="Over time" style={{ "--columns": periods.length }}>
      <div class="row spread">
        <h3>Over time</h3>
        <Legend />
      </div>
      <div aria-hidden="true">
        <p class="axis">
          {counted(most, "run")} a {unit}
        </p>
        <div class="columns">
          {periods.map(({ start, runs, wins }, place) => (
            <div key={start} class={place === at ? "picked" : undefined} onPointerEnter={() => pick(place)}>
              <span class="rest" style={{ height: `${(100 * (runs - wins)) / most}%` }} />
              <span class="won" style={{ height: `${(100 * wins) / most}%` }} />
            </div>
          ))}
        </div>
        <p class="axis row spread">
          <span>{dateOf(first, unit)}</span>
          <span>{dateOf(last, unit)}</span>
        </p>
      </div>
      <input
        type="range"
        {...{ min: 0, max: periods.length - 1, value: at }}
        aria-label={`Runs and wins by ${unit}`}
        aria-valuetext={readingOf(chosen, unit)}
        onInput={({ currentTarget }) => pick(currentTarget.valueAsNumber)}
      />
      <p>
        <span class="reading">{readingOf(chosen, unit)}</span>{" "}
        {left > 0 && <span class="small dim">The chart leaves out {counted(left, "run")} from other dates.</span>}
      </p>
    </section>
  );
}
