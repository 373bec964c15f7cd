import type { Monster } from "../fight/rows.ts";
import { events } from "./events.ts";
import { glory } from "./glory.ts";
import { hive } from "./hive.ts";
import { overgrowth } from "./overgrowth.ts";
import { underdocks } from "./underdocks.ts";

export const monsters: Record<string, Monster> = { ...overgrowth, ...underdocks, ...hive, ...glory, ...events };
