import type { Translation } from "../character.ts";

export const ita: Translation = {
  greetings: {
    hostile: "Ancora tu. Fai in fretta.",
    stranger: "Ah, eccoti. Avvicinati.",
    friendly: "Eccoti! Che piacere vederti.",
    close: "Ti aspettavo. Siediti accanto a me.",
    devoted: "Quando arrivi, perfino questa torre si scalda.",
  },
  recall: "L'ultima volta hai detto: «{}» Me lo ricordo.",
  warm: {
    "Che bello vederti.": "Non me lo diceva nessuno da tanto.",
    "Raccontami la tua storia.": "Vuoi sentirla davvero? Allora resta un po'.",
    "Grazie del tuo aiuto.": "Qui i grazie sono rari. Terrò da conto il tuo.",
  },
  plain: {
    "Che cosa c'è lassù?": "Altri gradini e altre zanne.",
    "Da quanto sei qui?": "Da tanto che ho smesso di contare.",
    "Hai un consiglio?": "Riposa finché puoi.",
  },
  rude: {
    "Non farmi perdere tempo.": "Allora vai. Nessuno ti trattiene.",
    "Dammi la roba migliore.": "Con quel tono non avrai niente.",
    "Fai pena.": "Non lo dimenticherò.",
  },
  deal: {
    offer: "Ho un patto da proporti.",
    accepted: "Affare fatto.",
    declined: "Come vuoi.",
    kept: "Hai mantenuto la parola.",
    broken: "Il nostro patto è andato in fumo.",
  },
  gift: "Tieni, è per te.",
  fights: {
    narrow: "Contro {} hai sfiorato la morte.",
    flawless: "Nemmeno un graffio contro {}!",
    slain: "Ho visto la tua vittoria su {}.",
    fell: "La tua strada è finita davanti a {}.",
  },
  puzzled: "Non ho capito. Scegli una delle tre risposte.",
};
