// A replay log has one of these on each line. docs/planner.md describes the format.
import * as z from "zod";
import {
  type Card,
  type Creature,
  FACING_LEFT,
  type Fight,
  NO_COMBAT_TALLY,
  NO_TURN_TALLY,
  newEnemy,
  newFight,
  newPower,
  newRelic,
  ON,
  ORB_TYPES,
  POWERS,
  sum,
  withRef,
} from "../game/index.ts";
import { moveNamed } from "../links/board/pattern.ts";
import { intentOf, powerId } from "../links/vocabulary.ts";
import { cardOf, LoggedCard, ShownCard } from "./cards.ts";

const Int = z.int32();
const Amounts = z.record(z.string(), Int);
const Flag = z.boolean().optional();
const Body = {
  ...{ hp: Int, maxHp: Int, block: Int.default(0), powers: Amounts.default({}) },
  /** Each copy's amount and counter, for a power that has a counter or is held more than once. */
  held: z.record(z.string(), z.array(z.tuple([Int, Int])).max(100)).optional(),
  /** The link had to guess at some of its counters, or at its place in its pattern. */
  guessed: Flag,
};

/** A count, or the cards. */
const Pile = z.union([Int.min(0).max(2000), z.array(LoggedCard).max(2000)]);

const State = z.object({
  player: z.object({
    ...Body,
    energy: Int,
    maxEnergy: Int.default(3),
    stars: Int.default(0),
    gold: Int.optional(),
    potions: z.array(z.string()).max(20).default([]),
    potionSlots: Int.default(3),
    /** `counter` is the number on the relic, and `hidden` what it keeps count of besides. */
    relics: z
      .array(z.object({ id: z.string(), counter: Int.nullish(), hidden: Int.optional(), guessed: Flag }))
      .default([]),
    orbs: z
      .array(z.object({ type: z.enum(ORB_TYPES), charge: Int }))
      .max(20)
      .default([]),
    orbSlots: Int.default(0),
    ostyHp: Int.default(0),
    ostyMaxHp: Int.default(0),
  }),
  hand: z.array(z.union([LoggedCard, ShownCard])).max(20),
  piles: z.object({ draw: Pile, discard: Pile, exhaust: Pile, knownDraws: Int.min(0).default(0) }),
  /** `at` counts through the hand and the three piles, and is -1 for a card that is in none. */
  promised: z
    .array(z.object({ card: LoggedCard, at: Int }))
    .max(100)
    .default([]),
  lastAttack: LoggedCard.optional(),
  lastTurnsAttack: LoggedCard.optional(),
  enemies: z
    .array(
      z.object({
        ...Body,
        id: z.string(),
        uid: z.union([z.string(), z.number()]).optional(),
        intents: z
          .array(z.object({ type: z.string(), damage: Int.default(0), hits: Int.default(1) }))
          .max(20)
          .default([]),
        move: z.string().nullish(),
        history: z.array(z.string()).max(2000).default([]),
        afterStun: z.string().optional(),
        slot: Int.optional(),
        damageScale: z.number().default(1),
        returning: z.boolean().default(false),
        counter: Int.default(0),
        hitsThisTurn: Int.default(0),
        /** The first format's counters, for Hardened Shell and Skittish. */
        hpLostThisTurn: Int.optional(),
        flinched: Flag,
      }),
    )
    .max(100),
  thisTurn: Amounts.optional(),
  thisCombat: Amounts.optional(),
});
export type State = z.infer<typeof State>;
export type Body = Pick<State["player"], keyof typeof Body>;

/** The first format had no number, and held no moves, histories or counters of powers. */
export const FORMAT = 2;

const Written = z.object({
  /** As the relay judged it at the time. */
  mismatch: Flag,
  link: z.string().optional(),
  /** The version that wrote it. Without one, intents and powers have the numbers that the game displayed. */
  spirelink: z.string().optional(),
  format: Int.optional(),
  fight: z.string().optional(),
  character: z.string().optional(),
  ascension: Int.nullish(),
  /** Those that the link thought possible too. */
  otherAscensions: z.array(Int).max(20).optional(),
  room: z.enum(["monster", "elite", "boss"]).optional().catch(undefined),
  round: Int.default(1),
  /** The play was worked out from the states, not recorded. */
  inferred: Flag,
  /** Block was tracked by the relay and not shown by the game, so it is not compared. */
  blockTracked: Flag,
  before: State,
  play: z.union([
    z.object({ handIndex: Int, targetIndex: Int.nullish() }),
    z.object({ potion: z.string(), targetIndex: Int.nullish() }),
    z.literal("endTurn"),
  ]),
  after: State,
});
export type PlayRecord = z.infer<typeof Written>;
export type WrittenRecord = z.input<typeof Written>;

