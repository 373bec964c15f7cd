import type { Npc } from "../api/talk.ts";
import { type Card, cardOf } from "./card.ts";
import type { Character, Script } from "./character.ts";
import { darv } from "./darv.ts";
import { merchant } from "./merchant.ts";
import { neow } from "./neow.ts";
import { nonupeipe } from "./nonupeipe.ts";
import { orobas } from "./orobas.ts";
import { pael } from "./pael.ts";
import { tanx } from "./tanx.ts";
import { tezcatara } from "./tezcatara.ts";
import { vakuu } from "./vakuu.ts";

const cast = (npc: Npc, character: Character) => ({ card: cardOf(npc, character), script: character.script });

export const CHARACTERS: Record<Npc, { card: Card; script: Script }> = {
  NEOW: cast("NEOW", neow),
  OROBAS: cast("OROBAS", orobas),
  NONUPEIPE: cast("NONUPEIPE", nonupeipe),
  PAEL: cast("PAEL", pael),
  DARV: cast("DARV", darv),
  TANX: cast("TANX", tanx),
  TEZCATARA: cast("TEZCATARA", tezcatara),
  VAKUU: cast("VAKUU", vakuu),
  MERCHANT: cast("MERCHANT", merchant),
};
