import type { Translation } from "../character.ts";

export const ptb: Translation = {
  greetings: {
    hostile: "Você de novo. Fale logo.",
    stranger: "Ah, é você. Chegue mais perto.",
    friendly: "Você veio! Que bom te ver.",
    close: "Eu estava te esperando. Sente aqui comigo.",
    devoted: "Quando você chega, até esta torre esquenta.",
  },
  recall: "Da última vez você disse: “{}” Eu ainda lembro.",
  warm: {
    "Fico feliz em te ver.": "Fazia tempo que ninguém me dizia isso.",
    "Me conte a sua história.": "Quer mesmo ouvir? Então fique mais um pouco.",
    "Agradeço pela ajuda.": "Gratidão é rara por aqui. Vou guardar a sua.",
  },
  plain: {
    "O que tem lá em cima?": "Mais degraus e mais dentes.",
    "Há quanto tempo está aqui?": "Tanto que parei de contar.",
    "Algum conselho?": "Descanse enquanto pode.",
  },
  rude: {
    "Não me faça perder tempo.": "Então vá. Ninguém está te segurando.",
    "Passe logo o que presta.": "Nesse tom você não leva nada.",
    "Você dá pena.": "Não vou esquecer isso.",
  },
  deal: {
    offer: "Tenho um trato para propor.",
    accepted: "Trato feito.",
    declined: "Como quiser.",
    kept: "Você cumpriu a palavra.",
    broken: "Nosso trato não deu em nada.",
  },
  gift: "Tome, é para você.",
  fights: {
    narrow: "Contra {}, você escapou por um triz.",
    flawless: "Nem um arranhão contra {}!",
    slain: "Eu vi você vencer {}.",
    fell: "Seu caminho acabou diante de {}.",
  },
  puzzled: "Não entendi. Escolha uma das três respostas.",
};
