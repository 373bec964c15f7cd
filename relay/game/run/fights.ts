// What a finished fight does to the run, and what it pays.
import { roll } from "../chance.ts";
import { power } from "../fight/held.ts";
import { FIGHT_RELICS } from "../fight/rows.ts";
import type { Fight } from "../fight/state.ts";
import { LAST_ACT } from "./acts.ts";
import { hasTrait, modified, tellAll } from "./hooks.ts";
import { rollGold } from "./rewards.ts";
import type { Run } from "./run.ts";
import type { RunState } from "./state.ts";
import { fightCards, gold, offer, potion, relic, remove, repeat, type StepOf, type Steps, upgrade } from "./steps.ts";

const GOLD = { monster: [10, 20], elite: [35, 45], boss: [100, 100] } as const;
const ELITE_POTION_BONUS = 12.5;
const POTION_CHANCE_STEP = 10;

/** Powers that outlast the fight: what each does, or adds to the rewards. */
const LASTING_POWERS: Record<string, Partial<Record<"does" | "drops", (n: number, fight: Fight) => Steps>>> = {
  FORBIDDEN_GRIMOIRE: { drops: (n) => repeat(n, remove(1)) },
  IMPROVEMENT: { does: (n) => [upgrade(n, "random")] },
  ROYALTIES: { drops: (n) => [gold(n)] },
  THE_HUNT: { drops: (n, { room }) => repeat(n, fightCards(room)) },
};

const ofPowers = (fight: Fight, what: "does" | "drops"): Steps =>
  Object.entries(LASTING_POWERS).flatMap(([id, row]) => {
    const n = power(fight.player, id);
    return (n > 0 && row[what]?.(n, fight)) || [];
  });

function carryOver(run: Run, fight: Fight): void {
  run.hp = Math.max(0, fight.player.hp);
  run.maxHp = fight.player.maxHp;
  run.potions = [...fight.potions];
  for (const { id, n } of fight.relics) {
    const held = FIGHT_RELICS.get(id)?.counts === "run" && run.relics.find((other) => other.id === id);
    if (held) held.counter = n;
  }
  for (const { ref, kind, n } of fight.deckChanges) {
    const card = run.deck[ref];
    if (card && kind === "growth") card.growth = (card.growth ?? 0) + n;
    if (card?.enchantment && kind === "enchantment")
      card.enchantment = { id: card.enchantment.id, amount: card.enchantment.amount + n };
  }
  run.deck = run.deck.filter(
    (_card, place) => !fight.deckChanges.some(({ ref, kind }) => kind === "stolen" && ref === place),
  );
}

function dropsPotion(state: RunState, { room }: Fight): boolean {
  if (hasTrait(state, "assuresPotions")) return true;
  const drops = roll(state.dice.potions, 200) / 2 < state.potionChance + (room === "elite" ? ELITE_POTION_BONUS : 0);
  state.potionChance += drops ? -POTION_CHANCE_STEP : POTION_CHANCE_STEP;
  return drops;
}

function loot(state: RunState, fight: Fight, step: StepOf<"fight">): Steps {
  const { room, enemies } = fight;
  const escaped = enemies.filter((enemy) => enemy.escaped).length;
  if (step.prizeOnly) return escaped > 0 ? [] : (step.win ?? []);
  if (room === "boss" && state.run.act === LAST_ACT) return [];
  const share = room === "monster" && escaped > 0 ? 1 - escaped / enemies.length : 1;
  const coins = step.gold ?? rollGold(state, GOLD[room][0], GOLD[room][1], share);
  const rewards = [
    ...(coins > 0 ? [gold(coins)] : []),
    ...(dropsPotion(state, fight) ? [potion()] : []),
    ...(room === "elite" ? [relic()] : []),
    fightCards(room),
    ...(step.win ?? []),
    ...ofPowers(fight, "drops"),
    ...tellAll(state, "drops", room),
  ];
  return [offer(...modified(state, "fightRewards", { rewards, fight }).rewards)];
}

export function afterFight(state: RunState, fight: Fight, step: StepOf<"fight">): Steps {
  const { run } = state;
  carryOver(run, fight);
  if (fight.phase === "lost") return [{ do: "end", outcome: "lost" }];
  if (fight.room === "boss") run.bosses.shift();
  return [
    gold(fight.gold - run.gold),
    ...ofPowers(fight, "does"),
    ...tellAll(state, "fightWon", fight.room),
    ...loot(state, fight, step),
  ];
}
