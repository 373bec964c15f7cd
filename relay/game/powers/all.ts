import type { Power } from "../fight/rows.ts";
import { colourless } from "./colourless.ts";
import { common } from "./common.ts";
import { debuffs } from "./debuffs.ts";
import { defect } from "./defect.ts";
import { enemy } from "./enemy.ts";
import { inflicted } from "./inflicted.ts";
import { ironclad } from "./ironclad.ts";
import { necrobinder } from "./necrobinder.ts";
import { regent } from "./regent.ts";
import { silent } from "./silent.ts";

export const powers: Record<string, Power> = {
  ...{ ...common, ...inflicted, ...debuffs, ...enemy },
  ...{ ...ironclad, ...silent, ...defect, ...necrobinder, ...regent, ...colourless },
};
