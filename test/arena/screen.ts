// What the game itself shows and asks, whichever mod passes it on.

import { copyFight, power } from "../../relay/game/index.ts";
import { chooseCards } from "../../relay/planner/choose.ts";
import { forecast } from "../../relay/replay/outcome.ts";

export const COUNTED_RELICS = ["PEN_NIB", "NUNCHAKU", "IRON_CLUB", "JOSS_PAPER", "TUNING_FORK", "GALACTIC_DUST"];

export const shownMaxEnergy = (fight) =>
  fight.maxEnergy + bonus(fight, "extraEnergy") - Math.sign(power(fight.player, "RADIANCE"));

/** Its passive and its evoke, with Focus. */
export function orbValues({ player }, { type, charge }) {
  const focused = (amount) => Math.max(0, amount + power(player, "FOCUS"));
  return {
    LIGHTNING: [focused(3), focused(8)],
    FROST: [focused(2), focused(5)],
    DARK: [focused(6), charge],
    GLASS: [focused(charge), 2 * focused(charge)],
    PLASMA: [1, 2],
  }[type];
}

/** The first selection that the move opens, and the state that it opens in. */
export function questionOf(before, move) {
  let asked;
  function choose(fight, options, count, purpose) {
    const inHand = options.every((card) => fight.hand.includes(card));
    if (count > 0 && options.length > count) asked ??= { fight: copyFight(fight), options, count, purpose, inHand };
    return chooseCards(fight, options, count, purpose);
  }
  forecast(before, move, { choose });
  return asked;
}

/** Chance may fall otherwise than it did for the screen, and then the picks are made up from what there is. */
export const chooserOf = (picked) => (fight, cards, most, purpose) => {
  const chosen = cards.filter((card) => picked.some(({ ref, id }) => ref === card.ref && id === card.id));
  return chosen.length === most ? chosen : chooseCards(fight, cards, most, purpose);
};
