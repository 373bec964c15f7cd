import type { Card } from "../api/card.ts";
import type { Language } from "../api/settings.ts";
import { Npc } from "../api/talk.ts";
import { cardOf } from "./card.ts";
import type { Character, Script } from "./character.ts";
import { darv } from "./darv.ts";
import { merchant } from "./merchant.ts";
import { neow } from "./neow.ts";
import { nonupeipe } from "./nonupeipe.ts";
import { orobas } from "./orobas.ts";
import { pael } from "./pael.ts";
import { tanx } from "./tanx.ts";
import { tezcatara } from "./tezcatara.ts";
import { TRANSLATIONS } from "./translations/index.ts";
import { vakuu } from "./vakuu.ts";

const CHARACTERS: Record<Npc, Character> = {
  NEOW: neow,
  OROBAS: orobas,
  NONUPEIPE: nonupeipe,
  PAEL: pael,
  DARV: darv,
  TANX: tanx,
  TEZCATARA: tezcatara,
  VAKUU: vakuu,
  MERCHANT: merchant,
};

export const CARDS = Object.fromEntries(Npc.options.map((npc) => [npc, cardOf(npc, CHARACTERS[npc])])) as Record<
  Npc,
  Card
>;

/** Outside English, the nine share one script. */
export const scriptOf = (npc: Npc, language: Language): Script =>
  language === "eng" ? CHARACTERS[npc].script : TRANSLATIONS[language];

/** For a reply that suggests no answers. */
export const stockChoices = (npc: Npc, language: Language): string[] =>
  Object.keys(scriptOf(npc, language).plain).slice(0, 3);
