import { type Card, scriptIn } from "../api/card.ts";
import type { Script } from "../api/script.ts";
import type { Language } from "../api/settings.ts";
import { Npc } from "../api/talk.ts";
import { cardOf } from "./card.ts";
import type { Character } from "./character.ts";
import { darv } from "./darv.ts";
import { merchant } from "./merchant.ts";
import { neow } from "./neow.ts";
import { nonupeipe } from "./nonupeipe.ts";
import { orobas } from "./orobas.ts";
import { pael } from "./pael.ts";
import { translatedScript } from "./script.ts";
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

/** A card's script is English, and what it leaves out is built in. In other languages the nine share one script. */
export const scriptOf = (npc: Npc, language: Language, card = CARDS[npc]): Script =>
  language === "eng"
    ? ({ ...scriptIn(CARDS[npc]), ...scriptIn(card) } as Script)
    : translatedScript(TRANSLATIONS[language]);

/** For a reply that suggests no answers. */
export const stockChoices = (npc: Npc, language: Language, card?: Card): string[] =>
  scriptOf(npc, language, card)
    .exchanges.filter(({ mood, when, name }) => mood === "plain" && !when && !name)
    .slice(0, 3)
    .flatMap(({ asks }) => asks.slice(0, 1));
