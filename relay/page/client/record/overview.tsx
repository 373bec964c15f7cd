import type { JSX } from "preact";
import type { Stats } from "../../../../worker/api/past.ts";
import type { Standing } from "../../calls/talk.ts";
import { Notice } from "../parts/notice.tsx";
import { useAsked } from "../relay.ts";
import { ByAscension, ByCharacter, Encounters, Killers } from "./charts.tsx";
import { NoRuns } from "./no-runs.tsx";
import { OverTime } from "./over-time.tsx";
import { FEWEST_FOR_RATE, rateOf } from "./score.ts";

function Totals(stats: Stats): JSX.Element {
  const { runs, wins, deaths, abandoned, unknown, winStreak, lossStreak, bestStreak } = stats;
  const others = Object.entries({ lost: deaths, abandoned, "with no end seen": unknown })
    .flatMap(([how, count]) => (count ? `${count.toLocaleString()}\u00a0${how}` : []))
    .join(", ");
  const rate = rateOf(stats);
  const totals: [name: string, figure: number, about: string][] = [
    ["Finished runs", runs, others],
    ["Wins", wins, rate ? `${rate} of them` : `A rate needs ${FEWEST_FOR_RATE} runs`],
    ["Streak", winStreak || lossStreak, lossStreak > 0 ? "without a win" : "won in a row"],
    ["Best streak", bestStreak, "won in a row"],
  ];
  return (
    <dl class="totals">
      {totals.map(([name, figure, about]) => (
        <div key={name} class="panel">
          <dt class="small dim">{name}</dt>
          <dd class="figure">{figure.toLocaleString()}</dd>
          <dd class="small dim">{about}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Overview({ standing }: { standing: Standing | undefined }): JSX.Element {
  const { value: stats, error } = useAsked("stats", {}, standing);
  if (!stats) return <Notice kind="problem">{error}</Notice>;
  return (
    <>
      <Notice kind="warning">{stats.problem}</Notice>
      {stats.runs === 0 ? (
        <NoRuns heading="No finished runs yet" />
      ) : (
        <>
          <Totals {...stats} />
          <OverTime {...stats} />
          <div class="pair">
            <ByCharacter {...stats} />
            <Killers {...stats} />
            <ByAscension {...stats} />
            <Encounters {...stats} />
          </div>
          <p class="small dim">Every finished run counts: abandoned, daily, custom and co-op ones too.</p>
        </>
      )}
    </>
  );
}
