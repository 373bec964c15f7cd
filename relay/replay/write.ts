// Makes a record of a transition. Fields are copied by name, so nothing that tells who the player is can slip in.
import { version } from "../../package.json";
import { type Action, allCards, type Creature, type Fight } from "../game/index.ts";
import { loggedCard, nameOf } from "./cards.ts";
import type { Transition } from "./outcome.ts";
import type { WrittenRecord } from "./record.ts";

type State = WrittenRecord["before"];

const bodyOf = ({
  hp,
  maxHp,
  block,
  powers,
}: Creature): Pick<State["player"], "hp" | "maxHp" | "block" | "powers"> => ({
  ...{ hp, maxHp, block },
  powers: Object.fromEntries([...powers].map(([id, n]) => [`${id}_POWER`, n])),
});

/** What a forecast is compared with. A mod's own ids give way to positions in `refs`. */
function outcomeOf(fight: Fight, refs: readonly string[]): State {
  return {
    player: { ...bodyOf(fight.player), energy: fight.energy, stars: fight.stars },
    hand: fight.hand.map(nameOf),
    piles: { draw: fight.draw.map(nameOf), discard: fight.discard.length, exhaust: fight.exhaust.length },
    enemies: fight.enemies.map((enemy) => ({ id: enemy.id, uid: refs.indexOf(enemy.ref), ...bodyOf(enemy) })),
  };
}

const counted = (tally: Record<string, number>): Record<string, number> =>
  Object.fromEntries(Object.entries(tally).filter(([, n]) => n));

/** All that a forecast is made from. */
function stateOf(fight: Fight): State {
  const { energy, maxEnergy, stars, orbSlots, ostyHp, ostyMaxHp, ostyShields, knownDraws } = fight;
  return {
    player: {
      ...{ ...bodyOf(fight.player), energy, maxEnergy, stars, orbSlots, ostyHp, ostyMaxHp, ostyShields },
      orbs: fight.orbs.map(({ type, charge }) => ({ type, charge })),
      potions: [...fight.potions],
      relics: [...fight.relics].map(([id, n]) => ({ id, counter: n === UNKNOWN_COUNTER ? undefined : n })),
    },
    hand: fight.hand.map(loggedCard),
    piles: {
      draw: fight.draw.map(loggedCard),
      discard: fight.discard.map(loggedCard),
      exhaust: fight.exhaust.map(loggedCard),
      knownDraws,
    },
    promised: fight.promised.map((card) => ({
      card: loggedCard(card),
      at: allCards(fight).findIndex(({ ref }) => ref === card.ref),
    })),
    enemies: fight.enemies.map((enemy, uid) => ({
      ...{ id: enemy.id, uid, ...bodyOf(enemy), hpLostThisTurn: enemy.hpLostThisTurn, flinched: enemy.flinched },
      intents: enemy.intents.map(({ type, damage, hits }) => ({ type, damage, hits })),
    })),
    thisTurn: counted(fight.thisTurn),
    thisCombat: counted(fight.thisCombat),
  };
}

function playOf(command: Action): WrittenRecord["play"] {
  if (command.type === "endTurn") return "endTurn";
  const targetIndex = command.target < 0 ? null : command.target;
  return command.type === "play" ? { handIndex: command.card, targetIndex } : { potion: command.potion, targetIndex };
}

export function recordOf({ before, command, after, blockSeen }: Transition): WrittenRecord {
  const refs = [...new Set([...before.enemies, ...after.enemies].map(({ ref }) => ref))];
  return {
    spirelink: version,
    character: before.character,
    round: before.turn,
    blockTracked: !blockSeen,
    before: stateOf(before),
    play: playOf(command),
    after: outcomeOf(after, refs),
  };
}
