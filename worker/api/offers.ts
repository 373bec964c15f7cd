import * as z from "zod";

/** The relay cuts what is longer, so a modded game cannot make a turn that the Worker refuses. */
export const OFFER_LIMITS = { options: 30, id: 80, name: 80, reason: 200 } as const;

const GameId = z.string().max(OFFER_LIMITS.id);

export const Offer = z.object({
  /** The game's id of the gift or ware. */
  id: GameId,
  name: z.string().max(OFFER_LIMITS.name),
  /** relic, card, potion, removal or other. A string, because newer relays will know more. */
  kind: z.string().max(20),
  /** In gold. */
  price: z.int32().nonnegative().optional(),
  /** Why the planner ranks it where it does, in English. */
  reason: z.string().max(OFFER_LIMITS.reason).optional(),
});
export type Offer = z.infer<typeof Offer>;

/** What the character has on offer at this moment: an Ancient's gifts, or the Merchant's stock. */
export const Offers = z.object({
  /** The best first, if they are ranked. */
  options: z.array(Offer).max(OFFER_LIMITS.options),
  ranked: z.boolean(),
  /** The planner finds little between its first choice and its second. */
  close: z.boolean().optional(),
  /** In a shop, the ids of what the planner would buy. Empty means keep the gold. */
  advised: z.array(GameId).max(OFFER_LIMITS.options).optional(),
});
export type Offers = z.infer<typeof Offers>;
