// Cards that act from the deck, between fights.
import { roomAt } from "./map.ts";
import { type Holder, isEvery, type RunRows } from "./row.ts";
import type { RunState } from "./state.ts";
import { card, gold, relic, type Steps } from "./steps.ts";

function leaveDeck({ run }: RunState, held: Holder, ...then: Steps): Steps {
  run.deck = run.deck.filter((other) => other !== held);
  return then;
}

export const cardRows: RunRows = {
  BYRDONIS_EGG: { restOption: { id: "HATCH" }, used: [relic("BYRDPIP")] },
  DOWSING: {
    entered: (state, held, { place }) =>
      place.type === "unknown" && isEvery(5, held) && leaveDeck(state, held, card("ABUNDANCE")),
  },
  GUILTY: { fightWon: (state, held) => isEvery(5, held) && leaveDeck(state, held) },
  LANTERN_KEY: {
    surprises: (others, _held, { run }) => (run.act === 3 ? [] : others),
    forcedEvent: (other, _held, { run }) => (run.act === 3 ? "WAR_HISTORIAN_REPY" : other),
  },
  SPOILS_MAP: {
    hourglass: (is, _held, { run }) => is || run.act === 2,
    chest: (steps, held, state) =>
      state.run.act === 2 && roomAt(state.run)?.type === "treasure"
        ? leaveDeck(state, held, gold(600), ...steps)
        : steps,
  },
};
