// What a table says of an event. It starts at the page INITIAL, and ends with an option that turns to no other.
import type { Run } from "../run.ts";
import { pickSome, type RunState } from "../state.ts";
import type { Step, Steps, Visit } from "../steps.ts";

export type Test = (run: Run) => boolean;

export interface Option {
  /** The last part of the game's key. */
  id: string;
  steps: Steps;
  needs?: Test;
}

export type Options = readonly Option[] | ((state: RunState, visit: Visit) => readonly Option[]);
/** Picks the options to show, from those whose needs are met. */
export type Show = (state: RunState, possible: readonly Option[], visit: Visit) => readonly Option[];
export type Page = Options | { options: Options; show: Show };

export interface EventRow {
  /** Those whose unknown rooms may hold it. */
  acts: readonly string[];
  when?: Test;
  /** For one that does not start at a page. */
  opens?: (state: RunState) => Steps;
  pages: Readonly<Record<string, Page>>;
}

/** With one page, or with several by name. */
export type Written = Omit<EventRow, "acts" | "pages"> & ({ page: Page } | Pick<EventRow, "pages">);

export const inActs = (
  acts: readonly string[],
  table: Record<string, Written | readonly Option[]>,
): [string, EventRow][] =>
  Object.entries(table).map(([id, written]) => {
    const row: Written = "length" in written ? { page: written } : written;
    return [id, { acts, when: row.when, opens: row.opens, pages: "page" in row ? { INITIAL: row.page } : row.pages }];
  });

export const option = (id: string, ...steps: Steps): Option => ({ id, steps });
export const optionIf = (needs: Test, id: string, ...steps: Steps): Option => ({ id, steps, needs });

/** That many at random, in their own order. */
export const someShown = (n: number, options: readonly Option[]): Page => ({
  options,
  show: ({ dice }, possible) => {
    const shown = pickSome(dice.events, possible, n);
    return possible.filter((one) => shown.includes(one));
  },
});

export const hasGold =
  (least: number): Test =>
  (run) =>
    run.gold >= least;
export const hasHp =
  (least: number): Test =>
  (run) =>
    run.hp >= least;
export const hasNoPet: Test = ({ relics, deck }) =>
  !relics.some(({ id }) => id === "BYRDPIP" || id === "PAELS_LEGION") && !deck.some(({ id }) => id === "BYRDONIS_EGG");

export const ANY_POTION: Step = { do: "potion", even: true };
export const fight = (encounter: string, ...win: Steps): Step => ({ do: "fight", encounter, win });
