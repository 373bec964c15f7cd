// Where the rules look rows up. The tables use the rules, so the rules cannot import them: `../index.ts` files them here.
import { type Amounts, alter, buildCard, type Card, type CardRules, type Cast, isJunk } from "./card.ts";
import type { FightInPlay } from "./context.ts";
import { addHooks, type Hooks } from "./hooks.ts";
import type { Enemy, Fight } from "./state.ts";

export interface Power extends Hooks {
  /** `ifNegative` is for a power such as Strength. */
  debuff?: boolean | "ifNegative";
  /** Gone when its owner's turn ends, gone after the enemies', or one stack less after each. Otherwise it stays. */
  lasts?: "turn" | "round" | "stacks";
  /** Newly put on the player, it skips its first drop. */
  lingers?: boolean;
  /** While it lasts, each stack adds this much to another power. */
  lends?: readonly [id: string, each: number];
  /** A second one does not add to the first. */
  single?: boolean;
  /** For a power that displays another number than its amount: that number. */
  shows?: (fight: Fight, n: number, counter: number) => number;
}

export interface Relic extends Hooks {
  /** Its counter bears on fights, and lasts for the run or starts each fight at 0. */
  counts?: "run" | "fight";
  /** Its counter is 1 just while this holds. */
  follows?: (fight: Fight) => boolean;
}

/** Its damage and block are flat, so none is written as an attack or a card's block. */
export interface Potion extends Omit<CardRules, "type" | "cost"> {
  /** It cannot be drunk. It is used up at 0 HP, and gives this much. */
  revives?: (fight: Fight) => number;
}

export interface EnchantmentRules {
  /** What it changes on the card for good. */
  changes?: (card: Card, amount: number) => Partial<Card>;
  /** These two come before Strength. */
  extraDamage?: (amount: number, spent: boolean) => number;
  damageFactor?: number;
  extraPlays?: (spent: boolean) => number;
  after?: (cast: Cast, amount: number, spent: boolean) => void;
  whenDrawn?: CardRules["whenDrawn"];
  whenTurnStarts?: CardRules["whenTurnStarts"];
  whenTurnEnds?: CardRules["whenTurnEnds"];
  /** A reshuffle leaves the card on top. */
  topsShuffle?: boolean;
}

export type Amount = number | ((fight: Fight, enemy: Enemy) => number);

/** One of the moves that chance picks among. */
export interface Odds {
  move: string;
  weight?: number;
  /** It is barred if it was any of this many moves before. */
  rests?: number;
  /** It is barred if it was each of this many moves before. */
  mostRunning?: number;
  once?: boolean;
}

export type Next = string | readonly Odds[] | ((fight: Fight, enemy: Enemy) => string | readonly Odds[]);

/** Effects happen in the order of these fields. */
export interface Move {
  /** The types of its intents, where its other fields do not tell them. */
  shows?: readonly string[];
  before?: (fight: FightInPlay, enemy: Enemy) => void;
  damage?: Amount;
  hits?: Amount;
  /** Powers put on the player. */
  applies?: Readonly<Record<string, Amount>>;
  block?: Amount;
  heal?: Amount;
  gains?: Readonly<Record<string, Amount>>;
  adds?: readonly (readonly [card: string, count: Amount, pile: "hand" | "draw" | "discard"])[];
  after?: (fight: FightInPlay, enemy: Enemy) => void;
  next: Next;
}

export interface Monster extends Hooks {
  /** The least and the most. */
  hp: readonly [Amount, Amount];
  powers?: Readonly<Record<string, Amount>>;
  /** As it joins the fight, before anyone hears of it. */
  arrives?: (fight: FightInPlay, enemy: Enemy) => void;
  first: Next;
  moves: Readonly<Record<string, Move>>;
}

/** Every field is present, so that all rows have one shape, which keeps reading them quick. */
const BLANK: { [Field in keyof Required<CardRules>]: CardRules[Field] } = {
  ...{ type: "skill", cost: undefined, stars: undefined, target: undefined, exhaust: undefined, ethereal: undefined },
  ...{ retain: undefined, innate: undefined, sly: undefined, osty: undefined, n: undefined, cards: undefined },
  ...{ grows: undefined, designed: undefined, playable: undefined, discount: undefined, loseHp: undefined },
  ...{ before: undefined, block: undefined, extraBlock: undefined, blocks: undefined, damage: undefined },
  ...{ extraDamage: undefined, hits: undefined, applies: undefined, gains: undefined, energy: undefined },
  ...{ gainStars: undefined, forge: undefined, summon: undefined, channel: undefined, draw: undefined },
  ...{ discards: undefined, exhausts: undefined, creates: undefined, after: undefined, whenDrawn: undefined },
  ...{ whenExhausted: undefined, whenHeld: undefined, whenTurnStarts: undefined, whenTurnEnds: undefined },
  ...{ whenCardCreated: undefined, forbids: undefined, returnsAfter: undefined, boomerang: undefined },
};
const shaped = (rules: CardRules): CardRules =>
  Object.fromEntries(Object.entries({ ...BLANK, ...rules })) as unknown as CardRules;

type Filed<Row> = Row & { row: number };

