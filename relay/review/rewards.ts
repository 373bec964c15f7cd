// A floor's card rewards. The file has them in one list, with nothing between them.
import type { Floor } from "../links/saves/saved-run.ts";
import { inOrder, type PastDecision } from "./past-decision.ts";
import { deckAfter, type RebuiltFloor, takenOf } from "./rebuild.ts";

type Offers = Floor["cardOffers"];

const USUAL_SIZE = 3;
/** Orrery's five rewards come before a shop's stock. */
const ORRERY_CARDS = 15;

/** The cards of a shop's list that were rewards, and those that were left on sale. */
export function shopCards({ cardOffers, relicOffers }: Floor): { rewards: Offers; unsold: Offers } {
  const end = takenOf(relicOffers).includes("ORRERY") && cardOffers.length >= ORRERY_CARDS ? ORRERY_CARDS : 0;
  return { rewards: cardOffers.slice(0, end), unsold: cardOffers.slice(end).filter(({ taken }) => !taken) };
}

/** Into rewards of three, of which a relic may have made one larger. None, if it cannot have been whole rewards. */
export function splitRewards(offers: Offers): Offers[] {
  const count = Math.floor(offers.length / USUAL_SIZE);
  const extra = offers.length % USUAL_SIZE;
  const ways = Array.from({ length: count }, (_way, larger) => {
    const startOf = (at: number): number => at * USUAL_SIZE + (at > larger ? extra : 0);
    return Array.from({ length: count }, (_reward, at) => offers.slice(startOf(at), startOf(at + 1)));
  }).filter((way) => way.every((reward) => reward.filter(({ taken }) => taken).length <= 1));
  const hasPicksFirst = (way: Offers[]): boolean => way.every((reward) => !reward.slice(1).some(({ taken }) => taken));
  return ways.find(hasPicksFirst) ?? ways[0] ?? [];
}

/** The rest of the floor, such as the fight's damage and loot, counts as having come first. */
export function cardRewards({ floor, before, after }: RebuiltFloor): PastDecision[] {
  const rewards = splitRewards(floor.room === "shop" ? shopCards(floor).rewards : floor.cardOffers);
  const picks = rewards.map((reward) => reward.find(({ taken }) => taken)?.card);
  return rewards.map((reward, at) => {
    const [pick, later] = [picks[at], picks.slice(at)];
    // Some relics and modifiers add copies of a pick. The card that a thief gave back was the player's before.
    const cardsGained = floor.cardsGained.filter(({ id }) => !later.some((card) => card?.id === id));
    const returned = floor.cardsRemoved.filter(
      ({ id }) => floor.cardsGained.filter((card) => card.id === id).length > 1,
    );
    const earlier = picks.slice(0, at).flatMap((card) => card ?? []);
    const kept = [...earlier, ...returned].filter(({ id }) => later.some((card) => card?.id === id));
    const options = inOrder(reward.map(({ card }) => card));
    return {
      kind: "card_reward",
      run: { ...after, deck: deckAfter(before.deck, { ...floor, cardsGained: [...cardsGained, ...kept] }) },
      decision: { kind: "card_reward", options, canLeave: true },
      taken: [pick ? options.indexOf(pick) : "leave"],
    };
  });
}
