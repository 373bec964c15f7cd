import type { Translation } from "../character.ts";

export const ind: Translation = {
  greetings: {
    hostile: "Kau lagi. Cepat bicara.",
    stranger: "Ah, kau datang. Mendekatlah.",
    friendly: "Kau datang! Senang melihatmu.",
    close: "Aku menunggumu. Duduklah di dekatku.",
    devoted: "Saat kau datang, menara ini pun terasa hangat.",
  },
  recall: "Waktu itu kau bilang: “{}” Aku masih ingat.",
  warm: {
    "Aku senang bertemu denganmu.": "Sudah lama tak ada yang berkata begitu.",
    "Ceritakan kisahmu.": "Sungguh ingin dengar? Tinggallah sebentar.",
    "Terima kasih atas bantuanmu.": "Jarang ada yang berterima kasih. Akan kuingat.",
  },
  plain: {
    "Ada apa di atas sana?": "Lebih banyak tangga, lebih banyak taring.",
    "Sudah berapa lama di sini?": "Begitu lama sampai aku berhenti menghitung.",
    "Ada saran?": "Beristirahatlah selagi bisa.",
  },
  rude: {
    "Jangan buang waktuku.": "Pergilah. Tak ada yang menahanmu.",
    "Serahkan barang terbaikmu.": "Dengan nada begitu, kau tak dapat apa-apa.",
    "Kau menyedihkan.": "Itu tak akan kulupakan.",
  },
  deal: {
    offer: "Aku punya tawaran untukmu.",
    accepted: "Sepakat.",
    declined: "Terserah kau.",
    kept: "Kau menepati janji.",
    broken: "Kesepakatan kita gagal.",
  },
  gift: "Ambillah, ini untukmu.",
  fights: {
    narrow: "Melawan {}, kau nyaris tewas.",
    flawless: "{} bahkan tak bisa menyentuhmu.",
    slain: "Aku melihatmu mengalahkan {}.",
    fell: "Jalanmu berakhir di hadapan {}.",
  },
  puzzled: "Aku tidak mengerti. Pilihlah salah satu dari tiga jawaban.",
};
