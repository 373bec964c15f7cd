import type { Relic } from "../fight/rows.ts";
import { harm } from "./harm.ts";
import { opening } from "./opening.ts";
import { plays } from "./plays.ts";
import { turns } from "./turns.ts";

export const relics: Record<string, Relic> = { ...opening, ...turns, ...plays, ...harm };
