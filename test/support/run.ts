// Stages runs, and plays them at random.
import { beforeFight, type Dice, type Fight, isOver, roll } from "../../relay/game/index.ts";
import {
  type Answer,
  answer,
  beginFight,
  type DeckCard,
  decisionOf,
  encounterOf,
  finishFight,
  legalAnswers,
  type RoomType,
  type Run,
  type RunState,
  resumeRun,
  type Steps,
  usablePotions,
  usePotion,
} from "../../relay/game/run/index.ts";
import { chooseCards } from "../../relay/planner/choose.ts";
import { rollOut } from "./rollout.ts";

/** Ids apart by spaces, with a + for an upgrade. */
export const deckOf = (ids: string): DeckCard[] =>
  ids.split(/\s+/).map((id) => ({ id: id.replace("+", ""), upgraded: id.endsWith("+") }));
export const relicsOf = (...ids: string[]) => ids.map((id) => ({ id }));
export const idsOf = (things: readonly { id?: string }[]) => things.map(({ id }) => id);

export const DECK = `STRIKE_IRONCLAD STRIKE_IRONCLAD STRIKE_IRONCLAD DEFEND_IRONCLAD DEFEND_IRONCLAD DEFEND_IRONCLAD BASH
  INFLAME IMPERVIOUS WHIRLWIND ANGER+ HAVOC+ CINDER+`;

export const runWith = (parts: Partial<Run> = {}): Run => ({
  ...{ character: "IRONCLAD", ascension: 0, act: 1, floor: 1, hp: 50, maxHp: 100, gold: 500, deck: deckOf(DECK) },
  ...{ relics: [], potions: [], potionSlots: 3, bosses: [], ...parts },
});

export const after = (parts: Partial<Run>, steps: Steps, seed = 1) => resumeRun(runWith(parts), seed, steps);

/** At the foot of a map with one path through these rooms. */
export function before(rooms: readonly RoomType[], parts: Partial<Run> = {}, seed = 1, first: Steps = []): RunState {
  const map = (["ancient", ...rooms, "boss"] as const).map((type, row) => ({ column: 0, row, type, next: [0] }));
  return after({ map, at: { column: 0, row: 0 }, ...parts }, first, seed);
}

export const inRoom = (room: RoomType, parts: Partial<Run> = {}, seed = 1) => answer(before([room], parts, seed), 0);

/** The decision, which must be of this kind. */
export function screen<Kind extends string>(state: RunState, kind: Kind) {
  const decision = decisionOf(state);
  if (decision?.kind !== kind) throw new Error(`Expected ${kind}, but the run is at ${JSON.stringify(state.steps[0])}`);
  return decision as typeof decision & { kind: Kind };
}

/** Picks the option that fits, or has this id or kind. */
export function choose(state: RunState, wanted: string): RunState {
  const options: unknown[] = decisionOf(state)?.options ?? [];
  return answer(
    state,
    options.findIndex(
      (option) => option === wanted || ["id", "kind"].some((field) => Object(option)[field] === wanted),
    ),
  );
}

/** Ends the fight as won, with nothing changed but what `change` does. */
export function win(state: RunState, change?: (fight: Fight) => void): RunState {
  const fight = beforeFight(state.run, encounterOf(state)?.room ?? "monster");
  fight.phase = "won";
  change?.(fight);
  return finishFight(state, fight);
}

/** Takes first options and wins fights, up to the map or the end. It leaves shops. */
export function finishRoom(state: RunState): RunState {
  while (!state.outcome && decisionOf(state)?.kind !== "map")
    if (encounterOf(state)) win(state);
    else answer(state, decisionOf(state)?.kind === "shop" ? "leave" : 0);
  return state;
}

/**
 * One decision or one fight. A player who is `immortal` wins every fight, and takes no option that kills. `quick` skips
 * the fight's turns.
 */
export function playOn(state: RunState, dice: Dice, immortal: boolean, quick = false): void {
  const decision = decisionOf(state);
  if (!decision) {
    const fight = beginFight(state, chooseCards);
    if (!quick) rollOut(fight);
    if (immortal) fight.player.hp = Math.max(fight.player.hp, Math.ceil(fight.player.maxHp / 2));
    if (immortal || !isOver(fight)) fight.phase = immortal ? "won" : "lost";
    finishFight(state, fight);
    return;
  }
  const [potion] = usablePotions(state);
  if (potion && roll(dice, 10) === 0) return void usePotion(state, potion);
  const kills = (given: Answer) => decision.kind === "event" && given !== "leave" && decision.options[given]?.kills;
  const all = legalAnswers(state);
  // Leaving most loot would keep the decks and belts bare.
  const wanted = all.filter((given) => !(immortal && kills(given)) && (given !== "leave" || roll(dice, 4) === 0));
  const answers = wanted.length > 0 ? wanted : all;
  answer(state, answers[roll(dice, answers.length)] as Answer);
}
