// Lays the game's live numbers over a card's row, and guesses at a card that has none.
import {
  alter,
  type Card,
  CHARACTERS,
  cardOfRow,
  isJunk,
  isKnown,
  isPower,
  isSkill,
  newCard,
  poolOf,
  rulesOf,
  type Target,
} from "../../game/index.ts";

/** What a mod may say of any card. A 0 means that the game keeps the number under another name, or has none. */
export interface CardNumbers {
  cost?: number | "X";
  target?: Target;
  damage?: number;
  block?: number;
  cards?: number;
  energy?: number;
  vulnerable?: number;
  weak?: number;
  /** The size of each power that it gives or applies, by id without underscores. */
  powers?: Readonly<Record<string, number | undefined>>;
}

export function numbersOf({ cost, target, damage, block, cards, energy, applies }: Card): CardNumbers {
  return { cost, target, damage, block, cards, energy, vulnerable: applies?.VULNERABLE, weak: applies?.WEAK };
}

export const isAimed = (target: Target): boolean => target === "enemy" || target === "all" || target === "random";

/** With no numbers at all, a cheap aimed card is the guess that the game is likeliest to accept. */
function guessedCard({ id, upgraded }: Card, live: CardNumbers): Card {
  const { cost = 1, target = "enemy", damage = 0, block = 0, cards = 0, energy = 0, vulnerable = 0, weak = 0 } = live;
  const blank = cardOfRow(id, 0, upgraded);
  // Unplayable cards show a cost of 0, and only statuses and curses have no target.
  if (target === "none") return alter(blank, { type: "status", target, unplayable: true, cost: 0, damage });
  return alter(blank, {
    ...{ cost, target, damage, block, cards, energy },
    type: isAimed(target) && damage > 0 ? "attack" : "skill",
    hits: cost === "X" ? "X" : 1,
    applies: isAimed(target) && weak + vulnerable > 0 ? { WEAK: weak, VULNERABLE: vulnerable } : undefined,
  });
}

/** The game gives a loss of Strength as a positive number, so the row's sign stays. */
const resized = (amounts: Card["gains"], sizes: CardNumbers["powers"]): Card["gains"] =>
  amounts &&
  Object.fromEntries(
    Object.entries(amounts).map(([id, n]) => [id, Math.sign(n) * Math.abs(sizes?.[id.replaceAll("_", "")] || n)]),
  );

/** A number that the card's row has no use for is ignored. */
export function withLive(card: Card, live: CardNumbers): Card {
  const { designed, extraBlock } = rulesOf(card);
  const { target = card.target } = live;
  // A designed card comes with the numbers of every design.
  const damage = designed && card.damage === 0 ? 0 : (live.damage ?? 0);
  // A skill that the game aims and gives damage has been reworked, and its row no longer describes it.
  const reworked = isSkill(card) && card.damage === 0 && damage > 0 && target !== card.target;
  if (!isKnown(card) || reworked) return guessedCard(card, live);
  const takesBlock = card.block > 0 || !(isPower(card) || isJunk(card) || extraBlock || designed);
  return alter(card, {
    cost: card.unplayable ? card.cost : (live.cost ?? card.cost),
    target: isJunk(card) ? card.target : target,
    damage: damage || card.damage,
    block: (takesBlock && live.block) || card.block,
    cards: (card.cards && live.cards) || card.cards,
    energy: (card.energy && live.energy) || card.energy,
    // Where a card does both, the amount that is named is the one that the player gains.
    applies: resized(card.applies, { VULNERABLE: live.vulnerable, WEAK: live.weak, ...(!card.gains && live.powers) }),
    gains: resized(card.gains, live.powers),
  });
}

/** A card by the tables, or by `live` wherever that has a number. */
export const liveCard = (id: string, upgraded = false, live: CardNumbers = {}): Card =>
  withLive(newCard(id, upgraded), live);

/** The character whose Strikes and Defends these are, or else whose cards are commonest among them. */
export function characterOf(ids: readonly string[]): string | undefined {
  const basic = ids.map((id) => /^(?:STRIKE|DEFEND)_([A-Z]+)$/.exec(id)?.[1]).find(Boolean);
  const share = (character: string): number => ids.filter((id) => poolOf(id) === character).length;
  return (
    basic ??
    Object.keys(CHARACTERS)
      .filter(share)
      .sort((a, b) => share(b) - share(a))[0]
  );
}
