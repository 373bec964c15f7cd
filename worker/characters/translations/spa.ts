import type { Translation } from "../character.ts";

export const spa: Translation = {
  greetings: {
    hostile: "Otra vez tú. Ve al grano.",
    stranger: "Ah, eres tú. Acércate.",
    friendly: "¡Has venido! Me alegro de verte.",
    close: "Te estaba esperando. Siéntate a mi lado.",
    devoted: "Cuando llegas, hasta esta torre entra en calor.",
  },
  recall: "La última vez dijiste: «{}» Aún me acuerdo.",
  warm: {
    "Qué alegría verte.": "Hacía mucho que nadie me lo decía.",
    "Cuéntame tu historia.": "¿De verdad quieres oírla? Pues quédate un rato.",
    "Gracias por echarme una mano.": "Aquí casi nadie da las gracias. Lo tendré presente.",
  },
  plain: {
    "¿Qué hay ahí arriba?": "Más peldaños y más colmillos.",
    "¿Cuánto llevas aquí?": "Tanto que he dejado de contar.",
    "¿Algún consejo?": "Descansa mientras puedas.",
  },
  rude: {
    "No me hagas perder el tiempo.": "Pues vete. Nadie te retiene.",
    "Venga, suelta lo bueno.": "Con ese tono no conseguirás nada.",
    "Das pena.": "No lo olvidaré.",
  },
  deal: {
    offer: "Quiero proponerte un trato.",
    accepted: "Trato hecho.",
    declined: "Vale, como quieras.",
    kept: "Has cumplido tu palabra.",
    broken: "Nuestro trato se ha quedado en nada.",
  },
  gift: "Toma, es para ti.",
  fights: {
    narrow: "Contra {} te has librado por los pelos.",
    flawless: "¡Ni un rasguño contra {}!",
    slain: "Te he visto vencer a {}.",
    fell: "Tu camino acabó ante {}.",
  },
  puzzled: "No te he entendido. Elige una de las tres respuestas.",
};
