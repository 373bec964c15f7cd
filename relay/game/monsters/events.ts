// Monsters that are met only through an event.
import type { Monster, Odds } from "../fight/rows.ts";
import { a9, anyOther, hp } from "./common.ts";
import { FLAIL_KNIGHT } from "./glory.ts";

const dummy = (most: number): Monster => ({
  hp: hp(most),
  powers: { BATTLEWORN_DUMMY_TIME_LIMIT: 3 },
  first: "NOTHING_MOVE",
  moves: { NOTHING_MOVE: { next: "NOTHING_MOVE" } },
});

const FAKE_MERCHANT_MOVES: Odds[] = [
  { move: "SWIPE_MOVE", mostRunning: 1 },
  { move: "SPEW_COINS_MOVE", mostRunning: 1 },
  { move: "THROW_RELIC_MOVE", mostRunning: 1 },
  { move: "ENRAGE_MOVE", rests: 3 },
];

export const events: Record<string, Monster> = {
  BATTLE_FRIEND_V1: dummy(75),
  BATTLE_FRIEND_V2: dummy(150),
  BATTLE_FRIEND_V3: dummy(300),
  FAKE_MERCHANT_MONSTER: {
    hp: hp(165, 175),
    first: "SWIPE_MOVE",
    moves: {
      SWIPE_MOVE: { damage: a9(13, 15), next: FAKE_MERCHANT_MOVES },
      SPEW_COINS_MOVE: { damage: 2, hits: 8, next: FAKE_MERCHANT_MOVES },
      THROW_RELIC_MOVE: {
        damage: a9(9, 10),
        applies: { FRAIL: 1 },
        next: anyOther("SWIPE_MOVE", "SPEW_COINS_MOVE", "THROW_RELIC_MOVE"),
      },
      ENRAGE_MOVE: { gains: { STRENGTH: 2 }, next: FAKE_MERCHANT_MOVES },
    },
  },
  MYSTERIOUS_KNIGHT: { ...FLAIL_KNIGHT, powers: { STRENGTH: 6, PLATING: 6 } },
};
