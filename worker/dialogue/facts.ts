// The values of a card's read-only variables. One that is undefined here shows the card's default.
import { cardNameOf, nameOf } from "../api/names.ts";
import { LANGUAGES } from "../api/settings.ts";
import { LINES_PER_VISIT, levelName, titleOf } from "../api/talk.ts";
import { adviceText, offersOf } from "./advice.ts";
import { tierOf } from "./affection.ts";
import type { Bargain } from "./book.ts";
import { dealOf, shownDeal } from "./deals.ts";
import { rumoursOf } from "./hearsay.ts";
import { effectOf } from "./keepsakes.ts";
import { climberOf } from "./notes.ts";
import { meetingsOf } from "./remarks.ts";
import { allowedRewards, amountOf } from "./rewards.ts";
import { canHandOver, runIdOf, type Talk } from "./talk.ts";

export type Facts = Map<string, string | number | undefined>;

/** A reply to a stage note spends no line, and can give nothing. */
export function factsOf(talk: Talk, toStageNote = false): Facts {
  const { book, bond, visit, meeting, lastSeen } = talk;
  const run = meeting.run ?? lastSeen?.state;
  const { language } = book.settings;
  const deals = (lastSeen ?? book.runs[runIdOf(talk) ?? ""])?.deals.filter(({ npc }) => npc === meeting.npc) ?? [];
  const deal = dealOf(talk);
  const rewards = toStageNote ? [] : allowedRewards(talk);
  const facts: Facts = new Map(
    Object.entries({
      character: run?.character && climberOf(run),
      character_id: run?.character,
      hp: run?.hp,
      max_hp: run?.maxHp,
      gold: run?.gold,
      act: run?.actName,
      act_index: run?.act,
      floor_in_act: run?.floorInAct,
      floor_total: run?.floor,
      ascension: run?.ascension,
      players: run?.players,
      relics: run?.relics && listed(run.relics.slice(0, 14).map(nameOf)),
      relic_count: run?.relics?.length,
      deck: run?.deck && listed(grouped(run.deck).slice(0, 18)),
      deck_size: run?.deck?.length,
      potions: run?.potions && listed(run.potions.map(titleOf)),
      shop_special: run?.room?.special && titleOf(run.room.special),

      npc: meeting.npc,
      language: LANGUAGES[language],
      canon_language: language.startsWith("zh") ? "Chinese" : "English",
      visits: bond.visits,
      talks: bond.talks,
      ancient_wins: bond.wins,
      ancient_losses: bond.losses,
      affection: bond.affection,
      affection_tier: tierOf(bond.affection),
      lines_left: LINES_PER_VISIT - Math.max(0, visit.turns.length - (toStageNote ? 1 : 0)),
      allowed_actions: listed(rewards.map((type) => rewardText(type, amountOf(type, talk)))),
      deal_offer: deal && offerText(deal),
      deals: listed(deals.map((deal) => `${shownDeal(deal).terms} (${deal.status})`)),
      keepsake: keepsakeText(talk),
    }),
  );
  // The mod lists its rewards with no amounts, which are ours to fix.
  for (const [id, value] of talk.mod?.facts ?? []) if (id !== "allowed_actions") facts.set(id, value);
  for (const [id, value] of Object.entries(ownFacts(talk))) facts.set(id, value);
  // A bond counts only what a link saw.
  for (const [id, least] of Object.entries(meetingFacts(talk)))
    if (!(Number(facts.get(id)) > least)) facts.set(id, least);
  return facts;
}

const RUMOURS_TOLD = 4;

/** So that a condition's `contains` finds a whole name. */
const bracketed = (names: string[]): string | undefined => names.map((name) => `(${name})`).join("") || undefined;

/** The named exchanges that were heard. */
export const toldBy = ({ book, bond }: Talk): string[] => (book.settings.crossRunMemory && bond.told) || [];

/** The SpireTalk mod knows none of these, and sends back a card's defaults. */
function ownFacts(talk: Talk): Record<string, string | undefined> {
  const [offers, rumours] = [offersOf(talk), rumoursOf(talk).slice(0, RUMOURS_TOLD)];
  const priced = offers.map(({ name, price }) => (price === undefined ? name : `${name} (${price} gold)`));
  return {
    offers: priced.join(", ") || undefined,
    offer_ids: bracketed(offers.map(({ id }) => id)),
    told: bracketed(toldBy(talk)),
    advice: adviceText(talk),
    hearsay: rumours.map(({ fact }) => fact).join(" ") || undefined,
  };
}

function meetingFacts(talk: Talk): Record<string, number> {
  const [met, run] = [meetingsOf(talk), talk.lastSeen ?? talk.book.runs[runIdOf(talk) ?? ""]];
  if (!met) return {};
  const inThisRun = (run && !run.ending && run.met[talk.meeting.npc]?.rooms.length) || 0;
  return { visits: met.visits + inThisRun, ancient_wins: met.wins, ancient_losses: met.runs - met.wins - met.unknown };
}

const rewardText = (type: string, amount: number): string => (amount > 1 ? `${type} (amount ${amount})` : type);

function offerText(deal: Bargain): string {
  const { terms, status } = shownDeal(deal);
  const prize = `your regard${deal.gold ? `, ${deal.gold} gold` : ""} and an engraving on your keepsake`;
  if (status === "offered") return `Not yet answered: the climber is to ${terms}, for ${prize}.`;
  return `The climber has ${status === "declined" ? "declined" : "agreed"} to ${terms}.`;
}

function keepsakeText(talk: Talk): string | undefined {
  const { book, bond, meeting } = talk;
  const { keepsake, keepsakeTold } = book.runs[runIdOf(talk) ?? ""]?.met[meeting.npc] ?? {};
  if (!keepsake) return undefined;
  const news = keepsakeTold ? "It has just risen to" : "You are handing it over now, at";
  const effect = Object.entries(effectOf(meeting.npc, keepsake, bond.engravings)).map((pair) => pair.join(" "));
  return [
    `${keepsake === keepsakeTold ? "The climber carries it, at" : news} ${levelName(keepsake)}.`,
    `Engravings: ${bond.engravings}.`,
    canHandOver(talk, "keepsake") ? `Its power: ${listed(effect)}.` : "It is a mark of friendship, with no power.",
  ].join(" ");
}

const listed = (titles: string[]): string => titles.join(", ") || "none";

/** Commonest first. */
function grouped(deck: string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of deck.map(cardNameOf)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([name, count]) => name + (count > 1 ? ` x${count}` : ""));
}
