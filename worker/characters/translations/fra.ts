import type { Translation } from "../character.ts";

export const fra: Translation = {
  greetings: {
    hostile: "Encore toi. Fais vite.",
    stranger: "Ah, te voilà. Approche.",
    friendly: "Te voilà ! Quel plaisir de te voir.",
    close: "Je t'attendais. Assieds-toi près de moi.",
    devoted: "Quand tu arrives, même cette tour se réchauffe.",
  },
  recall: "La dernière fois, tu as dit : « {} » Je m'en souviens.",
  warm: {
    "Ça me fait plaisir de te voir.": "On ne me l'avait pas dit depuis longtemps.",
    "Raconte-moi ton histoire.": "Tu veux vraiment l'entendre ? Alors reste un peu.",
    "Merci pour ton aide.": "Les mercis sont rares ici. Je garde le tien.",
  },
  plain: {
    "Qu'y a-t-il là-haut ?": "D'autres marches, et d'autres crocs.",
    "Depuis quand es-tu ici ?": "Assez longtemps pour ne plus compter.",
    "Un conseil ?": "Repose-toi tant que tu le peux.",
  },
  rude: {
    "Ne me fais pas perdre mon temps.": "Alors va-t'en. Personne ne te retient.",
    "Donne ce que tu as de mieux.": "Sur ce ton, tu n'auras rien.",
    "Tu fais pitié.": "Je ne l'oublierai pas.",
  },
  deal: {
    offer: "J'ai un marché à te proposer.",
    accepted: "Marché conclu.",
    declined: "Comme tu voudras.",
    kept: "Tu as tenu parole.",
    broken: "Notre marché est tombé à l'eau.",
  },
  gift: "Tiens, c'est pour toi.",
  fights: {
    narrow: "Face à {}, tu as frôlé la mort.",
    flawless: "Pas une égratignure face à {} !",
    slain: "J'ai vu ta victoire sur {}.",
    fell: "Ta route s'est arrêtée devant {}.",
  },
  puzzled: "Je n'ai pas compris. Choisis l'une des trois réponses.",
};
