// What each character starts a run with.

export interface Character {
  hp: number;
  relic: string;
  strikes: number;
  defends: number;
  others: readonly string[];
}

export const CHARACTERS: Readonly<Record<string, Character>> = {
  IRONCLAD: { hp: 80, relic: "BURNING_BLOOD", strikes: 5, defends: 4, others: ["BASH"] },
  SILENT: { hp: 70, relic: "RING_OF_THE_SNAKE", strikes: 5, defends: 5, others: ["NEUTRALIZE", "SURVIVOR"] },
  DEFECT: { hp: 75, relic: "CRACKED_CORE", strikes: 4, defends: 4, others: ["ZAP", "DUALCAST"] },
  NECROBINDER: { hp: 66, relic: "BOUND_PHYLACTERY", strikes: 4, defends: 4, others: ["BODYGUARD", "UNLEASH"] },
  REGENT: { hp: 75, relic: "DIVINE_RIGHT", strikes: 4, defends: 4, others: ["FALLING_STAR", "VENERATE"] },
};

export function startingDeck(character: string): string[] {
  const { strikes = 0, defends = 0, others = [] } = CHARACTERS[character] ?? {};
  return [
    ...Array<string>(strikes).fill(`STRIKE_${character}`),
    ...Array<string>(defends).fill(`DEFEND_${character}`),
    ...others,
  ];
}
