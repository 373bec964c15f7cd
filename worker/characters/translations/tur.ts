import type { Translation } from "../character.ts";

export const tur: Translation = {
  greetings: {
    hostile: "Yine sen. Kısa kes.",
    stranger: "Demek geldin. Yaklaş.",
    friendly: "Geldin demek! Seni görmek ne güzel.",
    close: "Seni bekliyordum. Yanıma otur.",
    devoted: "Sen gelince bu kule bile ısınıyor.",
  },
  recall: "Geçen sefer şöyle demiştin: “{}” Hâlâ aklımda.",
  warm: {
    "Seni gördüğüme sevindim.": "Bunu uzun zamandır kimse söylememişti.",
    "Bana hikâyeni anlat.": "Gerçekten dinlemek istiyor musun? Öyleyse biraz kal.",
    "Yardımın için sağ ol.": "Burada teşekkür az duyulur. Unutmayacağım.",
  },
  plain: {
    "Yukarıda ne var?": "Daha çok basamak, daha çok diş.",
    "Ne zamandır buradasın?": "Saymayı bırakacak kadar uzun.",
    "Bir öğüdün var mı?": "Fırsatın varken dinlen.",
  },
  rude: {
    "Vaktimi harcama.": "Git öyleyse. Seni tutan yok.",
    "İyi malları çıkar bakalım.": "Bu üslupla hiçbir şey alamazsın.",
    "Acınacak hâldesin.": "Bunu bir kenara yazdım.",
  },
  deal: {
    offer: "Sana bir teklifim var.",
    accepted: "Anlaştık.",
    declined: "Nasıl istersen.",
    kept: "Sözünü tuttun.",
    broken: "Anlaşmamız suya düştü.",
  },
  gift: "Al, bu senin.",
  fights: {
    narrow: "{} karşısında ölümden döndün.",
    flawless: "{} sana dokunamadı bile.",
    slain: "{} karşısındaki zaferini gördüm.",
    fell: "Yolun {} karşısında bitmişti.",
  },
  puzzled: "Anlamadım. Üç yanıttan birini seç.",
};
