// What things that have not been seen yet are worth: the share of all damage to come that each spares, on average.

export interface Rates {
  cardReward: number;
  relic: number;
  upgrade: number;
  removal: number;
  event: number;
  /** Each of these is for one. */
  gold: number;
  maxHp: number;
  hp: number;
  potion: number;
  /** How much less damage a deck takes with each floor that it climbs. */
  floor: number;
}

const ALWAYS = { gold: 0.0003, maxHp: 0.009, hp: 0.001, potion: 0.008 };

/** By act. */
export const RATES: readonly Rates[] = [
  { ...ALWAYS, cardReward: 0.03, relic: 0.05, upgrade: 0.025, removal: 0.025, event: 0.03, floor: 0.035 },
  { ...ALWAYS, cardReward: 0.025, relic: 0.05, upgrade: 0.025, removal: 0.025, event: 0.03, floor: 0.02 },
  { ...ALWAYS, cardReward: 0.02, relic: 0.05, upgrade: 0.025, removal: 0.025, event: 0.03, floor: 0.015 },
];

export const ratesOf = (act: number): Rates => RATES[act - 1] as Rates;
