// A card in a replay log: its name if it is as the tables have it, and otherwise what differs.
import * as z from "zod";
import { alter, type Card, newCard, withoutUpgrade, withUpgrade } from "../game/index.ts";

const Int = z.int32();
const Cost = z.union([Int, z.literal("X")]);
const Amounts = z.record(z.string(), z.union([Int, z.tuple([Int, Int]).readonly()]));
const Surplus = z.array(z.tuple([z.string(), Int]));
const Flag = z.boolean();

const Numbers = z.object({
  cost: Cost,
  target: z.enum(["enemy", "all", "random", "self", "ally", "none"]),
  ...{ damage: Int, block: Int, cards: Int, energy: Int, vulnerable: Int, weak: Int },
});
const Traits = Numbers.extend({
  ...{ exhaust: Flag, ethereal: Flag, retain: Flag, sly: Flag, free: Flag, bound: Flag, barred: Flag },
  replay: Int.min(0).max(20),
}).partial();
/** The rules that a link may overrule. */
const Rules = z
  .object({
    type: z.enum(["attack", "skill", "power", "status", "curse"]),
    stars: Cost,
    gains: Amounts,
    applies: Amounts,
  })
  .partial();
const Learned = z
  .object({ hits: Int.min(0).max(20), plainBlock: Flag, powers: z.object({ player: Surplus, enemy: Surplus }) })
  .partial();

/** An id, with a + for an upgrade. */
const Name = z.string();

/** As the relay held it. `guess` is for a card that is in no table. */
export const LoggedCard = z.union([
  Name,
  Traits.extend({ card: Name, guess: Numbers.optional(), rules: Rules.optional(), learned: Learned.optional() }),
]);
export type LoggedCard = z.infer<typeof LoggedCard>;

/** As the game displayed it, with the player's modifiers in its cost and text. */
export const ShownCard = z.object({
  id: z.string(),
  upgraded: Flag.default(false),
  cost: Cost.optional(),
  starCost: Cost.nullish(),
  text: z.string().optional(),
});
export type ShownCard = z.infer<typeof ShownCard>;

export const isShown = (card: LoggedCard | ShownCard): card is ShownCard => typeof card === "object" && "id" in card;

export function cardOf(recorded: LoggedCard | ShownCard): Card {
  if (isShown(recorded)) {
    const card = newCard(recorded.id, recorded.upgraded);
    return alter(card, { cost: recorded.cost ?? card.cost });
  }
  const { card: name, guess, rules, learned, ...traits } = typeof recorded === "string" ? { card: recorded } : recorded;
  const card = newCard(withoutUpgrade(name), name.endsWith("+"), guess);
  return alter(card, { ...traits, rules: { ...(learned ? overrule(card.rules, learned) : card.rules), ...rules } });
}

function changed<Whole extends object>(fields: readonly (keyof Whole)[], from: Whole, to: Whole): Partial<Whole> {
  const differs = (field: keyof Whole): boolean =>
    from[field] !== to[field] && JSON.stringify(from[field] ?? {}) !== JSON.stringify(to[field] ?? {});
  return Object.fromEntries(fields.filter(differs).map((field) => [field, to[field]])) as Partial<Whole>;
}

const [TRAITS, RULES] = [Traits.keyof().options, Rules.keyof().options];
const unlessEmpty = <T extends object>(value: T): T | undefined => (Object.keys(value).length > 0 ? value : undefined);

export const nameOf = ({ id, upgraded }: Card): string => withUpgrade(id, upgraded);

export function loggedCard(card: Card): LoggedCard {
  const { id, upgraded, cost, target, damage, block, cards, energy, vulnerable, weak } = card;
  const name = nameOf(card);
  const guess = card.guessed ? { cost, target, damage, block, cards, energy, vulnerable, weak } : undefined;
  const row = newCard(id, upgraded, guess);
  const traits = unlessEmpty(changed(TRAITS, row, card));
  const rules = unlessEmpty(changed(RULES, row.rules, card.rules));
  const learned = findingsOf(card.rules);
  return (guess ?? traits ?? rules ?? learned) ? { card: name, ...traits, guess, rules, learned } : name;
}
