import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TIER_FLOORS, TIERS, tierOf } from "../../../../worker/api/bond.ts";
import { heightOf, Plot, type Span } from "../parts/plot.tsx";
import { dateOf, signed } from "../parts/words.ts";
import type { Result } from "../relay.ts";

/** Past this, a dot for each point would hide the line. */
const MOST_DOTS = 40;

export function AffectionChart({ points, count }: Result<"bond">["history"]): JSX.Element {
  const [picked, pick] = useState<number>();
  if (points.length === 0) return <p class="dim">The chart begins with your first talk.</p>;

  const values = [0, ...points.map(({ affection }) => affection)];
  const span: Span = [Math.min(-15, ...values) - 5, Math.max(110, ...values) * 1.08];
  const at = Math.min(picked ?? Infinity, points.length);
  const [point, value = 0] = [points[at - 1], values[at]];
  const reading = point
    ? `${dateOf(point.at)}: affection ${value} (${signed(point.delta)}), ${tierOf(value)}. ${point.run ?? "Outside a run."}`
    : "Before you met: affection 0, stranger.";

  function follow({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    pick(Math.max(0, Math.round(((clientX - left) / width) * points.length)));
  }

  return (
    <figure class="chart">
      <div class="bands" aria-hidden="true">
        {TIERS.map((tier, rank) => {
          const next = TIERS[rank + 1];
          const [from, to] = [Math.max(span[0], TIER_FLOORS[tier]), next ? TIER_FLOORS[next] : span[1]];
          const [bottom, top] = [rank ? heightOf(from, span) : 0, heightOf(to, span)];
          return (
            <div key={tier} class={tier} style={{ bottom: `${bottom}%`, top: `${100 - top}%`, "--rank": rank }}>
              {tier} {rank > 0 && from}
            </div>
          );
        })}
        <span class="canvas" onPointerMove={follow}>
          <Plot {...{ values, span }} />
          {values.map(
            (value, place) =>
              (place === at || values.length <= MOST_DOTS) && (
                <i
                  key={place}
                  class={place === at ? "picked" : undefined}
                  style={{ left: `${(100 * place) / points.length}%`, bottom: `${heightOf(value, span)}%` }}
                />
              ),
          )}
        </span>
      </div>
      <input
        type="range"
        {...{ min: 0, max: points.length, value: at }}
        aria-label="Affection over time"
        aria-valuetext={reading}
        onInput={({ currentTarget }) => pick(currentTarget.valueAsNumber)}
      />
      <figcaption>
        <p class="reading">{reading}</p>
        <p class="small dim">
          A point for each run, and for each day of talks outside one
          {count > points.length && ` (${points.length} of ${count.toLocaleString()} are shown)`}.
        </p>
      </figcaption>
    </figure>
  );
}
