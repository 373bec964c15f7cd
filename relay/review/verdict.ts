// Sets what the player took beside what the planner makes of the screen.
import { type Answer, type Decision, type DeckCard, restOptionName, title, withUpgrade } from "../game/index.ts";
import type { Floor } from "../links/saves/saved-run.ts";
import type { Judgement } from "../planner/review.ts";
import type { PastDecision } from "./past-decision.ts";
import type { ReviewedDecision, ReviewedOption } from "./reviewed.ts";

type Label = Pick<ReviewedOption, "id" | "name">;

const ROOMS: Partial<Record<Floor["room"], string>> = { rest: "Rest site", shop: "Merchant" };

const labelled = (id: string): Label => ({ id, name: title(id) });
const cardLabel = ({ id, upgraded, enchantment }: DeckCard): Label => ({
  id,
  name: `${withUpgrade(title(id), upgraded)}${enchantment ? ` (${title(enchantment.id)})` : ""}`,
});

function labelsOf(decision: Decision): Label[] {
  switch (decision.kind) {
    case "card_reward":
    case "cards":
      return decision.options.map(cardLabel);
    case "event":
      return decision.options.map(({ id = "" }) => labelled(id));
    case "rest":
      return decision.options.map((id) => ({ id, name: restOptionName(id) }));
    case "shop":
      return decision.options.map((ware) =>
        ware.kind === "card" ? cardLabel(ware.card) : labelled(("id" in ware && ware.id) || ware.kind.toUpperCase()),
      );
    default:
      return [];
  }
}

/** For an encounter too: BYRDONIS_ELITE gives Byrdonis. */
export const placeName = (id: string): string => title(id.replace(/_(WEAK|NORMAL|ELITE|BOSS|EVENT_ENCOUNTER)$/, ""));

export function verdictOn(past: PastDecision & { floor: Floor }, { ranking, whyNot }: Judgement): ReviewedDecision {
  const { kind, floor, run, decision } = past;
  const labels = labelsOf(decision);
  const labelOf = (given: Answer): Label => (given !== "leave" && labels[given]) || { id: "skip", name: "Skip" };
  const isShop = kind === "shop";
  const options = ranking.filter(({ answer }) => !isShop || answer !== "leave");
  // Of copies that the file does not tell apart, the player is credited with the best.
  const taken = options.filter(({ answer }) => past.taken.includes(answer)).slice(0, isShop ? undefined : 1);
  const advised = whyNot ? [] : options.filter(({ worth = 0 }, rank) => (isShop ? worth > 0 : rank === 0));
  const names = (some: typeof options): string => `${some.map(({ answer }) => labelOf(answer).name)}`;
  const ids = (some: typeof options): string | string[] => {
    const all = some.map(({ answer }) => labelOf(answer).id);
    return isShop ? all : (all[0] ?? "");
  };
  const isSame = !whyNot && names(taken) === names(advised);
  const isUnknown = Boolean(whyNot) || taken.some(({ worth }) => worth === undefined);
  const isClose = !isShop && taken[0]?.isClose;
  const reasons = advised.map(({ answer, reason }) => (isShop ? `${labelOf(answer).name}: ${reason}` : reason));
  return {
    ...{ floor: floor.floor, act: floor.act, kind, hp: run.hp, maxHp: run.maxHp },
    place: ROOMS[floor.room] ?? placeName(floor.event ?? floor.encounter ?? floor.room),
    options: [...labels.map(({ id }) => id), ...(decision.canLeave && !isShop ? ["skip"] : [])],
    ...{ taken: ids(taken), advised: whyNot ? null : ids(advised) },
    verdict: isSame ? "same" : isUnknown ? "unknown" : isClose ? "close" : "differs",
    gap: isSame ? 0 : isUnknown || isShop ? null : (advised[0]?.worth ?? 0) - (taken[0]?.worth ?? 0),
    reason: whyNot ?? (reasons.join(" ") || (ranking[0]?.reason ?? "")),
    ranking: options.map((option) => ({
      ...{ ...labelOf(option.answer), worth: option.worth ?? null, reason: option.reason },
      ...{ isTaken: taken.includes(option), isAdvised: advised.includes(option) },
    })),
  };
}
