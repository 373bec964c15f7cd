// How much of the game the tables model.

import { say } from "../basics/terminal.ts";
import {
  CARD_IDS,
  cardIds,
  ENCHANTMENTS,
  ENCOUNTERS,
  GAME_VERSION,
  MONSTERS,
  newCard,
  POTIONS,
  POWERS,
  poolOf,
  RELICS,
  rarityOf,
  title,
} from "../game/index.ts";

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

function coverageOf(group: string, named: Iterable<string>, isModelled: (id: string) => boolean): Coverage {
  const ids = [...new Set(named)];
  const rest = ids.filter((id) => !isModelled(id)).sort();
  return { group, modelled: ids.length - rest.length, rest };
}

function cardCoverage(): Coverage[] {
  const cards = (group: string, ids: string[]): Coverage => coverageOf(group, ids, (id) => CARD_IDS.includes(id));
  const pools = [...new Set(CARD_IDS.flatMap((id) => poolOf(id) ?? []))];
  const rarities = [...new Set(CARD_IDS.flatMap((id) => rarityOf(id) ?? []))];
  const cardsIn = (pool: string): string[] => cardIds(pool, ...rarities);
  return [
    ...pools.map((pool) => cards(title(pool), cardsIn(pool))),
    cards("Coop", [...CARD_IDS.filter((id) => !poolOf(id)), ...MISSING_COOP]),
    cards("Single-player cards", pools.flatMap(cardsIn)),
  ];
}

/** A table's own rows, and whatever the other tables name of its kind. */
function otherCoverage(): Coverage[] {
  const table = (group: string, rows: ReadonlyMap<string, unknown>, named: string[] = []): Coverage =>
    coverageOf(group, [...rows.keys(), ...named], (id) => rows.has(id));
  const effects = [
    ...CARD_IDS.filter(poolOf).map((id) => newCard(id)),
    ...POTIONS.values(),
    ...[...MONSTERS.values()].flatMap(({ powers, moves }) => [{ gains: powers, applies: {} }, ...Object.values(moves)]),
  ];
  const monstersOf = (id: string): readonly string[] => ENCOUNTERS.get(id)?.monsters ?? [];
  return [
    table(
      "Powers",
      POWERS,
      effects.flatMap(({ applies, gains }) => Object.keys({ ...applies, ...gains })),
    ),
    table("Relics", RELICS),
    table("Potions", POTIONS),
    table("Enchantments", ENCHANTMENTS),
    table("Monsters", MONSTERS, [...ENCOUNTERS.keys()].flatMap(monstersOf)),
    coverageOf("Encounters", ENCOUNTERS.keys(), (id) => monstersOf(id).every((monster) => MONSTERS.has(monster))),
  ];
}

export function coverage(): void {
  say(`The tables follow game version ${GAME_VERSION}. Named on the right: what is not modelled.\n`);
  for (const groups of [cardCoverage(), otherCoverage()]) say(`${groups.map(row).join("\n")}\n`);
  say("Only what the tables name is counted. Anything else that the game shows is named in the plan as not modelled.");
}
