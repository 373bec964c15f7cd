// From a deck and a line-up of monsters to the player's first turn.

import type { DeckCard, Run } from "../run/run.ts";
import { alter, type Card, withRef } from "./card.ts";
import { type Context, type FightInPlay, inPlay } from "./context.ts";
import { newRelic } from "./held.ts";
import { ON, triggerAll } from "./hooks.ts";
import { type Arrival, spawn } from "./moves.ts";
import { enchant, FIGHT_RELICS, newCard, rulesOf } from "./rows.ts";
import { type Fight, newFight, type Room } from "./state.ts";
import { act, startTurn } from "./turn.ts";

export function fightCard({ id, upgraded, enchantment, growth, design }: DeckCard): Card {
  let card = newCard(id, upgraded);
  const { grows, designed } = rulesOf(card);
  if (design && designed) card = designed(card, design);
  if (growth && grows) card = alter(card, { [grows]: card[grows] + growth });
  return enchantment ? enchant(card, enchantment.id, enchantment.amount) : card;
}

/** What the player brings to a fight. */
export type Climber = Pick<
  Run,
  "character" | "ascension" | "hp" | "maxHp" | "gold" | "deck" | "relics" | "potions" | "potionSlots"
>;

/** Before any monster has come. Each card's ref is its place in the deck. One such state serves any number of fights. */
export function beforeFight(climber: Climber, room: Room): Fight {
  const { character, ascension, hp, maxHp, gold, potions, potionSlots } = climber;
  return newFight({
    ...{ character, ascension, room, gold, potions, potionSlots, turn: 0, energy: 0 },
    player: { hp, maxHp, block: 0, powers: [] },
    orbSlots: character === "DEFECT" ? 3 : 0,
    relics: climber.relics.flatMap(({ id, counter, melted }) =>
      melted ? [] : [newRelic(id, FIGHT_RELICS.get(id)?.counts === "fight" ? 0 : counter)],
    ),
    draw: climber.deck.map((card, ref) => withRef(fightCard(card), ref)),
  });
}

export type Lineup = readonly (Arrival & { id: string })[];

export interface Encounter {
  room: Room;
  /** Every monster that may appear, summons included. */
  monsters: readonly string[];
  lineup: (fight: FightInPlay) => Lineup;
  /** Once they have all come. */
  prepare?: (fight: FightInPlay) => void;
}

/** The monsters have come, and the first hand is still to be drawn. */
export function meet<Kind extends Context>(
  before: Fight,
  { lineup, prepare }: Pick<Encounter, "lineup" | "prepare">,
  context: Kind,
): FightInPlay<Kind> {
  const fight = inPlay(before, context);
  for (const arrival of lineup(fight)) spawn(fight, arrival.id, arrival);
  prepare?.(fight);
  triggerAll(fight, ON.fightStart, undefined);
  return fight;
}

/** Runs on to where the player must first act. */
export function startFight<Kind extends Context>(
  before: Fight,
  encounter: Pick<Encounter, "lineup" | "prepare">,
  context: Kind,
): FightInPlay<Kind> {
  const fight = meet(before, encounter, context);
  startTurn(fight);
  if (fight.turnOver) act(fight, { type: "endTurn" });
  return fight;
}
