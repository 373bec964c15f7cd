// What may be done to a card of the deck.
import { rarityOf } from "../cards/pools.ts";
import { type Card, isDefend, isJunk, isStrike } from "../fight/card.ts";
import { canUpgrade, rulesOf } from "../fight/rows.ts";
import { fightCard } from "../fight/start.ts";
import type { DeckCard, Run } from "./run.ts";
import { type CardFilter, type Change, enchanting } from "./steps.ts";

const ETERNAL = new Set([
  "ASCENDERS_BANE",
  "BAD_LUCK",
  "CURSE_OF_THE_BELL",
  "ENTHRALLED",
  "FOLLY",
  "FORBIDDEN_GRIMOIRE",
  "GREED",
]);

export const isEternal = ({ id, enchantment }: DeckCard): boolean =>
  ETERNAL.has(id) || enchantment?.id === "TEZCATARAS_EMBER";

const attack = ({ type }: Card): boolean => type === "attack";

/** Any other goes on any Attack, Skill or Power. */
const GOES_ON: Readonly<Record<string, (card: Card) => boolean>> = {
  CORRUPTED: attack,
  GOOPY: isDefend,
  IMBUED: ({ type }) => type === "skill",
  INSTINCT: attack,
  MOMENTUM: attack,
  NIMBLE: (card) => card.block > 0 || rulesOf(card).extraBlock !== undefined || card.id === "FISTICUFFS",
  ROYALLY_APPROVED: ({ type }) => type !== "power",
  SHARP: attack,
  SLITHER: ({ cost }) => cost !== "X",
  SOULS_POWER: ({ exhaust }) => exhaust,
  SPIRAL: (card) => rarityOf(card.id) === "basic" && (isStrike(card) || isDefend(card)),
  VIGOROUS: attack,
};

export function canEnchant(deckCard: DeckCard, id: string): boolean {
  if (deckCard.enchantment) return false;
  const card = fightCard(deckCard);
  return !card.unplayable && !isJunk(card) && (GOES_ON[id]?.(card) ?? true);
}

export const isUpgradable = (card: DeckCard): boolean => canUpgrade(fightCard(card));

/** These two give the card as it was if it cannot take the change. */
export const upgraded = (card: DeckCard): DeckCard => (isUpgradable(card) ? { ...card, upgraded: true } : card);
export const enchanted = (card: DeckCard, id: string, amount = 1): DeckCard =>
  canEnchant(card, id) ? { ...card, enchantment: { id, amount } } : card;

function allows(card: DeckCard, change: Change): boolean {
  if (change.to === "enchant") return canEnchant(card, change.enchantment.id);
  if (change.to === "upgrade") return isUpgradable(card);
  if (change.to === "downgrade") return card.upgraded;
  return change.to === "copy" || !isEternal(card);
}

function fits(card: DeckCard, place: number, only: CardFilter): boolean {
  return (
    (only.place ?? place) === place &&
    (!only.type || fightCard(card).type === only.type) &&
    (only.basic === undefined || only.basic === (rarityOf(card.id) === "basic")) &&
    (!only.tag || (only.tag === "strike" ? isStrike(card) : isDefend(card))) &&
    (!only.ids || only.ids.includes(card.id)) &&
    (!only.upgradable || isUpgradable(card)) &&
    (only.quest === undefined || rarityOf(card.id) !== "quest") &&
    (!only.enchanted || card.enchantment?.id === only.enchanted)
  );
}

/** Of the cards that fit and can take the change. */
export const placesFor = ({ deck }: Run, change: Change, only: CardFilter = {}): number[] =>
  deck.flatMap((card, place) => (fits(card, place, only) && allows(card, change) ? [place] : []));

export const cardsLike = (run: Run, only: CardFilter): number => placesFor(run, { to: "copy" }, only).length;
export const removable = (run: Run, only?: CardFilter): number => placesFor(run, { to: "remove" }, only).length;
export const enchantable = (run: Run, id: string, only?: CardFilter): number =>
  placesFor(run, enchanting(id), only).length;
