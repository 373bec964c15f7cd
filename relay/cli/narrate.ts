// Tells the player in the terminal what the relay advises and does.
import type { Entry } from "../driver/journal.ts";
import { oddsText, sideNote } from "../driver/plan-text.ts";
import { intentDamage } from "../game/index.ts";
import { type Forecast, lineText } from "../planner/explain.ts";
import { enemyName, type SeenFight } from "../planner/seen.ts";
import { say, warn } from "../terminal.ts";

/** If nobody reads the output, it is dropped rather than kept in memory. */
const MOST_UNREAD_BYTES = 1024 * 1024;

function scene(fight: SeenFight): string {
  const enemies = fight.enemies.flatMap((enemy, position) => {
    const name = enemyName(fight, position);
    if (enemy.hp <= 0) return enemy.returning ? `${name} (down, will return)` : [];
    const attack = intentDamage(fight, enemy);
    return `${name} ${enemy.hp} HP${attack > 0 ? ` (attacks for ${attack})` : ""}`;
  });
  return `Turn ${fight.turn}: you have ${fight.player.hp}/${fight.player.maxHp} HP, against ${enemies.join(", ")}`;
}

function outcome({ damage, kills, hpLost, revives, certain }: Forecast): string {
  return [
    `${damage} damage`,
    kills.length > 0 && `${kills.length} killed`,
    `${hpLost} HP lost`,
    revives && "falls and is brought back",
    !certain && "uncertain",
  ]
    .filter(Boolean)
    .join(", ");
}

export function narrator(): (entry: Entry) => void {
  let shownTurn = "";
  /** The rest of the plan last shown, while the relay is playing it. */
  let remaining: string | undefined;
  return ({ kind, text, decision }) => {
    if (process.stdout.writableLength + process.stderr.writableLength > MOST_UNREAD_BYTES) return;
    if (kind === "stall" || kind === "problem") return warn(`! ${text}`);
    if (decision) {
      const { fight, plan } = decision;
      const turn = `${fight.id}/${fight.turn}`;
      if (turn !== shownTurn) say(`\n${scene(fight)}`);
      if (turn !== shownTurn || kind === "advice" || lineText(plan) !== remaining) {
        say(`  Plan: ${lineText(plan)}  [${outcome(plan.forecast)}]\n        ${plan.reason}`);
        say(`        ${oddsText(plan)}`);
        const aside = sideNote(fight, plan);
        if (aside) say(`        Not in the plan: ${aside}`);
        if (kind === "advice" && plan.runnerUp)
          say(`        Next best: ${lineText(plan.runnerUp)}  [${outcome(plan.runnerUp.forecast)}]`);
        if (plan.unmodelled.length > 0) say(`        Guessed at: ${plan.unmodelled.join(", ")}`);
      }
      shownTurn = turn;
      remaining = lineText({ ...plan, steps: plan.steps.slice(1) });
    }
    if (kind !== "advice" || !decision) say(kind === "command" || kind === "advice" ? `    - ${text}` : text);
  };
}
