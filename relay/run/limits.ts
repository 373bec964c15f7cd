// Cuts a sighting down to what the Worker accepts, since a modded game can show anything.
import { RUN_LIMITS } from "../../worker/api/run.ts";
import type { RunFacts, Sighting } from "../links/sighting.ts";

const cut = (id: string): string => id.slice(0, RUN_LIMITS.id);
const cutAny = (id: string | undefined): string | undefined => id && cut(id);

export const limited = <Facts extends RunFacts>(facts: Facts): Facts => ({
  ...facts,
  character: cutAny(facts.character),
  actName: cutAny(facts.actName),
  deck: facts.deck?.slice(0, RUN_LIMITS.deck).map(cut),
  relics: facts.relics?.slice(0, RUN_LIMITS.relics).map(cut),
  potions: facts.potions?.slice(0, RUN_LIMITS.potions).map(cut),
});

export function withinLimits(sighting: Sighting): Sighting {
  switch (sighting.kind) {
    case "facts":
      return { ...sighting, facts: limited(sighting.facts) };
    case "room": {
      const { room, facts } = sighting;
      return { ...sighting, room: { ...room, special: cutAny(room.special) }, facts: limited(facts) };
    }
    case "fight":
      return {
        ...sighting,
        enemies: sighting.enemies.map(cut),
        rank: cutAny(sighting.rank),
        facts: limited(sighting.facts),
      };
    case "removal":
      return { ...sighting, card: cut(sighting.card) };
    default:
      return sighting;
  }
}
