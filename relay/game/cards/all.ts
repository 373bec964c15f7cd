import type { CardRules } from "../fight/card.ts";
import { colourless, eventCards } from "./colourless.ts";
import { coop } from "./coop.ts";
import { defect } from "./defect.ts";
import { ironclad } from "./ironclad.ts";
import { curses, statuses } from "./junk.ts";
import { necrobinder } from "./necrobinder.ts";
import { regent } from "./regent.ts";
import { silent } from "./silent.ts";
import { tokens } from "./tokens.ts";

export const cards: Record<string, CardRules> = {
  ...{ ...ironclad, ...silent, ...defect, ...necrobinder, ...regent },
  ...{ ...colourless, ...eventCards, ...tokens, ...statuses, ...curses, ...coop },
};
