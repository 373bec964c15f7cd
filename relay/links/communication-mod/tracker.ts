// Builds the fight from each combat push, and keeps track of what the mod leaves out: block, Osty, orb charges,
// upgrades, and what has been played this turn.

import {
  type Action,
  allCards,
  alter,
  type Card,
  type Command,
  type Enemy,
  type Fight,
  newCard,
  newEnemy,
  newFight,
  newOrb,
  PILES,
  power,
  RELICS,
  takeOut,
} from "../../game/index.ts";
import type { Transition } from "../../replay/outcome.ts";
import { carryOver, replayIntoTurn, replayMoves, replayTurnChange, replayTurnStart } from "../board/hindsight.ts";
import { intentOf, orbTypeOf, powersOf } from "../vocabulary.ts";
import { Catalog } from "./catalog.ts";
import type { CombatState, WireCard } from "./wire.ts";

const powersIn = (powers: CombatState["Player"]["Powers"]): Powers =>
  powersOf(powers.map(({ PowerId: id, Amount: amount }) => ({ id, amount })));

const wireCards = ({ Piles }: CombatState): WireCard[] => [
  ...Piles.HandPile,
  ...Piles.DrawPile,
  ...Piles.DiscardPile,
  ...Piles.ExhaustPile,
];
const byRef = (cards: readonly Card[]): Map<number, Card> => new Map(cards.map((card) => [card.ref, card]));

function pilesOf(
  { Piles }: CombatState,
  cardOf: (wire: WireCard) => Card,
): Pick<Fight, "hand" | "draw" | "discard" | "exhaust"> {
  return {
    hand: Piles.HandPile.map(cardOf),
    // The mod gives the true draw order away. It stops here.
    draw: Piles.DrawPile.toSorted((a, b) => a.Card_ID - b.Card_ID).map(cardOf),
    discard: Piles.DiscardPile.map(cardOf),
    exhaust: Piles.ExhaustPile.map(cardOf),
  };
}

/** The fight as the push shows it, with nothing in the blind spots. */
function visibleFight(state: CombatState, cardOf: (wire: WireCard) => Card): Fight {
  const { Player } = state;
  return newFight({
    turn: state.TurnNumber,
    player: { hp: Player.CurrentHp, maxHp: Player.MaxHp, block: 0, powers: powersIn(Player.Powers) },
    energy: Player.Energy,
    maxEnergy: Player.MaxEnergy,
    stars: Player.Stars,
    relics: new Map(
      Player.Relics.filter(({ RelicId }) => RELICS.has(RelicId)).map(({ RelicId }) => [RelicId, UNKNOWN_COUNTER]),
    ),
    potions: Player.Potions?.filter((id) => id !== null) ?? [],
    orbs: Player.Orbs.flatMap((id) => orbTypeOf(id) ?? []).map(newOrb),
    orbSlots: Player.OrbSlots,
    ...pilesOf(state, cardOf),
    enemies: state.Enemies.map((enemy) =>
      newEnemy({
        ref: enemy.InstanceId,
        id: enemy.MonsterId,
        hp: Math.max(0, enemy.CurrentHp),
        maxHp: enemy.MaxHp,
        powers: powersIn(enemy.Powers),
        intents: enemy.CurrentHp > 0 ? enemy.Intents.map(({ Type, Damage, Hits }) => intentOf(Type, Damage, Hits)) : [],
      }),
    ),
  });
}

/** An enemy's block shows only in how much HP our damage took. */
function reviseBlock(enemy: Enemy, expected: Enemy, before: Enemy): void {
  const [loss, expectedLoss] = [before.hp - enemy.hp, before.hp - expected.hp];
  enemy.hpLostThisTurn = before.hpLostThisTurn + Math.max(0, loss);
  if (loss > expectedLoss && expected.block < before.block) enemy.block = 0;
  if (loss > expectedLoss) enemy.blockUnsure = false;
  else if (loss <= 0 && expectedLoss > 0) enemy.blockUnsure = true;
}

function fillBlindSpots(fight: Fight, expected: Fight, earlierThisTurn: Fight | undefined): void {
  fight.player.block = expected.player.block;
  carryOver(fight, expected);
  fight.ostyHp = expected.ostyHp;
  fight.ostyMaxHp = expected.ostyMaxHp;
  fight.orbs = fight.orbs.map((orb, position) =>
    expected.orbs[position]?.type === orb.type ? expected.orbs[position] : orb,
  );
  for (const enemy of fight.enemies) {
    const [guess, before] = [expected, earlierThisTurn].map((state) =>
      state?.enemies.find(({ ref }) => ref === enemy.ref),
    );
    if (!guess) continue;
    enemy.block = guess.block;
    enemy.blockUnsure = guess.blockUnsure;
    enemy.flinched = guess.flinched;
    if (before) reviseBlock(enemy, guess, before);
  }
}

/** The patched build shows block, which then outranks what was tracked. Tells whether all of it was shown. */
function showBlock(fight: Fight, { Player, Enemies }: CombatState): boolean {
  const [own, ...theirs] = [Player, ...Enemies].map(({ Block, CurrentBlock }) => Block ?? CurrentBlock);
  fight.player.block = own ?? fight.player.block;
  fight.enemies.forEach((enemy, position) => {
    const block = theirs[position];
    if (block !== undefined) Object.assign(enemy, { block, blockUnsure: false });
  });
  return own !== undefined && !theirs.includes(undefined);
}

