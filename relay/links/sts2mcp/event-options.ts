// Tells which options of our tables an event is showing. One fork gives their keys, and other builds only their texts.

import { type EventOption, type Item, idOf, RELICS, type Run, title, withUpgrade } from "../../game/index.ts";
import { EVENTS, optionsOf, resumeRun, type Step, type Steps } from "../../game/run/index.ts";
import { namedIn } from "../between-fights.ts";
import { deckCardOf } from "./screen.ts";
import type { Block, Player } from "./wire.ts";

type Shown = Block<"event">["options"][number];
type Option = ReturnType<typeof optionsOf>[number];

export interface Page {
  name: string;
  options: readonly Option[];
  /** It shows only some of them, so a position says nothing. */
  isDrawn: boolean;
}

export interface Reading {
  /** Those that it may be. */
  pages: Page[];
  /** For each option that is shown, locked ones included. */
  ids: (string | undefined)[];
}

/** Options whose English title does not spell their id, and which a position does not tell either. */
const OTHER_WORDS: Readonly<Record<string, RegExp>> = {
  ...{ NECROBINDER: /^PINK$/, IRONCLAD: /^RED$/, REGENT: /^ORANGE$/, SILENT: /^GREEN$/, DEFECT: /^BLUE$/ },
  ...{ ATTACK: /^WEAPON$/, SKILL: /^PROTECTOR$/, POWER: /^GADGET$/, SEA_GLASS: /^[A-Z]+_GLASS$/ },
  HOLD_ON_LOOP: /^HOLD_ON$/,
};

export function pagesOf(event: string, run: Run): Page[] {
  const state = resumeRun({ ...run, at: undefined }, 0);
  return Object.entries(EVENTS.get(event)?.pages ?? {}).map(([name, page]) => ({
    name,
    options: optionsOf(state, page),
    isDrawn: "show" in page,
  }));
}

const wordsIn = (text: string): string[] => text.match(/[A-Z]+|\d+/g) ?? [];

/** Whether the text has each word of the id, as "Grab the Sword" has for GRAB_SWORD. */
function spells(text: string, id: string): boolean {
  const [spelled, words] = [idOf(text), wordsIn(id).filter((word) => !/^\d/.test(word))];
  const has = (word: string): boolean => wordsIn(spelled).some((other) => other.startsWith(word));
  return words.every(has) || (Object.hasOwn(OTHER_WORDS, id) && OTHER_WORDS[id]?.test(spelled) === true);
}

function spelledBy({ title: text = "", relic_name = "" }: Shown, options: readonly Option[]): Option | undefined {
  const [only, other] = options.filter(({ id }) => spells(text, id) || spells(relic_name, id));
  return other ? undefined : only;
}

/** What the shown options are on that page: by their titles if each spells an id, or else by position if the count fits. */
function matched(shown: readonly Shown[], { options, isDrawn }: Page, run: Run): (Option | undefined)[] {
  const spelled = shown.map((option) => (option.is_locked ? undefined : spelledBy(option, options)));
  const open = shown.filter(({ is_locked }) => !is_locked);
  if (isDrawn || new Set(spelled.filter(Boolean)).size === open.length) return spelled;
  if (options.length === shown.length) return [...options];
  const possible = options.filter(({ needs }) => needs?.(run) ?? true);
  return possible.length === open.length ? shown.map((option) => possible[open.indexOf(option)]) : spelled;
}

/** The numbers and the cards of the option's steps that its description has too. */
function cluesIn({ description = "" }: Shown, { steps }: Option): number {
  const numbers = description.match(/\d+/g)?.map(Number) ?? [];
  const isNamed = (step: Step): boolean =>
    step.do === "card"
      ? spells(description, step.card.id)
      : (step.do === "hp" || step.do === "maxHp" || step.do === "gold") && numbers.includes(Math.abs(step.n));
  return steps.filter(isNamed).length;
}

function keyed(shown: readonly Shown[], pages: readonly Page[]): Reading {
  const all = pages.flatMap(({ options }) => options);
  // A key is EVENT.pages.PAGE.options.NAME. That of a doll, or of Sea Glass, is no id.
  const ids = shown.map((option) => {
    const id = option.option_key?.split(".").at(-1) || undefined;
    return all.some((known) => known.id === id) ? id : (spelledBy(option, pages.at(-1)?.options ?? [])?.id ?? id);
  });
  const name = shown.map(({ option_key = "" }) => /\.pages\.([^.]+)\./.exec(option_key)?.[1]).find(Boolean);
  return { ids, pages: pages.filter((page) => page.name === name) };
}

/**
 * The texts outrank the pages that are `expected`. Where several pages fit alike, an option has an id only if it does
 * the same on all of them.
 */
export function readPage(
  shown: readonly Shown[],
  pages: readonly Page[],
  expected: readonly string[],
  run: Run,
): Reading {
  if (shown.some(({ option_key }) => option_key)) return keyed(shown, pages);
  const fits = pages.flatMap((page) => {
    const options = matched(shown, page, run);
    const clues = shown.map((one, at) => {
      const option = options[at];
      return option ? +(spelledBy(one, [option]) === option) + cluesIn(one, option) : 0;
    });
    const fit = clues.reduce((sum, n) => sum + n, expected.includes(page.name) ? 0.5 : 0);
    return page.isDrawn || options.some(Boolean) ? [{ page, options, fit }] : [];
  });
  const best = fits.filter(({ fit }) => fits.every((other) => other.fit <= fit));
  const ids = shown.map((_one, at) => {
    const meanings = new Set(best.map(({ options }) => JSON.stringify(options[at])));
    return meanings.size === 1 ? best[0]?.options[at]?.id : undefined;
  });
  return { ids, pages: best.map(({ page }) => page) };
}

export const pagesAfter = (steps: Steps): string[] =>
  steps.flatMap((step) => (step.do === "page" ? [step.page] : step.do === "someOf" ? pagesAfter(step.among) : []));

/** The player's things of the kind that the step takes, by name. */
function takenBy(step: Step, run: Run, { relics, potions, deck = [] }: Player): [string | undefined, Item][] {
  if (step.do === "loseRelic") return relics.map(({ id, name }) => [name, { kind: "relic", id }]);
  if (step.do === "losePotion") return potions.map(({ id, name }) => [name, { kind: "potion", id }]);
  if (step.do !== "change" || step.only?.place === undefined) return [];
  return [
    ...deck.map((card): [string | undefined, Item] => [card.name, { kind: "card", card: deckCardOf(card) }]),
    ...run.deck.map((card): [string, Item] => [withUpgrade(title(card.id), card.upgraded), { kind: "card", card }]),
  ];
}

/** With the relic that it gives, and whatever of the player's it names and takes. */
export function optionOf(
  shown: Shown,
  id: string | undefined,
  pages: readonly Page[],
  run: Run,
  player: Player,
): EventOption {
  const text = `${shown.title} ${shown.description}`;
  const { steps = [] } = pages.flatMap(({ options }) => options).find((option) => option.id === id) ?? {};
  const takes = namedIn(
    text,
    steps.flatMap((step) => takenBy(step, run, player)),
  );
  return { id, relic: id && RELICS.has(id) ? id : undefined, takes };
}
