import type { JSX } from "preact";
import type { Purpose } from "../../../game/index.ts";
import type { FightScene } from "../../fight-scene.ts";
import { Icon, type IconName } from "../parts/icon.tsx";
import { Notice } from "../parts/notice.tsx";

const ICONS: Record<string, IconName> = {
  attack: "attack",
  skill: "defend",
  power: "power",
  potion: "potion",
  end: "end",
};

const PICKS: Record<Purpose, string> = {
  discard: "discard",
  exhaust: "exhaust",
  transform: "transform",
  upgrade: "upgrade",
  take: "take",
  putBack: "put back",
  curse: "choose",
};

type StepProps = Partial<Omit<FightScene["steps"][number], "type">> & { type?: string };

/** The planner's lines are written for a terminal. */
export const arrowed = (line: string): string => line.replaceAll(" > ", " → ");

function Step({ card, target, type = "", cost, draws, picks = [] }: StepProps): JSX.Element {
  return (
    <li class="step" data-type={type}>
      {cost !== undefined && (
        <span class="cost" title="Energy">
          {cost}
        </span>
      )}
      <Icon name={ICONS[type] ?? "card"} />
      <span>
        <b>{card}</b> {target && <span class="small">→ {target}</span>} {draws && <span class="small dim">draws</span>}{" "}
        {picks.map(({ purpose, cards }) => (
          <span class="small pick">
            {PICKS[purpose]} {cards.join(", ") || "nothing"}
          </span>
        ))}
      </span>
    </li>
  );
}

function Steps({ fight: { steps, forecast } }: { fight: FightScene }): JSX.Element {
  const last = steps.some(({ draws }) => draws) ? "Plan again" : "End turn";
  return (
    <ol class="plain steps">
      {steps.map((step) => (
        <Step {...step} />
      ))}
      {(!forecast.wins || steps.length === 0) && <Step card={last} type="end" />}
    </ol>
  );
}

function Figure({ label, value, tone }: { label: string; value: number; tone: string }): JSX.Element {
  return (
    <div class={value > 0 ? tone : "dim"}>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

export function PlanPanel({ fight, isUnsure }: { fight: FightScene; isUnsure: boolean }): JSX.Element {
  const { forecast, reason, odds, sideNote, runnerUp, unmodelled } = fight;
  const verdict = forecast.wins
    ? "Wins"
    : forecast.dies
      ? "Lethal turn"
      : forecast.revives
        ? "Falls, and is brought back"
        : undefined;
  return (
    <section class="panel plan" aria-label="The plan">
      <div class="row">
        <h2>The plan</h2>
        {verdict && <span class={`chip ${forecast.wins ? "won" : "attack"}`}>{verdict}</span>}
        {!forecast.certain && <span class="chip">Uncertain</span>}
        <span class="chip gold age">{isUnsure ? "May be out of date" : "Out of date"}</span>
      </div>
      <Steps fight={fight} />
      <p class="reason" aria-live="polite">
        {reason}
      </p>
      <dl class="forecast" aria-label="Forecast, to the end of the enemies' turn">
        <Figure label="Damage" value={forecast.damage} tone="energy" />
        <Figure label="Kills" value={forecast.kills.length} tone="won" />
        <Figure label="Block" value={forecast.block} tone="defend" />
        <Figure label="HP lost" value={forecast.hpLost} tone="attack" />
      </dl>
      <p>{odds}</p>
      <Notice kind={forecast.dies ? "warning" : "hint"}>{sideNote && `Not in the plan: ${sideNote}`}</Notice>
      {runnerUp && (
        <p class="small dim">
          Next best: {arrowed(runnerUp.line)} ({runnerUp.forecast.damage} damage, {runnerUp.forecast.hpLost} HP lost)
        </p>
      )}
      <Notice kind="hint">
        {unmodelled.length > 0
          ? `Not modelled, so guessed at: ${unmodelled.join(", ")}.`
          : !forecast.certain && "The forecast rests on chance, or on plays that spirelink did not see."}
      </Notice>
    </section>
  );
}
