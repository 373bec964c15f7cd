import { ancients } from "./ancients.ts";
import { glory } from "./glory.ts";
import { hive } from "./hive.ts";
import { overgrowth } from "./overgrowth.ts";
import { roaming } from "./roaming.ts";
import type { EventRow } from "./shapes.ts";
import { underdocks } from "./underdocks.ts";

export const EVENTS: ReadonlyMap<string, EventRow> = new Map([
  ...overgrowth,
  ...underdocks,
  ...hive,
  ...glory,
  ...roaming,
  ...ancients,
]);
