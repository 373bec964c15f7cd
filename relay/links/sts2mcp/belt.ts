// Whether the player can take a potion.
import { RUN_RELICS } from "../../game/run/index.ts";
import type { State } from "./wire.ts";

export const refusesPotions = ({ player }: State): boolean =>
  player?.relics.some(({ id, melted }) => !melted && RUN_RELICS.get(id)?.forbidsPotions) ?? false;

export const isBeltFull = ({ player }: State): boolean =>
  (player?.potions.length ?? 0) >= (player?.max_potion_slots ?? Infinity);
