// Powers on the player.

import { colourless } from "./colourless.ts";
import { common } from "./common.ts";
import { defect } from "./defect.ts";
import { inflicted } from "./inflicted.ts";
import { ironclad } from "./ironclad.ts";
import { necrobinder } from "./necrobinder.ts";
import type { PlayerPower } from "./power.ts";
import { regent } from "./regent.ts";
import { silent } from "./silent.ts";

export const PLAYER_POWERS: ReadonlyMap<string, PlayerPower> = new Map(
  [common, inflicted, ironclad, silent, defect, necrobinder, regent, colourless].flatMap((table) =>
    Object.entries(table),
  ),
);
