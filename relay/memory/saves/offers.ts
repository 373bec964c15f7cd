// What is on offer is never in a save, so the player names it.
import { Failure } from "../../basics/failure.ts";
import { oneLine } from "../../basics/terminal.ts";
import { CARD_IDS, type Decision, poolOf, RELICS, rarityOf, title, withUpgrade } from "../../game/index.ts";
import { EVENTS, optionsOf, resumeRun } from "../../game/run/index.ts";
import type { CurrentSave } from "../../links/saves/saved-run.ts";
import type { Completion, OfferKind } from "./saves.ts";

const MOST_OFFERS = 12;
const [MOST_COMPLETIONS, MOST_NAMED, MOST_QUOTED] = [30, 5, 40];

type Where = Partial<Pick<CurrentSave, "run" | "room">>;

interface Thing {
  kind: OfferKind;
  id: string;
  /** 0 is the likeliest to be on offer here. */
  tier: number;
}

const ancientAt = ({ room }: Where): string | undefined => (room?.type === "ancient" ? room.npc : undefined);

function giftsAt(where: Where): string[] {
  const page = EVENTS.get(ancientAt(where) ?? "")?.pages.INITIAL;
  if (!page || !where.run) return [];
  return optionsOf(resumeRun({ ...where.run, at: undefined }, 0), page).map(({ id }) => id);
}

function thingsAt(where: Where): Thing[] {
  const [gifts, character] = [giftsAt(where), where.run?.character];
  const isReward = (id: string): boolean => ["common", "uncommon", "rare"].includes(rarityOf(id) ?? "");
  const cardTier = (id: string): number =>
    poolOf(id) === character ? (isReward(id) ? 1 : 2) : poolOf(id) === "COLORLESS" ? 3 : 5;
  return [
    ...CARD_IDS.map((id): Thing => ({ kind: "card", id, tier: cardTier(id) })),
    ...[...RELICS.keys()].map((id): Thing => ({ kind: "gift", id, tier: gifts.includes(id) ? 0 : 4 })),
  ];
}

/** Only letters and digits count, so "neow's  BONES" is NEOWS_BONES. */
const plain = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();

const isUpgraded = (text: string): boolean => text.normalize("NFKD").includes("+");

const [WHOLE, START, LATER_WORD, NO_FIT] = [0, 1, 2, 3];

function fitOf({ id }: Thing, typed: string): number {
  if ([id, title(id)].some((name) => plain(name) === typed)) return WHOLE;
  const words = title(id).split(" ");
  const at = words.findIndex((_word, from) => plain(words.slice(from).join("")).startsWith(typed));
  return at < 0 ? NO_FIT : at === 0 ? START : LATER_WORD;
}

/** The best first: a whole name, then what is likeliest here, then the start of a name ahead of a later word's. */
function matches(things: readonly Thing[], text: string, kind?: OfferKind): (Thing & { order: number })[] {
  const typed = plain(text.replace(/\+\d+/, ""));
  const wanted = kind ?? (isUpgraded(text) ? "card" : undefined);
  return things
    .flatMap((thing) => {
      const fit = thing.kind === (wanted ?? thing.kind) ? fitOf(thing, typed) : NO_FIT;
      return fit === NO_FIT ? [] : { ...thing, order: (fit === WHOLE ? 0 : 100) + 10 * thing.tier + fit };
    })
    .sort((a, b) => a.order - b.order || a.id.localeCompare(b.id, "en"));
}

export function completions(where: Where, text: string, kind?: OfferKind): Completion[] {
  const named = matches(thingsAt(where), text, kind).map(({ kind, id }) => ({
    kind,
    name: withUpgrade(title(id), kind === "card" && isUpgraded(text)),
  }));
  // Each character has a Strike.
  return [...new Map(named.map((one) => [`${one.kind} ${one.name}`, one])).values()].slice(0, MOST_COMPLETIONS);
}

function thingNamed(things: readonly Thing[], text: string, kind?: OfferKind): Thing {
  const quoted = `"${oneLine(text).trim().slice(0, MOST_QUOTED)}"`;
  const [best, ...others] = plain(text) ? matches(things, text, kind) : [];
  if (!best) throw new Failure(`spirelink knows no ${kind ?? "card or gift"} called ${quoted}. Use its English name.`);
  const names = [...new Set([best, ...others.filter(({ order }) => order === best.order)].map(({ id }) => title(id)))];
  if (names.length === 1) return best;
  const more = names.length > MOST_NAMED ? ` or ${names.length - MOST_NAMED} more` : "";
  throw new Failure(`${quoted} could be ${names.slice(0, MOST_NAMED).join(", ")}${more}. Type more of its name.`);
}

/** Its options are in the order of the names. */
export function offerOf(where: Where, names: readonly string[], kind?: OfferKind): Decision {
  if (names.length === 0 || names.length > MOST_OFFERS)
    throw new Failure(`Name the cards or gifts that are on offer, up to ${MOST_OFFERS}.`);
  const things = thingsAt(where);
  const offered = names.map((text) => ({ ...thingNamed(things, text, kind), upgraded: isUpgraded(text) }));
  const [card, gift] = ["card", "gift"].map((kind) => offered.find((thing) => thing.kind === kind));
  if (card && gift)
    throw new Failure(
      `${title(card.id)} is a card, and ${title(gift.id)} is a relic. Name only cards, or only relics.`,
    );
  if (card)
    return { kind: "card_reward", options: offered.map(({ id, upgraded }) => ({ id, upgraded })), canLeave: true };
  const event = ancientAt(where);
  return event
    ? { kind: "event", event, options: offered.map(({ id }) => ({ id, relic: id })), canLeave: false }
    : { kind: "relic", options: offered.map(({ id }) => ({ id })), canLeave: false };
}
