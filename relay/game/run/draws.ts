// Random cards, relics and potions, at their odds.
import { cardIds, poolOf, rarityOf } from "../cards/pools.ts";
import { type Dice, roll } from "../chance.ts";
import { CHARACTERS } from "../characters.ts";
import { newCard } from "../fight/rows.ts";
import { potionIds, randomPotion } from "../potion-pools.ts";
import { RELICS } from "../relics/pools.ts";
import { upgraded } from "./deck.ts";
import { EARLY_ONLY, LAST_EARLY_FLOOR, LAST_RELIC, NOT_IN_SHOPS } from "./relics/limits.ts";
import type { DeckCard } from "./run.ts";
import { LEAST_RARE_OFFSET, percent, pick, type RunState } from "./state.ts";
import { type CardDraw, type StepOf, TIERS, type Tier } from "./steps.ts";

const SCARCITY = 7;
const MOST_RARE_OFFSET = 40;
/** In percent: Rare, Rare once cards are scarce, and Uncommon. */
const CARD_ODDS = { monster: [3, 1.49, 37], elite: [10, 5, 40], shop: [9, 4.5, 37] } as const;
const UPGRADE_ODDS_AN_ACT = 25;

/** The curses that chance deals. */
export const CURSES = [
  "CLUMSY",
  "DEBT",
  "DECAY",
  "DOUBT",
  "GUILTY",
  "INJURY",
  "NORMALITY",
  "REGRET",
  "SHAME",
  "WRITHE",
];

const cardPools = new Map<string, readonly string[]>();

function cardsOf(pool: string, tier: Tier): readonly string[] {
  const key = pool + tier;
  const ids = cardPools.get(key) ?? cardIds(pool, tier);
  cardPools.set(key, ids);
  return ids;
}

function rollTier(state: RunState, dice: Dice, odds: CardDraw["odds"]): Tier {
  const scarce = state.run.ascension >= SCARCITY;
  let tier: Tier = "rare";
  if (odds !== "boss") {
    const [usual, scarcely, uncommon] = CARD_ODDS[odds ?? "monster"];
    const rare = (scarce ? scarcely : usual) + (odds ? state.rareOffset : 0);
    const rolled = percent(dice);
    if (rolled >= rare) tier = rolled < rare + uncommon ? "uncommon" : "common";
  }
  if (odds && odds !== "shop")
    state.rareOffset =
      tier === "rare" ? LEAST_RARE_OFFSET : Math.min(MOST_RARE_OFFSET, state.rareOffset + (scarce ? 0.5 : 1));
  return tier;
}

function fitsDraw(id: string, { type, cost }: CardDraw): boolean {
  if (!type && cost === undefined) return true;
  const card = newCard(id);
  return (type ?? card.type) === card.type && (cost === undefined || (cost === card.cost && !card.unplayable));
}

/** Not one of `taken`. */
export function drawCard(state: RunState, draw: CardDraw, taken: readonly string[] = []): DeckCard {
  if (draw.id) return { id: draw.id, upgraded: false };
  const { character, act, ascension } = state.run;
  const dice = state.dice[draw.odds === "shop" ? "shops" : "cards"];
  const pools = draw.pools ?? [character in CHARACTERS ? character : "COLORLESS"];
  const first = TIERS.indexOf(draw.rarity ?? rollTier(state, dice, draw.odds));
  for (const tier of [...TIERS.slice(first), ...TIERS.slice(0, first)]) {
    const ids = pools.flatMap((pool) => cardsOf(pool, tier)).filter((id) => !taken.includes(id) && fitsDraw(id, draw));
    if (ids.length === 0) continue;
    const card = { id: pick(dice, ids), upgraded: false };
    const chance = tier === "rare" ? 0 : (UPGRADE_ODDS_AN_ACT * (act - 1)) / (ascension >= SCARCITY ? 2 : 1);
    return draw.upgraded === "always" || (draw.upgraded && percent(dice) < chance) ? upgraded(card) : card;
  }
  throw new Error(`No card fits ${JSON.stringify(draw)}.`);
}

/** All different. */
export function drawCards(state: RunState, draws: readonly CardDraw[]): DeckCard[] {
  const cards: DeckCard[] = [];
  for (const draw of draws)
    cards.push(
      drawCard(
        state,
        draw,
        cards.map(({ id }) => id),
      ),
    );
  return cards;
}

export function drawTransformed(state: RunState, from: string): string {
  const pool = poolOf(from) ?? "";
  const own = pool in CHARACTERS && rarityOf(from) !== "ancient" ? pool : "COLORLESS";
  const ids = pool === "CURSE" ? CURSES : TIERS.flatMap((tier) => cardsOf(own, tier));
  return pick(
    state.dice.picks,
    ids.filter((id) => id !== from),
  );
}

const RELICS_BY_RARITY = new Map(
  [...TIERS, "shop"].map((rarity) => [rarity, [...RELICS].filter(([, relic]) => relic.rarity === rarity)]),
);

/** It will never be drawn again. */
export function drawRelic(
  state: RunState,
  { rarity, from }: { rarity?: Tier | "shop"; from?: "chest" | "shop" } = {},
): string {
  const { run, dice } = state;
  const rolled = roll(dice.relics, 100);
  const first = rarity ?? (rolled < 50 ? "common" : rolled < 83 ? "uncommon" : "rare");
  for (const tier of first === "shop" ? [first, ...TIERS] : TIERS.slice(TIERS.indexOf(first))) {
    const left = (RELICS_BY_RARITY.get(tier) ?? []).filter(
      ([id, { pool }]) =>
        (pool === "SHARED" || (pool === run.character && from !== "chest")) &&
        !(from === "shop" && NOT_IN_SHOPS.has(id)) &&
        !(run.floor > LAST_EARLY_FLOOR && EARLY_ONLY.has(id)) &&
        !state.relicsSeen.includes(id),
    );
    if (left.length === 0) continue;
    const [id] = pick(dice.relics, left);
    state.relicsSeen = [...state.relicsSeen, id];
    return id;
  }
  return LAST_RELIC;
}

/** Not one of `taken`. */
export function drawPotion(
  state: RunState,
  { rarity, even }: Omit<StepOf<"potion">, "do"> = {},
  taken: readonly string[] = [],
): string {
  const { run, dice } = state;
  const tiers = rarity ? [rarity] : even && TIERS;
  for (;;) {
    const id = tiers
      ? pick(
          dice.potions,
          tiers.flatMap((tier) => potionIds(run.character, tier)),
        )
      : randomPotion(run.character, (sides) => roll(dice.potions, sides));
    if (!taken.includes(id)) return id;
  }
}

export const potionTier = (character: string, id: string): Tier | undefined =>
  TIERS.find((tier) => potionIds(character, tier).includes(id));
