import type { Translation } from "../character.ts";

export const esp: Translation = {
  greetings: {
    hostile: "Tú otra vez. Habla rápido.",
    stranger: "Ah, eres tú. Ven acá.",
    friendly: "¡Llegaste! Qué gusto verte.",
    close: "Te estaba esperando. Siéntate conmigo.",
    devoted: "Cuando llegas, hasta esta torre se siente tibia.",
  },
  recall: "La vez pasada dijiste: “{}” Todavía me acuerdo.",
  warm: {
    "Me da gusto verte.": "Hace mucho que nadie me decía eso.",
    "Cuéntame tu historia.": "¿En serio quieres oírla? Entonces quédate un rato.",
    "Gracias por tu ayuda.": "Acá casi nadie agradece. Lo voy a recordar.",
  },
  plain: {
    "¿Qué hay allá arriba?": "Más escalones y más colmillos.",
    "¿Hace cuánto estás acá?": "Tanto que ya dejé de contar.",
    "¿Algún consejo?": "Descansa mientras puedas.",
  },
  rude: {
    "No me hagas perder el tiempo.": "Entonces vete. Nadie te detiene.",
    "Apúrate y dame lo bueno.": "Con ese tono no vas a conseguir nada.",
    "Das lástima.": "No lo voy a olvidar.",
  },
  deal: {
    offer: "Quiero proponerte un trato.",
    accepted: "Trato hecho.",
    declined: "Está bien, como quieras.",
    kept: "Cumpliste tu palabra.",
    broken: "Nuestro trato quedó en nada.",
  },
  gift: "Toma, es para ti.",
  fights: {
    narrow: "Contra {} te salvaste por poco.",
    flawless: "¡Ni un rasguño contra {}!",
    slain: "Te vi vencer a {}.",
    fell: "Tu camino terminó frente a {}.",
  },
  puzzled: "No te entendí. Elige una de las tres respuestas.",
};
