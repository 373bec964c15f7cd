// What a character has on offer in its own room, with the planner's ranking.
import { setTimeout as delay } from "node:timers/promises";
import { OFFER_LIMITS as MOST, type Offer, type Offers } from "../../worker/api/offers.ts";
import type { Npc } from "../../worker/api/talk.ts";
import type { Driver } from "../driver/driver.ts";
import type { Planner } from "../driver/planning/questions.ts";
import { itemText } from "../driver/screen-text.ts";
import { type Decision, type Run, title, without } from "../game/index.ts";
import type { Label, Survey, Ware } from "../links/link.ts";
import type { LinkManager } from "../links/link-manager.ts";
import type { RunAdvice } from "../planner/run/advice.ts";
import type { RunTracker } from "../run/tracker.ts";
import type { Saves } from "./saves/saves.ts";
import { sendable } from "./sendable.ts";

/** For the game and the planner together. Advice that comes later is there for the next line. */
const PATIENCE_MS = 1500;

interface Parts {
  driver: Driver;
  planner: Planner;
  run: RunTracker;
  saves: Saves;
  linkManager: LinkManager;
}

interface Screen {
  decision: Decision | undefined;
  advice: RunAdvice | undefined;
  labels?: Label[];
  /** All the wares. The decision has only those that can be bought. */
  stock?: Ware[];
}

function wareOffer(ware: Ware, name?: string): Offer {
  const id = ware.kind === "card" ? ware.card.id : ("id" in ware && ware.id) || ware.kind.toUpperCase();
  const kind = ["card", "relic", "potion"].includes(ware.kind) ? ware.kind : "other";
  const price = Math.min(2 ** 31 - 1, Math.max(0, Math.round(ware.price)));
  return { id, name: itemText(ware, name), kind: ware.kind === "card_removal" ? "removal" : kind, price };
}

/** In the order of the screen. Undefined if it is not the character's own, or is a page before or after the gifts. */
function listed(npc: Npc, { decision, labels = [], stock = [] }: Screen): Offer[] | undefined {
  if (npc === "MERCHANT") {
    if (decision?.kind !== "shop") return undefined;
    const open = decision.options.map((ware, at) => wareOffer(ware, labels[at]?.name));
    const all = stock.map((ware) => wareOffer(ware));
    return [...open, ...without(all, open, ({ id, price }) => `${id} ${price}`)];
  }
  if (decision?.kind !== "event" || !decision.options.some(({ relic }) => relic)) return undefined;
  return decision.options.map(({ relic, id = "" }, at) => ({
    id: relic ?? id,
    name: labels[at]?.name || title(relic ?? id),
    kind: relic ? "relic" : "other",
  }));
}

/** Whole sentences, and none about spirelink, of which a character has never heard. */
function spokenReason(reason: string): string | undefined {
  const sentences = reason.split(/(?<=\.) /).filter((sentence) => !/spirelink/i.test(sentence));
  while (sentences.join(" ").length > MOST.reason) sentences.pop();
  return sentences.join(" ") || undefined;
}

export function offersOn(npc: Npc, screen: Screen): Offers | undefined {
  const options = listed(npc, screen)?.map((offer) => ({
    ...offer,
    id: sendable(offer.id, MOST.id),
    name: sendable(offer.name, MOST.name),
  }));
  if (!options?.length) return undefined;
  const { advice } = screen;
  if (advice?.move === undefined) return { options: options.slice(0, MOST.options), ranked: false };
  const weighed = advice.ranking.flatMap(({ answer, reason }) => {
    const offer = answer !== "leave" && options[answer];
    return offer ? { ...offer, reason: spokenReason(reason) } : [];
  });
  const unweighed = options.filter((_offer, at) => !advice.ranking.some(({ answer }) => answer === at));
  return {
    options: [...weighed, ...unweighed].slice(0, MOST.options),
    ranked: true,
    close: advice.ranking[0]?.isClose,
    advised:
      npc === "MERCHANT" ? advice.basket.flatMap((at) => options[at]?.id ?? []).slice(0, MOST.options) : undefined,
  };
}

/** For a mod that reports what is in a room, but no screens. */
function decisionIn({ run, gifts, shop }: Survey, npc: Npc): Decision | undefined {
  if (gifts) return { kind: "event", event: npc, options: gifts.map((id) => ({ id, relic: id })), canLeave: false };
  if (!run || !shop) return undefined;
  const hasSlot = run.potions.length < run.potionSlots;
  const options = shop.filter(({ kind, price }) => price <= run.gold && (kind !== "potion" || hasSlot));
  return { kind: "shop", options, canLeave: true };
}

export function offerReader({
  driver,
  planner,
  run,
  saves,
  linkManager,
}: Parts): (npc: Npc) => Promise<Offers | undefined> {
  let aside: { question: string; advice: Promise<RunAdvice | undefined> } | undefined;

  /** The planner is asked once, and not for each line. */
  function adviceOn(run: Run, decision: Decision): Promise<RunAdvice | undefined> {
    const question = JSON.stringify([run, decision]);
    if (aside?.question !== question) {
      const answered = planner.ask({ kind: "aside", run, decision }, {});
      aside = { question, advice: answered.then((advice) => advice?.screen).catch(() => undefined) };
    }
    return aside.advice;
  }

  async function screenOf(npc: Npc): Promise<Screen | undefined> {
    const late = delay(PATIENCE_MS, undefined, { ref: false });
    // A mod may not be read while the player browses a shop, so it is asked now.
    const survey = await Promise.race([linkManager.survey(), late]);
    if (!survey) return undefined;
    if (driver.link?.choices) {
      const surveyed = driver.choice;
      await Promise.race([driver.decided(), late]);
      const { choice, screenAdvice: advice } = driver;
      const stock = choice === surveyed ? survey.shop : undefined;
      return { decision: choice?.decision, labels: choice?.labels.options, advice, stock };
    }
    const decision = decisionIn(survey, npc);
    if (decision && survey.run)
      return { decision, stock: survey.shop, advice: await Promise.race([adviceOn(survey.run, decision), late]) };
    const typed = saves.typedGifts;
    return typed && { decision: typed.choice.decision, advice: typed.advice };
  }

  return async (npc) => {
    const isHere = (): boolean => run.live()?.room?.npc === npc;
    const screen = isHere() ? await screenOf(npc) : undefined;
    return screen && isHere() ? offersOn(npc, screen) : undefined;
  };
}
