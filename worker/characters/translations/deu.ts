import type { Translation } from "../character.ts";

export const deu: Translation = {
  greetings: {
    hostile: "Du schon wieder. Fass dich kurz.",
    stranger: "Ah, du bist es. Tritt näher.",
    friendly: "Da bist du ja! Schön, dich zu sehen.",
    close: "Ich habe auf dich gewartet. Setz dich zu mir.",
    devoted: "Wenn du kommst, wird selbst dieser Turm warm.",
  },
  recall: "Letztes Mal sagtest du: „{}“ Ich weiß es noch.",
  warm: {
    "Ich freue mich, dich zu sehen.": "Das hat mir lange niemand gesagt.",
    "Erzähl mir deine Geschichte.": "Du willst sie wirklich hören? Dann bleib noch etwas.",
    "Danke für deine Hilfe.": "Dank ist hier selten. Ich hebe ihn gut auf.",
  },
  plain: {
    "Was wartet da oben?": "Mehr Stufen und mehr Zähne.",
    "Wie lange bist du schon hier?": "So lange, dass ich nicht mehr zähle.",
    "Hast du einen Rat?": "Raste, solange du kannst.",
  },
  rude: {
    "Verschwende nicht meine Zeit.": "Dann geh. Niemand hält dich.",
    "Her mit den guten Sachen.": "In diesem Ton bekommst du gar nichts.",
    "Du bist erbärmlich.": "Das werde ich nicht vergessen.",
  },
  deal: {
    offer: "Ich schlage dir einen Handel vor.",
    accepted: "Abgemacht.",
    declined: "Wie du willst.",
    kept: "Du hast Wort gehalten.",
    broken: "Aus unserem Handel ist nichts geworden.",
  },
  gift: "Nimm, das ist für dich.",
  fights: {
    narrow: "Gegen {} wäre es fast aus gewesen.",
    flawless: "{} hat dich nicht einmal berührt.",
    slain: "Ich sah, wie du {} besiegt hast.",
    fell: "Bei {} war dein Weg zu Ende.",
  },
  puzzled: "Das habe ich nicht verstanden. Nimm eine der drei Antworten.",
};
