// For the SpireTalk mod with no model. A script cannot tell how an encounter or a run went, so these fit any outcome.
// Model-written, and not checked by native speakers.
import type { Language } from "../api/settings.ts";

export const PARTINGS: Record<Language, [road: string, epilogue: string]> = {
  eng: [
    "So we meet on the road. I will remember this.",
    "So this climb ends. I will remember it. Come and find me on the next.",
  ],
  zhs: ["没想到在路上遇见你。这件事我会记住的。", "这一程到此为止。我会记得的。下次再来找我吧。"],
  zht: ["沒想到在路上遇見你。這件事我會記住的。", "這一程到此為止。我會記得的。下次再來找我吧。"],
  deu: [
    "So trifft man sich unterwegs. Das merke ich mir.",
    "So endet dieser Aufstieg. Ich vergesse ihn nicht. Besuch mich beim nächsten.",
  ],
  fra: [
    "Nos routes se croisent donc. Je m'en souviendrai.",
    "Ainsi s'achève cette ascension. Je m'en souviendrai. Viens me voir à la prochaine.",
  ],
  ita: [
    "Ci incontriamo per strada, dunque. Me ne ricorderò.",
    "Così finisce questa scalata. La ricorderò. Vieni a trovarmi alla prossima.",
  ],
  spa: [
    "Así que nos cruzamos en el camino. Lo recordaré.",
    "Así termina este ascenso. Lo recordaré. Ven a verme en el próximo.",
  ],
  esp: [
    "Así que nos cruzamos en el camino. Lo voy a recordar.",
    "Así termina este ascenso. Lo voy a recordar. Ven a verme en el próximo.",
  ],
  ptb: [
    "Então nos cruzamos no caminho. Vou me lembrar disso.",
    "Assim termina esta subida. Vou me lembrar dela. Venha me ver na próxima.",
  ],
  pol: [
    "A więc spotykamy się w drodze. Zapamiętam to.",
    "Tak kończy się ta wspinaczka. Zapamiętam ją. Odwiedź mnie podczas następnej.",
  ],
  rus: [
    "Вот мы и встретились в пути. Я это запомню.",
    "Вот и конец этому восхождению. Я его запомню. Найди меня в следующий раз.",
  ],
  tur: [
    "Demek yolda karşılaştık. Bunu unutmayacağım.",
    "Bu tırmanış da böyle bitti. Onu unutmayacağım. Bir dahakinde beni bul.",
  ],
  ind: [
    "Ternyata kita bertemu di jalan. Ini akan kuingat.",
    "Pendakian ini pun berakhir. Akan kuingat. Temui aku di pendakian berikutnya.",
  ],
  tha: ["ได้พบกันระหว่างทางจนได้ ข้าจะจำเรื่องนี้ไว้", "การปีนครั้งนี้จบลงแล้ว ข้าจะจดจำไว้ คราวหน้ามาหาข้าอีกนะ"],
  jpn: ["道中で会うとはね。このことは覚えておこう。", "この登攀もここまで。覚えておこう。次もまた会いにおいで。"],
  kor: ["길에서 만나다니. 이 일은 기억해 두지.", "이번 등반은 여기까지군. 기억해 두지. 다음에도 나를 찾아와."],
};
