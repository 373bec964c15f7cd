import type { Npc } from "../api/talk.ts";
import { rankOf } from "./affection.ts";
import { type Book, bondWith, dealingsWith, type Run } from "./book.ts";

export const MOST_ENGRAVINGS = 5;
const VOW = 4;

/** Its size at I, II, III and the vow, then what each engraving adds. 0 is no such effect, or no cap. */
type Effect = [number, number, number, number, number?];

const EFFECTS: Record<Npc, Record<string, Effect>> = {
  NEOW: { healAfterCombat: [2, 3, 6, 8, 1], lethalHitsSurvived: [0, 0, 0, 1] },
  OROBAS: {
    goldAfterCombat: [10, 15, 25, 30, 5],
    potionPercent: [10, 20, 35, 40, 5],
    extraEliteRelics: [0, 0, 0, 1],
  },
  NONUPEIPE: { startingBlock: [2, 3, 5, 6, 1], dexterity: [0, 0, 0, 1] },
  PAEL: { maxHpPerVictory: [1, 1, 2, 3], maxHpCapPerAct: [6, 10, 0, 0, 2] },
  DARV: { firstTurnCards: [1, 2, 2, 3], firstTurnEnergy: [0, 0, 1, 1] },
  TANX: { firstAttackDamage: [3, 4, 8, 10, 1], strengthAgainstElitesAndBosses: [0, 0, 0, 1] },
  TEZCATARA: { extraRestHealing: [6, 10, 20, 24, 2], potionSlots: [0, 0, 0, 1] },
  VAKUU: { startingStrength: [1, 1, 2, 2], startingHpLoss: [3, 2, 2, 0] },
  MERCHANT: { percentOff: [3, 5, 10, 20, 2], freeRemoval: [0, 0, 1, 1] },
};

export const effectOf = (npc: Npc, level: number, engravings: number): Record<string, number> =>
  Object.fromEntries(
    Object.entries(EFFECTS[npc]).flatMap(([name, sizes]) => {
      const size = sizes[level - 1];
      return size ? [[name, size + engravings * (sizes[4] ?? 0)]] : [];
    }),
  );

function setLevel(book: Book, run: Run, npc: Npc): void {
  const [bond, dealings] = [bondWith(book, npc), dealingsWith(run, npc)];
  dealings.keepsake = Math.max(dealings.keepsake, rankOf(bond.affection));
  bond.bestKeepsake = Math.max(bond.bestKeepsake, dealings.keepsake);
  if (dealings.keepsake === VOW) bond.vowAt ??= book.now;
}

/** A keepsake that was given follows the tier up, and never down. */
export function raiseKeepsake(book: Book, run: Run | undefined, npc: Npc): void {
  if (run?.met[npc]?.keepsake && !run.ending) setLevel(book, run, npc);
}

/** Opens a visit, whether or not the player then talks. Entering the same room again changes nothing. */
export function enterRoom(book: Book, run: Run, npc: Npc, key: string): void {
  const { rooms } = dealingsWith(run, npc);
  if (rooms.includes(key)) return;
  rooms.push(key);
  bondWith(book, npc).visits++;
  setLevel(book, run, npc);
}
