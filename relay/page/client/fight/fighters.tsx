import type { ComponentChildren, JSX } from "preact";
import type { Fighter, FightScene } from "../../fight-scene.ts";
import { Icon, type IconName } from "../parts/icon.tsx";

const INTENTS: Record<string, [icon: IconName, words: string]> = {
  defend: ["defend", "Blocks"],
  buff: ["buff", "Powers up"],
  debuff: ["debuff", "Weakens you"],
  status: ["card", "Adds cards"],
  summon: ["buff", "Summons"],
  heal: ["buff", "Heals"],
  sleep: ["other", "Asleep"],
  stun: ["other", "Stunned"],
  escape: ["other", "Escapes"],
};

function Body({
  fighter,
  kind,
  aside,
  children,
}: {
  fighter: Fighter;
  kind: string;
  aside?: string;
  children: ComponentChildren;
}): JSX.Element {
  const { name, hp, maxHp, block, marks } = fighter;
  return (
    <li class={`panel fighter ${kind}`}>
      <h3>{name}</h3>
      <div class="row intents">{children}</div>
      <div class="gauge">
        <span style={{ width: `${(100 * hp) / Math.max(1, maxHp)}%` }} />
      </div>
      <div class="row spread small">
        <span>
          {hp}/{maxHp} HP
        </span>
        {block > 0 && (
          <span class="defend">
            <Icon name="defend" /> {block} block
          </span>
        )}
      </div>
      {(aside || marks.length > 0) && (
        <div class="row marks">
          {aside && <span class="chip energy">{aside}</span>}
          {marks.map((mark) => (
            <span class="chip">{mark}</span>
          ))}
        </div>
      )}
    </li>
  );
}

export const Player = ({ player, turn }: { player: FightScene["player"]; turn: number }): JSX.Element => (
  <Body fighter={player} kind="player" aside={`Turn ${turn}`}>
    <span class="energy">
      <Icon name="power" /> <b>{player.energy}</b> energy
    </span>
  </Body>
);

export function Enemy({ enemy }: { enemy: FightScene["enemies"][number] }): JSX.Element {
  return (
    <Body fighter={enemy} kind={enemy.killed ? "killed" : "enemy"} aside={enemy.killed ? "Will die" : undefined}>
      {enemy.intents.map(({ type, damage, hits }) => {
        const [icon, words] = (Object.hasOwn(INTENTS, type) && INTENTS[type]) || ["other", "Unknown"];
        return type === "attack" ? (
          <span class="attack">
            <Icon name="attack" /> Attacks <b>{hits === 1 ? damage : `${damage}×${hits}`}</b>
          </span>
        ) : (
          <span class={icon}>
            <Icon name={icon} /> {words}
          </span>
        );
      })}
    </Body>
  );
}
