// Tells the player in the terminal what the relay advises and does.

import { say, warn } from "../basics/terminal.ts";
import { inTerminalWords } from "../basics/terminal-words.ts";
import { adviceLines } from "../driver/advice-text.ts";
import type { Entry } from "../driver/journal.ts";
import { oddsText, sideNote } from "../driver/plan-text.ts";
import { intentDamage, type Run } from "../game/index.ts";
import { type Forecast, lineText } from "../planner/explain.ts";
import { enemyName, type SeenFight } from "../planner/seen.ts";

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

const standing = ({ floor, hp, maxHp, gold }: Run): string =>
  `Floor ${floor}: you have ${hp}/${maxHp} HP and ${gold} gold`;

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
  /** The turn or the floor that was last given its heading. */
  let heading = "";
  /** The rest of the plan last shown, while the relay is playing it. */
  let remaining: string | undefined;
  return ({ kind, text: message, decision, screen }) => {
    const text = inTerminalWords(message);
    if (process.stdout.writableLength + process.stderr.writableLength > MOST_UNREAD_BYTES) return;
    if (kind === "stall" || kind === "problem") return warn(`! ${text}`);
    if (screen) {
      const { choice, advice } = screen;
      const floor = `floor ${choice.run?.floor}`;
      if (choice.run && floor !== heading) say(`\n${standing(choice.run)}`);
      heading = floor;
      return say([`    - ${text}`, ...adviceLines(choice, advice)].join("\n        "));
    }
    if (decision) {
      const { fight, plan } = decision;
      const turn = `${fight.id}/${fight.turn}`;
      if (turn !== heading) say(`\n${scene(fight)}`);
      if (turn !== heading || kind === "advice" || lineText(plan) !== remaining) {
        say(`  Plan: ${lineText(plan)}  [${outcome(plan.forecast)}]\n        ${plan.reason}`);
        say(`        ${oddsText(plan)}`);
        const aside = sideNote(fight, plan);
        if (aside) say(`        Not in the plan: ${aside}`);
        if (kind === "advice" && plan.runnerUp)
          say(`        Next best: ${lineText(plan.runnerUp)}  [${outcome(plan.runnerUp.forecast)}]`);
        if (plan.unmodelled.length > 0) say(`        Guessed at: ${plan.unmodelled.join(", ")}`);
      }
      heading = turn;
      remaining = lineText({ ...plan, steps: plan.steps.slice(1) });
    }
    if (kind !== "advice" || !decision) say(kind === "command" || kind === "advice" ? `    - ${text}` : text);
  };
}
