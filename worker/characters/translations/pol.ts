import type { Translation } from "../character.ts";

export const pol: Translation = {
  greetings: {
    hostile: "Znowu ty. Streszczaj się.",
    stranger: "A, to ty. Podejdź bliżej.",
    friendly: "Jesteś! Dobrze cię widzieć.",
    close: "Nareszcie. Usiądź przy mnie.",
    devoted: "Kiedy przychodzisz, nawet w tej wieży robi się ciepło.",
  },
  recall: "Twoje ostatnie słowa: „{}” Wciąż je pamiętam.",
  warm: {
    "Cieszę się, że cię widzę.": "Dawno nikt mi tego nie mówił.",
    "Opowiedz mi swoją historię.": "Naprawdę chcesz słuchać? To zostań chwilę.",
    "Dziękuję za pomoc.": "Rzadko ktoś tu dziękuje. Zapamiętam to.",
  },
  plain: {
    "Co czeka na górze?": "Więcej schodów i więcej kłów.",
    "Od dawna tu jesteś?": "Tak długo, że już nie liczę.",
    "Masz jakąś radę?": "Odpoczywaj, póki możesz.",
  },
  rude: {
    "Nie marnuj mojego czasu.": "Więc idź. Nikt cię nie trzyma.",
    "Dawaj, co masz najlepszego.": "Takim tonem nic nie wskórasz.",
    "Budzisz litość.": "Nie zapomnę ci tego.",
  },
  deal: {
    offer: "Mam dla ciebie układ.",
    accepted: "Umowa stoi.",
    declined: "Jak chcesz.",
    kept: "Słowo zostało dotrzymane.",
    broken: "Z naszego układu nic nie wyszło.",
  },
  gift: "Weź, to dla ciebie.",
  fights: {
    narrow: "{}: w tej walce śmierć była o włos.",
    flawless: "{} i ani jednego draśnięcia!",
    slain: "{} już nie wstanie. Dobra robota.",
    fell: "{}: tam skończyła się twoja droga.",
  },
  puzzled: "Nie rozumiem. Wybierz jedną z trzech odpowiedzi.",
};
