// Adding cards to the deck, and picking and changing those in it.
import { enchanted, placesFor, upgraded } from "./deck.ts";
import { drawCard, drawTransformed } from "./draws.ts";
import { modified, tellAll } from "./hooks.ts";
import type { DeckCard } from "./run.ts";
import { pickSome, type Rules, type RunState } from "./state.ts";
import { ask, type Change, type Step, type StepOf, type Steps } from "./steps.ts";

function transformed(state: RunState, old: DeckCard, change: Extract<Change, { to: "transform" }>): DeckCard {
  let card: DeckCard = { id: change.into ?? drawTransformed(state, old.id), upgraded: false };
  if (change.upgraded || (change.keeps && old.upgraded)) card = upgraded(card);
  return change.keeps && old.enchantment ? enchanted(card, old.enchantment.id, old.enchantment.amount) : card;
}

function altered(card: DeckCard, change: Change): DeckCard {
  return change.to === "enchant"
    ? { ...card, enchantment: change.enchantment }
    : { ...card, upgraded: change.to === "upgrade" };
}

/** Nothing changes until the last pick, so places in the deck hold throughout. */
function select({ run }: RunState, step: StepOf<"change">, places: readonly number[]): Steps {
  const { change, n, by, picked = [] } = step;
  const done = (all: readonly number[]): Steps => [{ do: "changeAt", change, places: all }];
  const left = places.filter((place) => !picked.includes(place));
  const max = Math.min(n - picked.length, left.length);
  if (max === 0) return done(picked);
  if (by === "choice" && max === left.length) return done([...picked, ...left]);
  return ask(
    {
      ...{ kind: "cards", purpose: change.to === "downgrade" ? "unknown" : change.to, canLeave: by === "upTo" },
      ...{ options: left.map((place) => ({ ...(run.deck[place] as DeckCard) })), min: by === "upTo" ? 0 : max, max },
      ...(change.to === "enchant" && { enchantment: change.enchantment }),
    },
    left.map((place) => [{ ...step, picked: [...picked, place] }]),
    done(picked),
  );
}

export const deckRules = {
  card: (state, { card, copy = false }) => {
    const added = modified(state, "newCard", card);
    state.run.deck.push({ ...added });
    return tellAll(state, "cardAdded", { card: added, copy });
  },
  randomCard: (state, { draw }) => [{ do: "card", card: drawCard(state, draw) }],
  change: (state, step) => {
    const { change, n, by, only } = step;
    const all = placesFor(state.run, change, only);
    if (by === "choice" || by === "upTo") return select(state, step, all);
    const places =
      by === "random"
        ? pickSome(state.dice.picks, all, n)
        : by === "all"
          ? all
          : by === "first"
            ? all.slice(0, n)
            : all.slice(-n);
    return [{ do: "changeAt", change, places }];
  },
  changeAt: (state, { change, places }) => {
    const { run } = state;
    const cards = places.map((place) => ({ ...(run.deck[place] as DeckCard) }));
    const add = (card: DeckCard): Step => ({ do: "card", card });
    if (change.to === "copy") return cards.map(add);
    if (change.to !== "remove" && change.to !== "transform") {
      run.deck = run.deck.map((card, place) => (places.includes(place) ? altered(card, change) : card));
      return [];
    }
    run.deck = run.deck.filter((_card, place) => !places.includes(place));
    if (change.to === "transform") return cards.map((card) => add(transformed(state, card, change)));
    const keeper = run.relics.find(({ id }) => id === change.keeper);
    if (keeper) keeper.cards = cards;
    return [];
  },
} satisfies Partial<Rules>;
