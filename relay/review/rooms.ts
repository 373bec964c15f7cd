// The decisions at an Ancient, an event or a rest site, and the cards that were then chosen from the deck.
import { type Decision, type DeckCard, type Run, without } from "../game/index.ts";
import { answer, decisionOf, deckCardKey, EVENTS, legalAnswers, type RunState, resumeRun } from "../game/run/index.ts";
import type { Floor } from "../links/saves/saved-run.ts";
import { type DecisionKind, inOrder, type PastDecision } from "./past-decision.ts";
import type { RebuiltFloor } from "./rebuild.ts";

/** An event's first page is opened on this many seeds, to see whether chance decides what it shows. */
const OPENINGS = 8;

/**
 * If `state` stands at a choice of cards to remove or upgrade. The order of several picks is lost, so each is judged
 * with the others already made.
 */
export function selections(state: RunState, floor: Floor): PastDecision[] {
  const screen = decisionOf(state);
  if (screen?.kind !== "cards" || (screen.purpose !== "remove" && screen.purpose !== "upgrade")) return [];
  const { purpose } = screen;
  // An upgrade names only an id.
  const keyOf = purpose === "remove" ? deckCardKey : ({ id }: DeckCard) => id;
  const named = purpose === "remove" ? floor.cardsRemoved : floor.cardsUpgraded.map((id) => ({ id, upgraded: false }));
  const picks = without(screen.options, without(screen.options, named, keyOf));
  if (picks.length !== named.length || picks.length !== screen.max) return [];
  return picks.map((pick, at) => {
    const others = picks.toSpliced(at, 1);
    const changed = purpose === "upgrade" ? others.map((card) => ({ ...card, upgraded: true })) : [];
    const left = without(screen.options, others, deckCardKey);
    const options = inOrder([...new Map(left.map((card) => [deckCardKey(card), card])).values()]);
    return {
      kind: purpose === "remove" ? "removal" : "upgrade",
      run: { ...state.run, deck: [...without(state.run.deck, others, deckCardKey), ...changed] },
      decision: { kind: "cards", purpose, options, min: 1, max: 1, canLeave: false },
      taken: options.flatMap((card, place) => (keyOf(card) === keyOf(pick) ? place : [])),
    };
  });
}

function withSelections(kind: DecisionKind, run: Run, decision: Decision, taken: number, floor: Floor): PastDecision[] {
  if (taken < 0) return [];
  const state = resumeRun(run, 0, decision);
  const next = legalAnswers(state).includes(taken) ? selections(answer(state, taken), floor) : [];
  return [{ kind, run, decision, taken: [taken] }, ...next];
}

export function atAncient({ floor, before }: RebuiltFloor): PastDecision[] {
  // The Ancient heals before the choice. A gift of max HP heals as much again.
  const healed = floor.healed - Math.max(0, floor.maxHp - before.maxHp);
  const run = { ...before, hp: Math.min(before.maxHp, before.hp + Math.max(0, healed)) };
  const options = floor.gifts.map(({ id }) => ({ id, relic: id }));
  const taken = floor.gifts.findIndex(({ taken }) => taken);
  return withSelections("gift", run, { kind: "event", event: floor.event, options, canLeave: false }, taken, floor);
}

/** The file has only the option taken, so the others are known only where the first page is always the same. */
export function atEvent({ floor, before }: RebuiltFloor): PastDecision[] {
  const { event = "", eventChoices } = floor;
  if (!EVENTS.has(event)) return [];
  const [page, ...others] = Array.from({ length: OPENINGS }, (_page, seed) => {
    const shown = decisionOf(resumeRun(before, seed, [{ do: "event", id: event }]));
    return shown?.kind === "event"
      ? { ...shown, options: shown.options.map(({ gold, ...option }) => option) }
      : undefined;
  });
  if (!page || others.some((other) => JSON.stringify(other) !== JSON.stringify(page))) return [];
  const taken = page.options.findIndex(({ id }) => id === eventChoices[0]?.option);
  return withSelections("event", before, page, taken, floor);
}

export function atRestSite({ floor, before }: RebuiltFloor): PastDecision[] {
  const choices = floor.restChoices;
  // A relic may heal on entering. That shows in the floor's HP, unless the player slept too.
  const run = choices.includes("HEAL") || floor.maxHp !== before.maxHp ? before : { ...before, hp: floor.hp };
  const usual = decisionOf(resumeRun(run, 0, [{ do: "restSite", used: [] }]));
  const options = [...new Set([...(usual?.kind === "rest" ? usual.options : []), ...choices])];
  const decisions = choices.flatMap((choice) =>
    withSelections("rest", run, { kind: "rest", options, canLeave: false }, options.indexOf(choice), floor),
  );
  // A player who could do several things did not have to choose between them.
  return choices.length > 1 ? decisions.filter(({ kind }) => kind !== "rest") : decisions;
}
