// Makes a record of a transition. Fields are copied by name, so nothing that tells who the player is can slip in.
import { isDeepStrictEqual } from "node:util";
import { version } from "../../package.json";
import { type Action, allCards, type Creature, type Enemy, FIGHT_RELICS, type Fight, heldBy } from "../game/index.ts";
import type { Transition } from "../links/link.ts";
import type { SeenFight } from "../planner/seen.ts";
import { loggedCard } from "./cards.ts";
import { FORMAT, type WrittenRecord } from "./record.ts";
import { nameOf } from "./search.ts";

type State = WrittenRecord["before"];
type Body = Pick<State["player"], "hp" | "maxHp" | "block" | "powers" | "held">;

/** JSON leaves out what is undefined, which keeps the log small. */
const unless = <T>(usual: T, value: T): T | undefined => (isDeepStrictEqual(usual, value) ? undefined : value);

function bodyOf({ hp, maxHp, block, powers }: Creature): Body {
  const copies = powers.map(({ id }) => [`${id}_POWER`, powers.filter((held) => held.id === id)] as const);
  const held = copies
    .filter(([, all]) => all.length > 1 || all[0]?.counter)
    .map(([id, all]) => [id, all.map(({ n, counter }) => [n, counter])]);
  return {
    ...{ hp, maxHp, block },
    powers: Object.fromEntries(copies.map(([id, all]) => [id, all.reduce((total, { n }) => total + n, 0)])),
    held: unless({}, Object.fromEntries(held)),
  };
}

const intentsOf = ({ intents }: Enemy): State["enemies"][number]["intents"] =>
  intents.map(({ type, damage, hits }) => (type === "attack" ? { type, damage, hits } : { type }));

/** What a forecast is compared with. A mod's own ids give way to positions in `refs`. */
function outcomeOf(fight: Fight, refs: readonly string[]): State {
  return {
    player: { ...bodyOf(fight.player), held: undefined, energy: fight.energy, stars: fight.stars },
    hand: fight.hand.map(nameOf),
    piles: { draw: fight.draw.map(nameOf).sort(), discard: fight.discard.length, exhaust: fight.exhaust.length },
    enemies: fight.enemies.map((enemy) => ({
      ...{ id: enemy.id, uid: refs.indexOf(enemy.ref), ...bodyOf(enemy), held: undefined },
      intents: intentsOf(enemy),
    })),
  };
}

const counted = (tally: Record<string, number>): Record<string, number> =>
  Object.fromEntries(Object.entries(tally).filter(([, n]) => n));

/** All that a forecast is made from. */
function stateOf(fight: SeenFight): State {
  const { energy, maxEnergy, stars, gold, potionSlots, orbSlots, ostyHp, ostyMaxHp, knownDraws } = fight;
  const guessed = (part: (state: Fight) => unknown): true | undefined =>
    fight.alternatives.some((other) => !isDeepStrictEqual(part(other), part(fight))) || undefined;
  const pastOf = (enemy: Enemy | undefined): unknown => enemy && { ...enemy, block: 0 };
  return {
    player: {
      ...{ ...bodyOf(fight.player), energy, maxEnergy, stars, gold, potionSlots: unless(3, potionSlots) },
      ...{ orbSlots: unless(0, orbSlots), ostyHp: unless(0, ostyHp), ostyMaxHp: unless(0, ostyMaxHp) },
      orbs: fight.orbs.map(({ type, charge }) => ({ type, charge })),
      potions: [...fight.potions],
      relics: fight.relics.map(({ id, n, counter }) => ({
        id,
        counter: FIGHT_RELICS.get(id)?.counts ? n : unless(0, n),
        hidden: unless(0, counter),
        guessed: guessed(({ relics }) => heldBy(relics, id)),
      })),
      guessed: guessed(({ player, thisTurn, thisCombat }) => [player.powers, thisTurn, thisCombat]),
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
    lastAttack: fight.lastAttack && loggedCard(fight.lastAttack),
    lastTurnsAttack: fight.lastTurnsAttack && loggedCard(fight.lastTurnsAttack),
    enemies: fight.enemies.map((enemy, uid) => ({
      ...{ id: enemy.id, uid, ...bodyOf(enemy), intents: intentsOf(enemy), slot: unless(uid, enemy.slot) },
      ...{ move: enemy.move, history: unless([], [...enemy.history]), afterStun: enemy.afterStun },
      ...{ damageScale: unless(1, enemy.damageScale), returning: unless(false, enemy.returning) },
      ...{ counter: unless(0, enemy.counter), hitsThisTurn: unless(0, enemy.hitsThisTurn) },
      guessed: guessed(({ enemies }) => pastOf(enemies[uid])),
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
  const ascensions = [...new Set(before.alternatives.map(({ ascension }) => ascension))];
  return {
    spirelink: version,
    format: FORMAT,
    character: before.character,
    ascension: before.ascension,
    otherAscensions: unless(
      [],
      ascensions.filter((level) => level !== before.ascension),
    ),
    room: unless("monster", before.room),
    round: before.turn,
    blockTracked: !blockSeen,
    before: stateOf(before),
    play: playOf(command),
    after: outcomeOf(after, refs),
  };
}
