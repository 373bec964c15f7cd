// What outlasts a fight, in HP. A fight cannot show these rates, so they are our judgement.

import { type Fight, power } from "../game/index.ts";

/** The rest of the run, which a death loses. */
export const RUN = 100;
const [GOLD, MAX_HP, GROWTH, STOLEN_CARD] = [0.12, 1.5, 0.6, 5];
/** What it costs to spend a potion or relic that prevents a death, as a share of max HP: more than any gives back. */
export const REVIVAL = 0.7;

/** For each stack of a power that pays after the fight. */
const REWARDS = Object.entries({ ROYALTIES: GOLD, THE_HUNT: 4, FORBIDDEN_GRIMOIRE: 8, IMPROVEMENT: 6 });

/** Relics that count up to a gift from fight to fight: how far they count. */
const PERIODS = new Map(
  Object.entries({
    ...{ PEN_NIB: 10, NUNCHAKU: 10, TUNING_FORK: 10, GALACTIC_DUST: 10, IRON_CLUB: 4, JOSS_PAPER: 5 },
    ...{ HAPPY_FLOWER: 3, FAKE_HAPPY_FLOWER: 5, PENDULUM: 3, POLLINOUS_CORE: 4 },
  }),
);
const GIFT = 1.5;

/** A fight that goes on may leave a counter anywhere, so halfway counts as 0. */
function countersWorth({ relics }: Fight): number {
  let worth = 0;
  for (const { id, n } of relics) {
    const period = PERIODS.get(id);
    if (period) worth += (GIFT * (Math.min(n, period) - (period - 1) / 2)) / period;
  }
  return worth;
}

/** What the run has gained since `start`, but for HP and potions. */
export function lastingGains(start: Fight, fight: Fight): number {
  let worth = GOLD * (fight.gold - start.gold) + MAX_HP * (fight.player.maxHp - start.player.maxHp);
  if (fight.deckChanges !== start.deckChanges) worth += deckWorth(fight) - deckWorth(start);
  if (fight.player.powers.length > 0) for (const [id, each] of REWARDS) worth += each * power(fight.player, id);
  return fight.phase === "won" ? worth + countersWorth(fight) : worth;
}

const deckWorth = ({ deckChanges }: Fight): number =>
  deckChanges.reduce((sum, { kind, n }) => sum + (kind === "stolen" ? -STOLEN_CARD : GROWTH * n), 0);
