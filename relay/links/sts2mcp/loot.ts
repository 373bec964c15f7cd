// Loot, and the card rewards in it. The mod goes on listing what has been turned down, so that is remembered here.
import { type Item, takeOut, title, without } from "../../game/index.ts";
import { itemOf } from "../between-fights.ts";
import { isBeltFull, refusesPotions } from "./belt.ts";
import type { Deck } from "./deck.ts";
import { type Order, order, unsent } from "./orders.ts";
import { deckCardOf, exitIf, type Screen, screen } from "./screen.ts";
import type { Block, State } from "./wire.ts";

type Reward = Block<"rewards">["items"][number];

export const rewardOf = ({ type, potion_id: id, gold_amount: amount }: Reward): Item => itemOf(type, { id, amount });

/** The same for rewards that look alike. */
const keyOf = ({ type, potion_id, gold_amount }: Reward): string =>
  [type, potion_id, gold_amount].filter((part) => part !== undefined).join(" ");

const claiming = ({ index }: Reward): Order => order({ action: "claim_reward", index });

/** The screens that a reward opens over the loot. */
const OVER_LOOT = ["rewards", "card_reward", "card_select", "bundle_select", "relic_select", "map", "overlay"];

export class Loot {
  readonly #deck: Deck;
  /** Every reward of this loot, taken or not. */
  #all: string[] = [];
  /** By what each showed, the rewards whose screen has been opened and closed. */
  readonly #looked = new Map<string, string>();
  #open: { reward: string; shows: string; isSkipped?: boolean } | undefined;
  /** The potions that were not worth a place on the belt, and the one that is being asked about. */
  #passed: string[] = [];
  #wanted: string | undefined;

  constructor(deck: Deck) {
    this.#deck = deck;
  }

  forget(): void {
    this.#begin([]);
    this.#open = undefined;
  }

  see({ state_type, rewards, card_reward, card_select }: State): void {
    if (!OVER_LOOT.includes(state_type)) this.forget();
    const cards = (card_reward ?? (card_select?.screen_type === "select" ? card_select : undefined))?.cards;
    if (cards) this.#open = { reward: card_reward ? "card" : "card_removal", shows: cards.map(({ id }) => id).join() };
    if (!rewards) return;
    const listed = rewards.items.map(keyOf);
    const isNew = without(listed, this.#all).length > 0;
    if (isNew) this.#begin(listed);
    if (this.#open && (!isNew || this.#open.isSkipped)) this.#looked.set(this.#open.shows, this.#open.reward);
    this.#open = this.#wanted = undefined;
  }

  screenOf({ items, can_proceed }: Block<"rewards">, state: State): Screen {
    const left = this.#undecided(items).filter(({ type }) => type !== "potion" || !refusesPotions(state));
    // These come last, since another reward may make the belt longer.
    const unfit = left.filter(({ type }) => type === "potion" && isBeltFull(state));
    const free = left.filter((reward) => !unfit.includes(reward));
    const potion = unfit.find((reward) => keyOf(reward) === this.#wanted) ?? (free.length === 0 && unfit[0]);
    if (potion) return this.#swapFor(potion, state);

    const asking = (reward: Reward): Order =>
      unsent(() => {
        this.#wanted = keyOf(reward);
      });
    // Of card rewards that look alike the first is always opened, so that those turned down are known to be the first.
    const first = (reward: Reward): Reward =>
      (reward.type === "card" && free.find(({ type }) => type === "card")) || reward;
    const options = [...free, ...unfit];
    return screen(
      { kind: "rewards", options: options.map(rewardOf) },
      options.map((reward) => ({
        name: title(reward.type),
        description: reward.description,
        order: free.includes(reward) ? claiming(first(reward)) : asking(reward),
      })),
      exitIf(can_proceed, "proceed", "proceed"),
    );
  }

  cardReward({ cards, can_skip, alternatives }: Block<"card_reward">): Screen {
    const others = alternatives.filter(({ option_id, enabled }) => enabled !== false && !/^skip$/i.test(option_id));
    const skipped = (): void => {
      if (this.#open) this.#open.isSkipped = true;
    };
    return screen(
      {
        kind: "card_reward",
        options: cards.map(deckCardOf),
        ...(others.length > 0 && { others: others.map(({ option_id }) => option_id.toUpperCase()) }),
      },
      [
        ...cards.map((card) => ({
          ...card,
          order: order(
            { action: "select_card_reward", card_index: card.index },
            { note: () => this.#deck.change("take", [deckCardOf(card)]) },
          ),
        })),
        ...others.map(({ option_id, title: name }) => ({
          name,
          order: order({ action: "select_card_reward_alternative", option_id }),
        })),
      ],
      exitIf(can_skip, "skip", "skip_card_reward", { note: skipped }),
    );
  }

  #begin(all: string[]): void {
    this.#all = all;
    this.#passed = [];
    this.#looked.clear();
  }

  /** The last of each kind, as many as have not been turned down. One fork says itself which have been skipped. */
  #undecided(items: readonly Reward[]): Reward[] {
    const undecided = without(this.#all, [...this.#looked.values(), ...this.#passed]);
    const isUndecided = (reward: Reward): boolean =>
      !reward.skipped && takeOut(undecided, (key) => key === keyOf(reward)) !== undefined;
    return items.toReversed().filter(isUndecided).reverse();
  }

  #swapFor(reward: Reward, { player }: State): Screen {
    const held = player?.potions ?? [];
    const key = keyOf(reward);
    const next: Order["next"] = (now) => {
      const still = now.rewards?.items.find((other) => keyOf(other) === key);
      return still && !isBeltFull(now) ? claiming(still) : undefined;
    };
    const pass = unsent(() => {
      this.#passed.push(key);
      this.#wanted = undefined;
    });
    const name = reward.potion_name || title(reward.potion_id ?? "potion");
    return screen(
      { kind: "potion_swap", options: held.map(({ id }) => id), offered: reward.potion_id },
      held.map(({ slot, description }) => ({
        description,
        order: order({ action: "discard_potion", slot }, { next }),
      })),
      { button: "skip", order: pass },
      { prompt: `The belt is full. Choose a potion to give up for ${name}.` },
    );
  }
}
