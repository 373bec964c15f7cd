// Models slip into writing a play: "Darv: …", and then the player's answer too.
import type { Npc } from "../api/talk.ts";

const PLAYER = [
  "player|user|human|you|climber|adventurer|travell?er|ironclad|silent|defect|necrobinder|regent",
  "玩家|用[户戶]|你|攀登者|プレイヤー|あなた|플레이어|spieler|joueur|jugador|jogador|giocatore|gracz|игрок|oyuncu|pemain|ผู้เล่น",
].join("|");
const ANY_CHARACTER = "assistant|character|npc";
/** The names that a model may write in place of the English one. */
const OTHER_NAMES: Record<Npc, string> = {
  NEOW: "涅[奥奧]|ネオー|니오우|нео[ув]",
  OROBAS: "[欧歐奥奧][洛罗羅]巴斯|オロバス|오로바스|оробас",
  NONUPEIPE: "[诺諾]奴佩普|ノヌペイプ|노누페이프|нонупейпе?",
  PAEL: "佩[尔爾]|パエル|파엘|паэль",
  DARV: "[达達][弗夫]|ダーヴ|다브|дарв",
  TANX: "坦克斯|タンクス|탄스|танкс",
  TEZCATARA: "特[兹茲]卡塔拉|テスカタラ|테즈카타라|тескатара",
  VAKUU: "瓦[库庫]|ヴァクー|바쿠|вакуу?",
  MERCHANT: "shopkeeper|商人|상인|händler|marchand|mercader|mercador|mercante|kupiec|торговец|tüccar|pedagang",
};

/** At the start of a line or of a sentence, perhaps in bold or brackets, and perhaps with a stage direction. */
const labelOf = (npc: Npc): RegExp =>
  new RegExp(
    String.raw`(?:^|(?<=[.!?…)"”] |[。！？]))[*_#[【]{0,3} ?(?:the )?(?:(${PLAYER})|${npc}|${OTHER_NAMES[npc]}|${ANY_CHARACTER})[*_\]】]{0,3} ?([(（][^()（）]{1,60}[)）])?[*_]{0,2} ?[:：](?:[*_]{1,2}(?= |$)|\*\*)? ?`,
    "gi",
  );
const QUOTED = /^["“「]([^"“”「」]*)["”」]$/;

/** The character's lines without their labels, and none of the player's. */
export function ownLines(text: string, npc: Npc): string[] {
  if (!/[:：]/.test(text)) return text.split("\n");
  const label = labelOf(npc);
  let awaitsPlayer = false;
  return text.split("\n").flatMap((line) => {
    const labels = [...line.matchAll(label)];
    const before = awaitsPlayer ? "" : line.slice(0, labels[0]?.index).trim();
    awaitsPlayer = false;
    const spoken = labels.map(({ 0: written, 1: player, 2: direction = "", index }, at) => {
      const words = line.slice(index + written.length, labels[at + 1]?.index).trim();
      // A label on a line of its own heads the next.
      awaitsPlayer = Boolean(player) && words === "";
      return player ? "" : `${direction} ${words.replace(QUOTED, "$1")}`.trim();
    });
    return [before, ...spoken].filter(Boolean);
  });
}