const cardRows: CardRules[] = [shaped({ type: "skill", cost: 1 })];
const cardRowOf = new Map<string, number>();
const built: (Card | undefined)[] = [];
const powers = new Map<string, Filed<Power>>();
const powerRows: Power[] = [{}];
const relics = new Map<string, Filed<Relic>>();
const potions = new Map<string, Filed<Potion>>();
const monsters = new Map<string, Filed<Monster>>();
const enchantments = new Map<string, EnchantmentRules>();

export const POWERS: ReadonlyMap<string, Filed<Power>> = powers;
/** Those that act in a fight. */
export const FIGHT_RELICS: ReadonlyMap<string, Filed<Relic>> = relics;
export const POTIONS: ReadonlyMap<string, Filed<Potion>> = potions;
export const MONSTERS: ReadonlyMap<string, Filed<Monster>> = monsters;
export const ENCHANTMENTS: ReadonlyMap<string, EnchantmentRules> = enchantments;

type Table<Row> = Readonly<Record<string, Row>>;

export function fileRows(tables: {
  cards: Table<CardRules>;
  powers: Table<Power>;
  relics: Table<Relic>;
  potions: Table<Potion>;
  monsters: Table<Monster>;
  enchantments: Table<EnchantmentRules>;
}): void {
  const addCardRow = (rules: CardRules): number => cardRows.push(shaped(rules)) - 1;
  for (const [id, rules] of Object.entries(tables.cards)) cardRowOf.set(id, addCardRow(rules));
  for (const [id, { revives, ...rules }] of Object.entries(tables.potions))
    potions.set(id, { ...rules, revives, row: addCardRow({ ...rules, type: "skill" }) });
  // First, so that their row numbers are their places in `powerRows`.
  for (const [id, power] of Object.entries(tables.powers)) {
    const { debuff, lasts, lingers, lends, single, shows } = power;
    powers.set(id, { ...power, row: addHooks(power) });
    powerRows.push({ debuff, lasts, lingers, lends, single, shows });
  }
  for (const [id, relic] of Object.entries(tables.relics)) relics.set(id, { ...relic, row: addHooks(relic) });
  for (const [id, monster] of Object.entries(tables.monsters)) monsters.set(id, { ...monster, row: addHooks(monster) });
  for (const [id, rules] of Object.entries(tables.enchantments)) enchantments.set(id, rules);
}

export const rulesOf = ({ row }: { row: number }): CardRules => cardRows[row] as CardRules;
/** All but its hooks. */
export const traitsOf = ({ row }: { row: number }): Power => powerRows[row] as Power;
export const enchantmentOf = ({ enchantment }: Card): EnchantmentRules | undefined =>
  enchantment && enchantments.get(enchantment.id);

export function cardOfRow(id: string, row: number, upgraded: boolean): Card {
  if (row === 0) return buildCard(id, row, rulesOf({ row }), upgraded);
  const at = 2 * row + +upgraded;
  built[at] ??= buildCard(id, row, rulesOf({ row }), upgraded);
  return built[at];
}

/** An id that is in no table gives a skill that costs 1 and does nothing. */
export const newCard = (id: string, upgraded = false): Card => cardOfRow(id, cardRowOf.get(id) ?? 0, upgraded);

/** Stands for the card where there is none, as in a monster's attack. */
export const NO_CARD = newCard("");

/** Adds the differences between its row's two levels to the card's own numbers. */
function regrade(card: Card, upgraded: boolean): Card {
  const [from, to] = [cardOfRow(card.id, card.row, card.upgraded), cardOfRow(card.id, card.row, upgraded)];
  const moved = (field: "damage" | "block" | "cards" | "energy" | "n"): number => card[field] + to[field] - from[field];
  const keyword = (field: "exhaust" | "ethereal" | "retain" | "innate"): boolean =>
    (to[field] === from[field] ? card : to)[field];
  const amounts = (field: "applies" | "gains"): Amounts | undefined =>
    card[field] === from[field]
      ? to[field]
      : card[field] &&
        Object.fromEntries(
          Object.entries(card[field]).map(([id, n]) => [id, n + (to[field]?.[id] ?? 0) - (from[field]?.[id] ?? 0)]),
        );
  const { cost } = card;
  return alter(card, {
    upgraded,
    downgraded: !upgraded,
    cost: cost === "X" || to.cost === from.cost ? cost : cost === from.cost ? to.cost : Math.min(cost, Number(to.cost)),
    damage: moved("damage"),
    hits: (to.hits === from.hits ? card : to).hits,
    block: moved("block"),
    cards: moved("cards"),
    energy: moved("energy"),
    n: moved("n"),
    applies: amounts("applies"),
    gains: amounts("gains"),
    exhaust: keyword("exhaust"),
    ethereal: keyword("ethereal"),
    retain: keyword("retain"),
    innate: keyword("innate"),
  });
}

export const canUpgrade = (card: Card): boolean => !card.upgraded && card.row > 0 && !isJunk(card);
export const upgrade = (card: Card): Card => (canUpgrade(card) ? regrade(card, true) : card);
export const downgrade = (card: Card): Card =>
  card.upgraded && card.row > 0 && !isJunk(card) ? regrade(card, false) : card;

export function enchant(card: Card, id: string, amount: number): Card {
  return alter(card, { ...enchantments.get(id)?.changes?.(card, amount), enchantment: { id, amount } });
}
