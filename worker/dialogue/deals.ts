import { LAST_ACT, type Observable, type RunEvent, type RunState } from "../api/run.ts";
import type { Deal, Npc } from "../api/talk.ts";
import { changeAffection, TEMPERAMENTS } from "./affection.ts";
import { type Bargain, type Book, bondWith, type DealType, type Run } from "./book.ts";
import { pick, seeded } from "./chance.ts";
import { MOST_ENGRAVINGS, raiseKeepsake } from "./keepsakes.ts";
import { canHandOver, type Talk } from "./talk.ts";

const PRIZE = { affection: 6, gold: 50 };
const DEALS_PER_RUN = 3;

const LISTS: Record<Npc, DealType[]> = {
  NEOW: ["reach_next_act", "hp_at_least", "no_potion"],
  OROBAS: ["gold_at_least", "kill_elite", "no_card_removal"],
  NONUPEIPE: ["no_card_removal", "hp_at_least", "gold_at_least"],
  PAEL: ["kill_elite", "hp_at_least", "reach_next_act"],
  DARV: ["no_card_removal", "no_potion", "reach_next_act"],
  TANX: ["kill_elite", "no_potion", "reach_next_act"],
  TEZCATARA: ["hp_at_least", "no_potion", "reach_next_act"],
  VAKUU: ["gold_at_least", "kill_elite", "no_card_removal"],
  MERCHANT: ["spend_at_shop", "gold_at_least"],
};

type Verdict = "kept" | "broken" | "void" | undefined;

interface DealRule {
  observes: Observable;
  terms(target: number): string;
  /** Undefined when the deal cannot be offered. */
  target?(run: RunState, sizes: { hpPercent: number; gold: number; spend: number }): number | undefined;
  /** Judges an event in the deal's own act. */
  during?(event: RunEvent, deal: Bargain): Verdict;
  /** Judges the entry into the next act. */
  after(event: RunEvent, deal: Bargain): Verdict;
}

const reaches =
  (fact: "hp" | "gold"): DealRule["after"] =>
  ({ run, stale }, { target }) => {
    if (stale) return undefined;
    const value = run[fact];
    return value === undefined ? "void" : value >= target ? "kept" : "broken";
  };

/** These leave the deck by themselves. */
const SELF_REMOVING = ["SPOILS_MAP", "GUILTY"];

const RULES: Record<DealType, DealRule> = {
  reach_next_act: { observes: "acts", terms: () => "reach the next act", after: () => "kept" },
  kill_elite: {
    observes: "elites",
    terms: () => "beat an elite in this act",
    during: ({ kind, fight }) => (kind === "fight_won" && fight?.rank === "elite" ? "kept" : undefined),
    after: () => "broken",
  },
  hp_at_least: {
    observes: "hp",
    terms: (hp) => `enter the next act with at least ${hp} HP`,
    target: ({ maxHp }, { hpPercent }) => (maxHp ? Math.round((maxHp * hpPercent) / 100) : undefined),
    after: reaches("hp"),
  },
  gold_at_least: {
    observes: "gold",
    terms: (gold) => `enter the next act with at least ${gold} gold`,
    target: ({ gold }, sizes) => (gold === undefined ? undefined : gold + sizes.gold),
    after: reaches("gold"),
  },
  no_potion: {
    observes: "potions",
    terms: () => "use no potion until the next act",
    during: ({ kind }) => (kind === "potion_used" ? "broken" : kind === "potion_gone" ? "void" : undefined),
    after: () => "kept",
  },
  no_card_removal: {
    observes: "removals",
    terms: () => "remove no card until the next act",
    during: ({ kind, cause, card = "" }) =>
      kind === "card_removed" && cause !== "theft" && !SELF_REMOVING.includes(card) ? "broken" : undefined,
    after: () => "kept",
  },
  spend_at_shop: {
    observes: "purchases",
    terms: (gold) => `spend ${gold} gold in shops in this act`,
    target: ({ gold = 0 }, { spend }) => (gold >= 60 ? Math.min(spend, gold - (gold % 10)) : undefined),
    during: (_event, { spent, target }) => (spent >= target ? "kept" : undefined),
    after: () => "broken",
  },
};

