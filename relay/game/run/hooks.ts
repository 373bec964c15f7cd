// The one way in which the run's rules reach relics and cards.
import { cardRows } from "./card-rows.ts";
import { gifts } from "./relics/gifts.ts";
import { lasting } from "./relics/lasting.ts";
import { pickups } from "./relics/pickups.ts";
import type { Happenings, Holder, Modifiers, Reactions, RunRow, Trait, Values } from "./row.ts";
import type { RunState } from "./state.ts";
import type { Steps } from "./steps.ts";

/** Those that act outside fights. */
export const RUN_RELICS: ReadonlyMap<string, RunRow> = new Map(Object.entries({ ...pickups, ...gifts, ...lasting }));
const RUN_CARDS: ReadonlyMap<string, RunRow> = new Map(Object.entries(cardRows));

/** The working relics in order, then the deck's cards, that have a row. */
export function holders({ run }: Pick<RunState, "run">): [Holder, RunRow][] {
  const found: [Holder, RunRow][] = [];
  for (const relic of run.relics) {
    const row = RUN_RELICS.get(relic.id);
    if (row && !relic.melted) found.push([relic, row]);
  }
  for (const card of run.deck) {
    const row = RUN_CARDS.get(card.id);
    if (row) found.push([card, row]);
  }
  return found;
}

export function tell<Name extends keyof Happenings>(
  state: RunState,
  [held, row]: [Holder, Reactions],
  name: Name,
  subject: Happenings[Name],
): Steps {
  const reaction: Reactions[Name] = row[name];
  return (typeof reaction === "function" ? reaction(state, held, subject) : reaction) || [];
}

/** Every row sees the run as it is before any of their steps. */
export const tellAll = <Name extends keyof Happenings>(state: RunState, name: Name, subject: Happenings[Name]): Steps =>
  holders(state).flatMap((holder) => tell(state, holder, name, subject));

export function modified<Name extends keyof Values>(state: RunState, name: Name, start: Values[Name]): Values[Name] {
  let value = start;
  for (const [held, row] of holders(state)) {
    const modifier: Modifiers[Name] = (row as Modifiers)[name];
    if (modifier) value = modifier(value, held, state);
  }
  return value;
}

export const hasTrait = (state: RunState, trait: Trait): boolean => holders(state).some(([, row]) => row[trait]);