/** The first format kept three counters in places of their own, and had relics' energy in `maxEnergy`. */
function fromFirstFormat(record: PlayRecord): PlayRecord {
  const hold = (body: Body, id: string, counter: number | undefined): void => {
    const n = body.powers[id];
    if (n && counter !== undefined) body.held = { ...body.held, [id]: [[n, counter]] };
  };
  for (const { player, enemies } of [record.before, record.after]) {
    const facing = player.powers.SURROUNDED_POWER;
    if (facing) player.powers.SURROUNDED_POWER = 1;
    hold(player, "SURROUNDED_POWER", facing === 2 ? FACING_LEFT : 0);
    for (const enemy of enemies) {
      hold(enemy, "HARDENED_SHELL_POWER", enemy.hpLostThisTurn);
      hold(enemy, "SKITTISH_POWER", enemy.flinched ? 1 : 0);
    }
  }
  const fight = fightOf(record, "before");
  fight.player.powers = [];
  record.before.player.maxEnergy -= sum(fight, ON.extraEnergy, undefined);
  return record;
}

export const PlayRecord = Written.transform((record) =>
  record.format || isDisplayed(record) ? record : fromFirstFormat(record),
);

export const isDisplayed = (record: PlayRecord): boolean => record.spirelink === undefined;

function creatureOf({ hp, maxHp, block, powers, held }: Body): Creature {
  return {
    ...{ hp, maxHp, block },
    powers: Object.entries(powers).flatMap(([name, amount]) => {
      const id = powerId(name);
      if (amount === 0 && !POWERS.get(id)?.shows) return [];
      return (held?.[name] ?? [[amount, 0]]).map(([n, counter]) => newPower(id, n, counter));
    }),
  };
}

/** The state just as it is written, with nothing worked out. Enemies without a `uid` get a ref that begins with `side`. */
export function fightOf(record: PlayRecord, side: "before" | "after"): Fight {
  const state = record[side];
  const { piles, lastAttack, lastTurnsAttack } = state;
  const { energy, maxEnergy, stars, potions, potionSlots, orbs, orbSlots, ostyHp, ostyMaxHp } = state.player;
  let ref = 0;
  // Where only a count was recorded, the cards are ones that do nothing.
  const pile = (cards: number | State["hand"]): Card[] =>
    (typeof cards === "number" ? Array<string>(cards).fill("WOUND") : cards).map((card) =>
      withRef(cardOf(card), ref++),
    );
  const tally = <Tally extends object>(none: Tally, counts: State["thisTurn"]): Tally => ({ ...none, ...counts });
  return newFight({
    ...{ character: record.character, ascension: record.ascension ?? 0, room: record.room ?? "monster" },
    ...{ turn: record.round, player: creatureOf(state.player), energy, maxEnergy, stars, gold: state.player.gold ?? 0 },
    ...{ potions, potionSlots, orbs, orbSlots, ostyHp, ostyMaxHp },
    relics: state.player.relics.map(({ id, counter, hidden = 0 }) => ({
      ...newRelic(id, Math.max(0, counter ?? 0)),
      counter: hidden,
    })),
    ...{ hand: pile(state.hand), draw: pile(piles.draw), discard: pile(piles.discard), exhaust: pile(piles.exhaust) },
    knownDraws: Math.min(piles.knownDraws, typeof piles.draw === "number" ? 0 : piles.draw.length),
    promised: state.promised.map(({ card, at }) => withRef(cardOf(card), at < 0 ? ref++ : at)),
    lastAttack: lastAttack === undefined ? undefined : cardOf(lastAttack),
    lastTurnsAttack: lastTurnsAttack === undefined ? undefined : cardOf(lastTurnsAttack),
    enemies: state.enemies.map((enemy, position) => {
      const { id, uid, slot = position, history, afterStun, damageScale, returning, counter, hitsThisTurn } = enemy;
      return newEnemy({
        ...{ ...creatureOf(enemy), id, slot, history, afterStun, damageScale, returning, counter, hitsThisTurn },
        ref: uid === undefined ? `${side} ${position}` : `uid ${uid}`,
        move: moveNamed(id, enemy.move),
        intents: enemy.intents.map(({ type, damage, hits }) => intentOf(type, damage, hits)),
      });
    }),
    thisTurn: tally(NO_TURN_TALLY, state.thisTurn),
    thisCombat: tally(NO_COMBAT_TALLY, state.thisCombat),
  });
}
