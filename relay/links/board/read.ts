// Makes a fight of one board. What the board leaves out is taken from an expected state.
import {
  allCards,
  type Card,
  type Fight,
  isJunk,
  isKnown,
  newCard,
  newFight,
  newOrb,
  ON,
  type Orb,
  PILES,
  power,
  rarityOf,
  sum,
  takeOut,
} from "../../game/index.ts";
import { orbTypeOf } from "../vocabulary.ts";
import { type Board, type ShownCard, UNSEEN } from "./board.ts";
import { readHits } from "./card-text.ts";
import { baseCard, inHand, priced } from "./cards.ts";
import type { Numbered } from "./copies.ts";
import { counterparts, enemiesOf, hasUsualHp } from "./enemies.ts";
import { powersOf, readCounts, relicsOf } from "./held.ts";
import { characterOf } from "./live-card.ts";
import { placeMonster } from "./place.ts";

const USUAL_ENERGY = 3;

export interface Reading {
  fight: Fight;
  /** How many of the board's numbers are not what the tables lead to. Of two expected states, the true one has fewer. */
  surprises: number;
  /** By an enemy's ref, the other moves that fit its intents. */
  otherMoves: Map<string, string[]>;
  unsure: boolean;
}

function orbsOf({ orbs }: Board, focus: number, tracked: readonly Orb[]): Orb[] {
  return orbs.flatMap(({ id, passive, evoke }, position) => {
    const type = orbTypeOf(id);
    if (!type) return [];
    if (passive === undefined || evoke === undefined)
      return tracked[position]?.type === type ? tracked[position] : newOrb(type);
    return { type, charge: type === "DARK" ? evoke : type === "GLASS" ? Math.max(0, passive - focus) : 0 };
  });
}

const isNeverRandom = (card: Card): boolean => isJunk(card) || rarityOf(card.id) === "token";

function readPiles(fight: Fight, board: Board, cards: Numbered, expected: Fight | undefined): void {
  const tracked = new Map<number, Card>(expected && allCards(expected).map((card) => [card.ref, card]));
  for (const pile of PILES) {
    // A card made since the last board takes after the one that the rules made, even where chance made another.
    const made = expected?.[pile].filter(({ ref }) => ref < 0) ?? [];
    const twinOf = ({ id }: ShownCard): Card | undefined =>
      takeOut(made, (card) => card.id === id) ??
      takeOut(made, (card) => (id === UNSEEN ? isNeverRandom(card) : card.free));
    fight[pile] = cards[pile].map(({ shown, ref }) => {
      const known = tracked.get(ref) ?? twinOf(shown);
      return baseCard(board, shown.id === UNSEEN && known ? { ...shown, id: known.id } : shown, ref, known);
    });
  }
  const top = (expected?.draw ?? [])
    .slice((expected?.draw.length ?? 0) - (expected?.knownDraws ?? 0))
    .flatMap(({ ref }) => fight.draw.filter((card) => card.ref === ref));
  fight.draw = [...fight.draw.filter((card) => !top.includes(card)), ...top];
  fight.knownDraws = top.length;
}

/** All but the numbers that depend on the rest. */
function plainFight(board: Board, cards: Numbered, expected: Fight | undefined): Fight {
  const { turn, energy, stars, potions, orbSlots, osty } = board;
  const { hp, maxHp, block = expected?.player.block ?? 0 } = board.player;
  const fight = newFight({
    ...expected,
    ...{ turn, energy, stars, potions, orbSlots, phase: "player", turnOver: false, deckChanges: [] },
    player: { hp: Math.max(0, hp), maxHp, block, powers: [] },
  });
  fight.ascension = board.ascension ?? fight.ascension;
  fight.room = board.room ?? fight.room;
  fight.gold = board.gold ?? fight.gold;
  fight.potionSlots = Math.max(potions.length, board.potionSlots ?? fight.potionSlots);
  Object.assign(fight.thisTurn, board.thisTurn);
  Object.assign(fight.thisCombat, board.thisCombat);
  if (board.hurtThisTurn !== undefined)
    fight.thisTurn.hpLost = board.hurtThisTurn ? Math.max(1, fight.thisTurn.hpLost) : 0;
  fight.player.powers = powersOf(fight, fight.player, board.player.powers, expected?.player.powers ?? []);
  fight.relics = relicsOf(fight, board.relics, expected?.relics ?? []);
  fight.orbs = orbsOf(board, power(fight.player, "FOCUS"), expected?.orbs ?? []);
  if (osty !== "hidden") [fight.ostyHp, fight.ostyMaxHp] = osty?.hp ? [osty.hp, osty.maxHp] : [0, 0];
  fight.enemies = enemiesOf(fight, board.enemies, expected);
  readPiles(fight, board, cards, expected);
  fight.character = board.character ?? fight.character ?? characterOf(allCards(fight).map(({ id }) => id));
  // The rules add what relics and powers give. A mod's figure may have all of that in it, some or none.
  const ends = [board.maxEnergy, board.maxEnergy - sum(fight, ON.extraEnergy, undefined)];
  fight.maxEnergy = Math.max(Math.min(...ends), Math.min(USUAL_ENERGY, Math.max(...ends)));
  return fight;
}

function isOffTable(card: Card): boolean {
  const { damage, block } = newCard(card.id, card.upgraded);
  return isKnown(card) && (card.damage !== damage || card.block !== block);
}

export function readBoard(board: Board, cards: Numbered, expected: Fight | undefined): Reading {
  const fight = plainFight(board, cards, expected);
  const reading: Reading = { fight, surprises: 0, otherMoves: new Map(), unsure: false };

  // Counts come first, since final numbers depend on them.
  const shownCreatures = [board.player, ...board.enemies];
  [fight.player, ...fight.enemies].forEach((creature, at) => {
    if (!readCounts(fight, creature, shownCreatures[at]?.powers ?? [])) reading.unsure = true;
  });
  // A tally that the mod states outranks one that is worked out from a power's display.
  const fitted = JSON.stringify(fight.thisTurn);
  if (JSON.stringify(Object.assign(fight.thisTurn, board.thisTurn)) !== fitted) reading.unsure = true;
  for (const [position, card] of fight.hand.entries())
    readHits(fight, position, card, board.hand[position]?.text ?? "");

  for (const pile of PILES) {
    const shownBy = new Map(cards[pile].map(({ ref, shown }) => [ref, shown]));
    fight[pile] = fight[pile].map((card) => priced(fight, card, shownBy.get(card.ref) ?? card));
  }
  fight.hand = fight.hand.map((card, position) => inHand(fight, position, card, board.hand[position] ?? card));
  reading.surprises += fight.hand.filter(isOffTable).length;

  const tracked = counterparts(board.enemies, expected);
  board.enemies.forEach((shown, position) => {
    const enemy = fight.enemies[position];
    if (!enemy?.hp) return;
    const { others, surprising, unsure } = placeMonster(fight, enemy, shown, tracked[position]);
    reading.otherMoves.set(enemy.ref, others);
    // A move may change its max HP.
    reading.surprises += +surprising + +(enemy.history.length === 0 && !hasUsualHp(fight, enemy));
    reading.unsure ||= unsure;
  });
  return reading;
}