export function shownDeal({ id, npc, type, status, target, gold }: Bargain): Deal {
  const prize = `+${PRIZE.affection} affection${gold ? `, ${gold} gold` : ""} and an engraving (up to ${MOST_ENGRAVINGS})`;
  return { id, npc, type, status, terms: RULES[type].terms(target), prize, gold };
}

export const hasRoomForDeal = ({ deals }: Run, npc: Npc): boolean =>
  deals.length < DEALS_PER_RUN &&
  !deals.some((deal) => deal.npc === npc && (deal.status === "pending" || deal.status === "broken"));

export function offerDeal(talk: Talk): Bargain | undefined {
  const { book, bond, room, meeting } = talk;
  const { npc, run, visitId: id, step = room?.step ?? -1, observes = [] } = meeting;
  const act = run?.act;
  if (!room || !run || !id || act === undefined || bond.affection < 0 || !hasRoomForDeal(room, npc)) return undefined;
  const gold = canHandOver(talk, "gold") ? PRIZE.gold : 0;

  let offers = LISTS[npc].flatMap((type): Bargain[] => {
    const rule = RULES[type];
    const target = rule.target ? rule.target(run, TEMPERAMENTS[book.settings.temperament].deal) : 0;
    const isSeen = observes.includes("acts") && observes.includes(rule.observes);
    if (target === undefined || !isSeen || (act >= LAST_ACT && type !== "spend_at_shop")) return [];
    return [{ id, npc, type, status: "offered", target, gold, act, step, spent: 0 }];
  });
  for (const avoided of [[bond.lastDeal], room.deals.map(({ type }) => type)]) {
    const others = offers.filter(({ type }) => !avoided.includes(type));
    if (others.length > 0) offers = others;
  }
  return pick(offers, seeded(id));
}

/** The visit's deal as it stands. Once accepted it is the run's, and an offer lapses when the player leaves. */
export function dealOf({ book, room, visit: { deal, runId = "" } }: Talk): Bargain | undefined {
  const accepted = book.runs[runId]?.deals.find(({ id }) => id === deal?.id);
  return accepted ?? (deal?.status === "offered" && !room ? undefined : deal);
}

export function answerDeal({ bond, meeting }: Talk, room: Run, deal: Bargain, accept: boolean): void {
  deal.status = accept ? "pending" : "declined";
  if (!accept) return;
  room.deals.push({ ...deal, act: meeting.run?.act ?? deal.act, step: meeting.step ?? room.step });
  bond.lastDeal = deal.type;
}

function judge(deal: Bargain, event: RunEvent): Verdict {
  // A death that was only inferred breaks nobody's word.
  if (event.kind === "run_ended") return event.outcome === "death" ? "broken" : "void";
  if (event.step <= deal.step) return undefined;
  const rule = RULES[deal.type];
  // A deal that can no longer be watched is neither kept nor broken.
  if (event.kind === "link_changed" && event.observes?.includes(rule.observes) === false) return "void";
  const { act = deal.act } = event.run;
  // The saves may tell of an act's last floor after the next act's deal has been made.
  if (act < deal.act) return undefined;
  if (act > deal.act) return event.kind === "act_entered" ? rule.after(event, deal) : undefined;
  if (event.kind === "purchase") deal.spent = Math.max(0, deal.spent + (event.amount ?? 0));
  return rule.during?.(event, deal);
}

export function settleDeals(book: Book, run: Run, event: RunEvent): void {
  const { runId } = run.state;
  for (const deal of run.deals.filter(({ status }) => status === "pending")) {
    const verdict = judge(deal, event);
    if (!verdict) continue;
    Object.assign(deal, { status: verdict, settledBy: event.id });
    if (verdict === "void") continue;
    const { npc } = deal;
    const bond = bondWith(book, npc);
    bond.news = [...bond.news, { runId, deal }].slice(-DEALS_PER_RUN);
    bond.settled = { runId, deal, at: book.now };
    if (verdict === "broken") continue;
    changeAffection(book, { id: `deal/${deal.id}`, npc, runId, delta: PRIZE.affection, reason: "deal" });
    bond.engravings = Math.min(MOST_ENGRAVINGS, bond.engravings + 1);
    raiseKeepsake(book, run, npc);
  }
}
