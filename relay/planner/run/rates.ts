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

const ALWAYS = { maxHp: 0.009, hp: 0.001, potion: 0.008 };

/** By act. They are about what the planner's own choices gain in simulated runs. */
const RATES: readonly Rates[] = [
  {
    ...ALWAYS,
    cardReward: 0.035,
    relic: 0.065,
    upgrade: 0.035,
    removal: 0.04,
    event: 0.035,
    gold: 0.00045,
    floor: 0.035,
  },
  {
    ...ALWAYS,
    cardReward: 0.016,
    relic: 0.045,
    upgrade: 0.022,
    removal: 0.04,
    event: 0.03,
    gold: 0.00037,
    floor: 0.02,
  },
  {
    ...ALWAYS,
    cardReward: 0.01,
    relic: 0.035,
    upgrade: 0.012,
    removal: 0.03,
    event: 0.012,
    gold: 0.00028,
    floor: 0.012,
  },
];

export const ratesOf = (act: number): Rates => RATES[act - 1] as Rates;