type ByRef = ReadonlyMap<number, Card>;

function knownCard(cards: ByRef, wire: WireCard): Card | undefined {
  const card = cards.get(wire.Card_ID);
  return card?.id === wire.Card_Name ? card : undefined;
}

/** Nothing announces a fight, but all its ids are new. */
const continues = (last: Fight, known: ByRef, state: CombatState): boolean =>
  state.Enemies.some(({ InstanceId }) => last.enemies.some(({ ref }) => ref === InstanceId)) ||
  wireCards(state).some((wire) => knownCard(known, wire));

const newFightId = (state: CombatState): string =>
  `${state.Enemies[0]?.InstanceId}-${Math.min(...wireCards(state).map((card) => card.Card_ID))}`;

function join(fight: Fight): Fight {
  const midFight = fight.turn > 1;
  for (const enemy of fight.enemies) {
    enemy.block = midFight ? power(enemy, "PLATING") : (monster(enemy.id)?.block ?? 0);
    enemy.blockUnsure = midFight && (mayHaveBlocked(enemy) || power(enemy, "BURROWED") > 0);
  }
  return replayTurnStart(fight);
}

/** What the forward model makes of the way from `before` to the fight seen, and the moves known to lie between. */
function explain(
  before: Fight | undefined,
  seen: Fight,
  opens: boolean,
  sent: Command | undefined,
): { fight: Fight; moves: readonly Action[]; unsure: boolean } {
  if (before?.turn === seen.turn)
    return { ...replayMoves(before, seen, sent?.type === "play" ? sent : undefined), unsure: before.unsure };
  // What was played before we joined cannot be known, until the turn is over.
  if (before?.turn !== seen.turn - 1)
    return { fight: join(seen), moves: [], unsure: !opens && seen.energy < seen.maxEnergy };
  if (!opens) return { fight: replayIntoTurn(before, seen), moves: [], unsure: false };
  return { fight: replayTurnChange(before, seen), moves: sent?.type === "endTurn" ? [sent] : [], unsure: false };
}

export class FightTracker {
  #last: Fight | undefined;
  #catalog = new Catalog();
  /** The last turn whose opening push has been seen. */
  #openedTurn = 0;

  /** `sent` is our answer to the push before. `transition` is given if a single command lies between the two. */
  observe(state: CombatState, sent: Command | undefined): { fight: Fight; transition?: Transition } {
    const opens = state.Trigger === "OnTurnStarted";
    const { id, before, known } = this.#pickUp(state, opens);
    const fight = visibleFight(state, (wire) => knownCard(known, wire) ?? this.#catalog.card(wire));
    fight.id = id;
    fight.character = before?.character ?? characterOf(allCards(fight).map((card) => card.id));

    const { fight: expected, moves, unsure } = explain(before, fight, opens, sent);
    fight.unsure = unsure;
    this.#settleCards(fight, state, expected, known);
    fillBlindSpots(fight, expected, before?.turn === fight.turn ? before : undefined);
    const blockSeen = showBlock(fight, state);
    this.#last = fight;

    const [command, another] = moves;
    if (!before || !command || another) return { fight };
    return { fight, transition: { before, command, after: fight, blockSeen } };
  }

  /** The state that this push follows from, if any, and its cards. A turn that comes round again is a fight begun afresh. */
  #pickUp(state: CombatState, opens: boolean): { id: string; before?: Fight; known: ByRef } {
    const known = byRef(this.#last ? allCards(this.#last) : []);
    const last = this.#last && continues(this.#last, known, state) ? this.#last : undefined;
    const rewound = state.TurnNumber < (last?.turn ?? 0) || (opens && state.TurnNumber === this.#openedTurn);
    if (opens || !last || rewound) this.#openedTurn = opens ? state.TurnNumber : 0;
    if (last && !rewound) return { id: last.id, before: last, known };
    this.#catalog = new Catalog();
    return { id: last?.id ?? newFightId(state), known: new Map() };
  }

  /** Gives each card the best numbers there are: the catalog's, the forward model's or the last push's. */
  #settleCards(fight: Fight, state: CombatState, expected: Fight, known: ByRef): void {
    const played = byRef(allCards(expected));
    const listed = state.CardCatalog ? this.#catalog.read(state, state.CardCatalog, played) : played;
    const created = PILES.flatMap((pile) => expected[pile].filter((card) => card.ref < 0));
    Object.assign(
      fight,
      pilesOf(state, (wire) => knownCard(listed, wire) ?? knownCard(known, wire) ?? this.#newcomer(wire, created)),
    );
    fight.hand = fight.hand.map((card) => this.#catalog.inHand(card));
  }

  /** A card made this turn takes after the one that the forward model made, which knows its upgrade and its cost. */
  #newcomer(wire: WireCard, created: Card[]): Card {
    const model = takeOut(created, ({ id }) => id === wire.Card_Name) ?? takeOut(created, ({ free }) => free);
    if (model?.id !== wire.Card_Name) return alter(this.#catalog.card(wire), { free: model !== undefined });
    // If the model made it straight from the table, live numbers are better.
    return model.key === newCard(model.id, model.upgraded).key
      ? this.#catalog.card(wire, model.upgraded)
      : { ...model, ref: wire.Card_ID };
  }
}
