// How much of the game the tables model.

import {
  CARD_IDS,
  cardIds,
  ENCHANTMENTS,
  ENCOUNTERS,
  GAME_VERSION,
  MONSTERS,
  POTIONS,
  POWERS,
  poolOf,
  RELICS,
  rarityOf,
  title,
} from "../game/index.ts";
import { say } from "../terminal.ts";

/** The cards of co-op that have no row. No table lists them. */
const MISSING_COOP = ["CACOPHONY", "GANG_UP", "KNOCKDOWN", "ONE_FOR_ALL", "SNEAKY", "TAG_TEAM", "THE_BALL"];

interface Coverage {
  group: string;
  modelled: number;
  rest: string[];
}

function row({ group, modelled, rest }: Coverage): string {
  const all = modelled + rest.length;
  const figures = `${`${modelled}/${all}`.padStart(8)}${((100 * modelled) / all).toFixed(1).padStart(7)} %`;
  return `${group.padEnd(20)}${figures}  ${rest.map(title).join(", ")}`.trimEnd();
}

function cardsOf(group: string, ids: readonly string[]): Coverage {
  const rest = ids.filter((id) => !CARD_IDS.includes(id));
  return { group, modelled: ids.length - rest.length, rest };
}

export function coverage(): void {
  say(`The tables follow game version ${GAME_VERSION}. Named on the right: what is not modelled.\n`);
  const pools = [...new Set(CARD_IDS.flatMap((id) => poolOf(id) ?? []))];
  const cardsIn = (pool: string): string[] => cardIds(pool, ...new Set(CARD_IDS.flatMap((id) => rarityOf(id) ?? [])));
  for (const pool of pools) say(row(cardsOf(title(pool), cardsIn(pool))));
  say(row(cardsOf("Coop", [...new Set([...CARD_IDS.filter((id) => !poolOf(id)), ...MISSING_COOP])])));
  say(`${row(cardsOf("Single-player cards", pools.flatMap(cardsIn)))}\n`);
  for (const [group, { size }] of Object.entries({ POWERS, RELICS, POTIONS, ENCHANTMENTS, MONSTERS, ENCOUNTERS }))
    say(row({ group: title(group), modelled: size, rest: [] }));
  say("\nThese six count the tables' own rows. Anything that a newer game adds is named in the plan when it is met.");
}
