// A card in a replay log: its name if it is as the tables have it, and otherwise what differs.
import * as z from "zod";
import { alter, type Card, isKnown, newCard, withoutUpgrade } from "../game/index.ts";
import { withDesign } from "../links/board/design.ts";
import { nameOf } from "./search.ts";

const Int = z.int32();
const Cost = z.union([Int, z.literal("X")]);
const Flag = z.boolean();
const Type = z.enum(["attack", "skill", "power", "status", "curse"]);
const Target = z.enum(["enemy", "all", "random", "self", "ally", "none"]);
const Amounts = z.record(z.string(), Int);

/** Every field of a card that can differ from its row. */
const Traits = z
  .object({
    ...{ type: Type, target: Target, cost: Cost, turnCost: Int, stars: Cost, rebate: Int },
    ...{ damage: Int, hits: Cost, block: Int, cards: Int, energy: Int, n: Int, applies: Amounts, gains: Amounts },
    ...{ exhaust: Flag, ethereal: Flag, retain: Flag, innate: Flag, sly: Flag, osty: Flag, unplayable: Flag },
    ...{ free: Flag, turnRetain: Flag, turnSly: Flag, bound: Flag, barred: Flag, downgraded: Flag },
    replay: Int.min(0).max(20),
    enchantment: z.object({ id: z.string(), amount: Int, spent: Flag.optional() }),
  })
  .partial();

/** The first format's way to say the same. A pair is [base, upgraded]. */
const Scaled = z.record(z.string(), z.union([Int, z.tuple([Int, Int])]));
const Debuffs = { vulnerable: Int.optional(), weak: Int.optional() };
const FirstFormat = {
  ...Debuffs,
  guess: Traits.extend(Debuffs).optional(),
  rules: z.object({ type: Type, stars: Cost, gains: Scaled, applies: Scaled }).partial().optional(),
};

/** An id, with a + for an upgrade. */
const Name = z.string();

/** As the relay held it. `known` is false where it went by the card's numbers alone, although the id has a row. */
export const LoggedCard = z.union([Name, Traits.extend({ card: Name, known: Flag.optional(), ...FirstFormat })]);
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

const rowless = ({ id, upgraded }: Card): Card => alter(newCard("", upgraded), { id });

export function cardOf(recorded: LoggedCard | ShownCard): Card {
  if (isShown(recorded)) {
    const card = withDesign(newCard(recorded.id, recorded.upgraded), recorded.text);
    return alter(card, { cost: recorded.cost ?? card.cost });
  }
  const { card: name, known, guess, rules, ...own } = typeof recorded === "string" ? { card: recorded } : recorded;
  const { vulnerable, weak, ...traits } = { ...guess, ...own };
  const row = newCard(withoutUpgrade(name), name.endsWith("+"));
  let card = alter(known === false || (guess && !isKnown(row)) ? rowless(row) : row, traits);
  if (!isKnown(card) && guess?.damage && card.target !== "self") card = alter(card, { type: "attack" });
  const amounts = (field: "gains" | "applies"): Card[typeof field] =>
    rules?.[field]
      ? Object.fromEntries(Object.entries(rules[field]).map(([id, n]) => [id, [n].flat().at(-row.upgraded) ?? 0]))
      : card[field];
  const debuffs = { ...(weak && { WEAK: weak }), ...(vulnerable && { VULNERABLE: vulnerable }) };
  return alter(card, {
    type: rules?.type ?? card.type,
    stars: rules?.stars ?? card.stars,
    gains: amounts("gains"),
    applies: weak || vulnerable ? { ...amounts("applies"), ...debuffs } : amounts("applies"),
  });
}

const TRAITS = Traits.keyof().options;

export function loggedCard(card: Card): LoggedCard {
  const listed = newCard(card.id, card.upgraded);
  const known = isKnown(listed) && !isKnown(card) ? false : undefined;
  const row = known === false ? rowless(card) : listed;
  const changed = TRAITS.filter(
    (field) => row[field] !== card[field] && JSON.stringify(row[field]) !== JSON.stringify(card[field]),
  );
  if (changed.length === 0 && known === undefined) return nameOf(card);
  return { card: nameOf(card), known, ...Object.fromEntries(changed.map((field) => [field, card[field]])) };
}
