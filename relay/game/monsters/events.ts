// Monsters that are met only through an event.
import type { Monster } from "../fight/rows.ts";
import { a9, anyOther, hp } from "./common.ts";

export const events: Record<string, Monster> = {
  BATTLE_FRIEND_V1: {
    hp: hp(75),
    powers: { BATTLEWORN_DUMMY_TIME_LIMIT: 3 },
    first: "NOTHING_MOVE",
    moves: {
      NOTHING_MOVE: { next: "NOTHING_MOVE" },
    },
  },
  BATTLE_FRIEND_V2: {
    hp: hp(150),
    powers: { BATTLEWORN_DUMMY_TIME_LIMIT: 3 },
    first: "NOTHING_MOVE",
    moves: {
      NOTHING_MOVE: { next: "NOTHING_MOVE" },
    },
  },
  BATTLE_FRIEND_V3: {
    hp: hp(300),
    powers: { BATTLEWORN_DUMMY_TIME_LIMIT: 3 },
    first: "NOTHING_MOVE",
    moves: {
      NOTHING_MOVE: { next: "NOTHING_MOVE" },
    },
  },
  FAKE_MERCHANT_MONSTER: {
    hp: hp(165, 175),
    first: "SWIPE_MOVE",
    moves: {
      SWIPE_MOVE: {
        damage: a9(13, 15),
        next: [
          { move: "SWIPE_MOVE", mostRunning: 1 },
          { move: "SPEW_COINS_MOVE", mostRunning: 1 },
          { move: "THROW_RELIC_MOVE", mostRunning: 1 },
          { move: "ENRAGE_MOVE", rests: 3 },
        ],
      },
      SPEW_COINS_MOVE: {
        damage: 2,
        hits: 8,
        next: [
          { move: "SWIPE_MOVE", mostRunning: 1 },
          { move: "SPEW_COINS_MOVE", mostRunning: 1 },
          { move: "THROW_RELIC_MOVE", mostRunning: 1 },
          { move: "ENRAGE_MOVE", rests: 3 },
        ],
      },
      THROW_RELIC_MOVE: {
        damage: a9(9, 10),
        applies: { FRAIL: 1 },
        next: anyOther("SWIPE_MOVE", "SPEW_COINS_MOVE", "THROW_RELIC_MOVE"),
      },
      ENRAGE_MOVE: {
        gains: { STRENGTH: 2 },
        next: [
          { move: "SWIPE_MOVE", mostRunning: 1 },
          { move: "SPEW_COINS_MOVE", mostRunning: 1 },
          { move: "THROW_RELIC_MOVE", mostRunning: 1 },
          { move: "ENRAGE_MOVE", rests: 3 },
        ],
      },
    },
  },
  MYSTERIOUS_KNIGHT: {
    hp: hp(101, 108),
    powers: { STRENGTH: 6, PLATING: 6 },
    first: "RAM_MOVE",
    moves: {
      WAR_CHANT: {
        gains: { STRENGTH: 3 },
        next: [
          { move: "WAR_CHANT", mostRunning: 1 },
          { move: "FLAIL_MOVE", mostRunning: 2 },
          { move: "RAM_MOVE", mostRunning: 2 },
        ],
      },
      FLAIL_MOVE: {
        damage: a9(9, 10),
        hits: 2,
        next: [
          { move: "WAR_CHANT", mostRunning: 1 },
          { move: "FLAIL_MOVE", mostRunning: 2 },
          { move: "RAM_MOVE", mostRunning: 2 },
        ],
      },
      RAM_MOVE: {
        damage: a9(15, 17),
        next: [
          { move: "WAR_CHANT", mostRunning: 1 },
          { move: "FLAIL_MOVE", mostRunning: 2 },
          { move: "RAM_MOVE", mostRunning: 2 },
        ],
      },
    },
  },
};
