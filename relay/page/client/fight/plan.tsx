import type { JSX } from "preact";
import type { FightScene } from "../../fight-scene.ts";
import { Icon, type IconName } from "../parts/icon.tsx";
import { Notice } from "../parts/notice.tsx";

const ICONS: Record<string, IconName> = { attack: "attack", skill: "defend", power: "power" };

function Step({ step: { card, target, type, cost, draws } }: { step: FightScene["steps"][number] }): JSX.Element {
  return (
    <li class="step" data-type={type}>
      {cost !== undefined && (
        <span class="cost" title="Energy">
          {cost}
        </span>
      )}
      <Icon name={ICONS[type ?? ""] ?? "card"} />
      <b>{card}</b>
      <span class="small dim">{[target && `→ ${target}`, draws && "draws"].filter(Boolean).join(", ")}</span>
    </li>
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

export function PlanPanel({ fight }: { fight: FightScene }): JSX.Element {
  const { steps, forecast, reason, potion, runnerUp, unmodelled } = fight;
  const verdict = forecast.wins ? "Wins" : forecast.dies ? "Lethal turn" : undefined;
  return (
    <section class="panel" aria-label="The plan">
      <div class="row">
        <h2>The plan</h2>
        {verdict && <span class={`chip ${forecast.wins ? "won" : "attack"}`}>{verdict}</span>}
        {!forecast.certain && <span class="chip">Uncertain</span>}
      </div>
      <Notice kind="warning">{potion}</Notice>
      <ol class="plain steps">
        {steps.map((step) => (
          <Step step={step} />
        ))}
        {!(forecast.wins && steps.length > 0) && (
          <li class="step" data-type="end">
            <Icon name="end" />
            <b>{steps.some(({ draws }) => draws) ? "See what comes" : "End turn"}</b>
          </li>
        )}
      </ol>
      <p class="reason" aria-live="polite">
        {reason}
      </p>
      <dl class="forecast" aria-label="Forecast, to the end of the enemies' turn">
        <Figure label="Damage" value={forecast.damage} tone="energy" />
        <Figure label="Kills" value={forecast.kills.length} tone="won" />
        <Figure label="Block" value={forecast.block} tone="defend" />
        <Figure label="HP lost" value={forecast.hpLost} tone="attack" />
      </dl>
      {runnerUp && (
        <p class="small dim">
          Next best: {runnerUp.line.replaceAll(" > ", " → ")} ({runnerUp.forecast.damage} damage,{" "}
          {runnerUp.forecast.hpLost} HP lost)
        </p>
      )}
      <Notice kind="hint">{unmodelled.length > 0 && `Not modelled, so guessed at: ${unmodelled.join(", ")}.`}</Notice>
    </section>
  );
}
