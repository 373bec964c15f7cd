// What the account keeps of a run's file.
import { type KeyedRun, PAST_LIMITS, type PastRun } from "../../../worker/api/past.ts";
import { RUN_LIMITS } from "../../../worker/api/run.ts";
import type { FinishedRun, Floor } from "../../links/saves/saved-run.ts";

/** A modded game can write anything, and its run must still be one that the Worker takes. */
const cut = (id: string): string => id.slice(0, RUN_LIMITS.id);
const within = (value: number): number => Math.min(2 ** 31 - 1, Math.max(0, Math.round(value)));

function floorOf({
  act,
  room,
  event,
  encounter,
  hp,
  maxHp,
  gold,
  damage,
  ...offers
}: Floor): PastRun["floors"][number] {
  const taken = (room === "shop" ? offers.relicOffers : offers.gifts).filter(({ taken }) => taken);
  return {
    ...{ act, room, event: event && cut(event), encounter: encounter && cut(encounter) },
    ...{ hp: within(hp), maxHp: within(maxHp), gold: within(gold), damage: within(damage) },
    gifts: taken.length > 0 ? taken.slice(0, PAST_LIMITS.gifts).map(({ id }) => cut(id)) : undefined,
  };
}

export function keyedRunOf(run: FinishedRun): KeyedRun {
  const { key, start, seconds, character, ascension, mode, players, outcome, killer, floors } = run;
  const relicsOf = (ids: string[]): string[] => ids.slice(0, RUN_LIMITS.relics).map(cut);
  const body: PastRun = {
    ...{ startedAt: start * 1000, seconds: within(seconds), character: cut(character), ascension: within(ascension) },
    ...{ mode: cut(mode), players, isPlayerGuessed: run.isPlayerGuessed || undefined },
    ...{ outcome, killer: killer && cut(killer.id), floors: floors.slice(0, PAST_LIMITS.floors).map(floorOf) },
    deck: run.deck.slice(0, RUN_LIMITS.deck).map(({ id, upgraded, enchantment }) => ({
      ...{ id: cut(id), upgraded: upgraded || undefined },
      enchantment: enchantment && cut(enchantment.id),
    })),
    relics: relicsOf(run.relics.map(({ id }) => id)),
    lostRelics: relicsOf(floors.flatMap(({ relicsRemoved }) => relicsRemoved)),
  };
  return { id: key, body };
}
