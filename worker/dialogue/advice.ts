// What a character may say of the things on offer. Script and model both go by this, so neither can falsify the ranking.
import type { Offer } from "../api/offers.ts";
import { tierOf } from "./affection.ts";
import type { Talk } from "./talk.ts";

export type Advice =
  { kind: "unknown" | "unranked" | "withheld" | "nothing" } | { kind: "best"; best: Offer[]; second?: Offer };

/** By name, so that their order tells nothing. */
export const offersOf = ({ meeting }: Talk): Offer[] =>
  (meeting.offers?.options ?? []).toSorted((a, b) => (a.name < b.name ? -1 : Number(a.name > b.name)));

export function adviceOf({ meeting: { offers }, bond }: Talk): Advice {
  if (!offers?.options.length) return { kind: "unknown" };
  if (tierOf(bond.affection) === "hostile") return { kind: "withheld" };
  const { options, ranked, close, advised } = offers;
  if (!ranked) return { kind: "unranked" };
  if (advised?.length === 0) return { kind: "nothing" };
  if (!advised) return { kind: "best", best: options.slice(0, 1), second: close ? options[1] : undefined };
  const best = advised.flatMap((id) => options.find((offer) => offer.id === id) ?? []);
  return best.length > 0 ? { kind: "best", best } : { kind: "unranked" };
}

export const namesOf = (offers: Offer[]): string =>
  offers.map(({ name }, at) => (at === 0 ? "" : at === offers.length - 1 ? " and " : ", ") + name).join("");

const WITHOUT_RANKING = {
  withheld: "Refuse to advise. Do not praise, warn against or hint at any one of them.",
  unranked: "You cannot judge which is best today. If asked, say so, and do not guess.",
  nothing: "If asked, admit that nothing here is worth its price to them today: they should keep their gold.",
};

/** For a model. A hostile one is never given the ranking. */
export function adviceText(talk: Talk): string | undefined {
  const advice = adviceOf(talk);
  if (advice.kind === "unknown") return undefined;
  if (advice.kind !== "best") return WITHOUT_RANKING[advice.kind];
  const { best, second } = advice;
  const { options = [], advised } = talk.meeting.offers ?? {};
  return [
    `If asked which to take, name ${namesOf(best)}, and never advise another.`,
    ...best.flatMap(({ name, reason }) => (reason ? `Why ${name}, to be put in your own words: ${reason}` : [])),
    ...(advised ? [] : [`From best to worst: ${options.map(({ name }) => name).join(", ")}.`]),
    ...(second ? [`${second.name} is nearly as good.`] : []),
  ].join(" ");
}
