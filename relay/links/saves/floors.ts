// The history that a finished run and the current save share.
import type { RoomType } from "../../game/index.ts";
import { LIMITS } from "../fields.ts";
import { fieldOf } from "./file.ts";
import { deckCardOf } from "./held.ts";
import type { Floor, Offer } from "./saved-run.ts";
import { Entry, type Heading, Stats } from "./wire.ts";

const ROOM_TYPES: ReadonlyMap<string, RoomType> = new Map([
  ...(["ancient", "monster", "elite", "boss", "shop", "treasure"] as const).map((type) => [type, type] as const),
  ["rest_site", "rest"],
]);
const FIGHTS = ["monster", "elite", "boss"];

export const roomTypeOf = (word: string): RoomType => ROOM_TYPES.get(word) ?? "unknown";

/** SEA_GLASS.SILENT.title gives SEA_GLASS. */
const subjectOf = (key: string): string => (key.split(".")[0] ?? "").slice(0, LIMITS.id);
const offersOf = (choices: Stats["relic_choices"]): Offer[] =>
  choices.map(({ choice, was_picked }) => ({ id: choice, taken: was_picked }));

/** A run that ends in an Ancient's room has the gift only as an event's choice. */
function giftsOf({ ancient_choice, event_choices }: Stats): Offer[] {
  if (ancient_choice.length > 0)
    return ancient_choice.map(({ title, TextKey = "", was_chosen }) => ({
      id: subjectOf(title?.key ?? TextKey),
      taken: was_chosen,
    }));
  return event_choices.flatMap(({ title }) =>
    title.table === "relics" ? { id: subjectOf(title.key), taken: true } : [],
  );
}

/** A stolen card that the player did not take back is listed as if it had been on offer. */
const cardOffersOf = ({ card_choices, cards_removed }: Stats): Floor["cardOffers"] =>
  card_choices.flatMap(({ card, was_picked: taken }) => {
    const isStolen = !taken && card.floor_added_to_deck && cards_removed.some(({ id }) => id === card.id);
    return isStolen ? [] : { card: deckCardOf(card), taken };
  });

const eventChoicesOf = ({ event_choices }: Stats): Floor["eventChoices"] =>
  event_choices.flatMap(({ title }) => {
    const [, page, option] = /\.pages\.(\w{1,80})\.options\.(\w{1,80})/.exec(title.key) ?? [];
    return page && option ? { page, option } : [];
  });

function roomsOf({
  map_point_type,
  rooms,
}: Entry): Pick<Floor, "type" | "room" | "event" | "encounter" | "monsters" | "turns"> {
  const type = roomTypeOf(map_point_type);
  const event = rooms.find(({ room_type }) => room_type === "event");
  const fight = rooms.find(({ room_type }) => FIGHTS.includes(room_type));
  const monsters = fight?.monster_ids ?? [];
  // Until v0.109 its three settings were one encounter.
  const setting = fight?.model_id === "BATTLEWORN_DUMMY_EVENT_ENCOUNTER" && /_V\d$/.exec(monsters[0] ?? "");
  return {
    ...{ type, event: event?.model_id, monsters, turns: fight?.turns_taken ?? 0 },
    room: event && type !== "ancient" ? "event" : type === "unknown" ? roomTypeOf(rooms[0]?.room_type ?? "") : type,
    encounter: setting ? `BATTLEWORN_DUMMY_EVENT${setting[0]}_ENCOUNTER` : fight?.model_id,
  };
}

type Vitals = Pick<Floor, "hp" | "maxHp" | "gold">;

/** An entry that was never finished has zeroes for these, and abandoning a run kills the player. */
function vitalsOf(stats: Stats, before: Vitals, isAbandonedHere: boolean): Vitals {
  const isFinished = stats.max_hp > 0;
  const maxHp = isFinished ? stats.max_hp : Math.max(0, before.maxHp + stats.max_hp_gained - stats.max_hp_lost);
  const hp = Math.max(1, before.hp + stats.hp_healed - stats.damage_taken);
  const gold = before.gold + stats.gold_gained - stats.gold_spent - stats.gold_lost - stats.gold_stolen;
  if (!isFinished) return { hp: Math.min(hp, maxHp || hp), maxHp: maxHp || hp, gold: Math.max(0, gold) };
  const wasKilled = isAbandonedHere && stats.current_hp === 0;
  return { hp: wasKilled ? Math.min(hp, maxHp) : stats.current_hp, maxHp, gold: stats.current_gold };
}

function floorOf(entry: Entry, stats: Stats): Omit<Floor, "floor" | "act" | keyof Vitals> {
  const rooms = roomsOf(entry);
  return {
    ...rooms,
    ...{ damage: stats.damage_taken, healed: stats.hp_healed },
    ...{ goldGained: stats.gold_gained, goldSpent: stats.gold_spent },
    gifts: rooms.room === "ancient" ? giftsOf(stats) : [],
    cardOffers: cardOffersOf(stats),
    relicOffers: offersOf(stats.relic_choices),
    potionOffers: offersOf(stats.potion_choices),
    eventChoices: eventChoicesOf(stats),
    restChoices: stats.rest_site_choices,
    cardsGained: stats.cards_gained.map(deckCardOf),
    cardsRemoved: stats.cards_removed.map(deckCardOf),
    cardsTransformed: stats.cards_transformed.map(({ original_card, final_card }) => ({
      from: deckCardOf(original_card),
      to: deckCardOf(final_card),
    })),
    cardsUpgraded: stats.upgraded_cards,
    cardsDowngraded: stats.downgraded_cards,
    cardsEnchanted: stats.cards_enchanted.map(({ card }) => deckCardOf(card)),
    relicsRemoved: stats.relics_removed,
    potionsUsed: stats.potion_used,
    potionsDiscarded: stats.potion_discarded,
  };
}

const [NO_ENTRY, NO_STATS] = [Entry.parse({}), Stats.parse({})];

/** `playerId` is undefined for a solo run. A floor that cannot be read keeps its place, with nothing in it. */
export function floorsOf(
  { map_point_history }: Heading,
  playerId: string | undefined,
  isAbandoned = false,
): { floors: Floor[]; warnings: string[] } {
  const entries = map_point_history.flatMap((floors, at) => floors.map((json) => ({ json, act: at + 1 })));
  const floors: Floor[] = [];
  const damaged: { floor: number; field: string }[] = [];
  for (const [at, { json, act }] of entries.entries()) {
    const entry = Entry.safeParse(json);
    const own = entry.data?.player_stats.find((stats) => !playerId || Object(stats).player_id === playerId);
    const { data: stats = NO_STATS, error } = Stats.safeParse(own);
    if (error) damaged.push({ floor: at + 1, field: fieldOf(entry.error ?? error) || "player_stats" });
    const before = floors.at(-1) ?? { hp: 0, maxHp: 0, gold: 0 };
    floors.push({
      ...{ floor: at + 1, act, ...floorOf(entry.data ?? NO_ENTRY, stats) },
      ...vitalsOf(stats, before, isAbandoned && at === entries.length - 1),
      ...(error && { isUnread: true }),
    });
  }
  const [first, ...others] = damaged;
  const more = others.length > 0 ? `, nor could ${others.length} more` : "";
  return {
    floors,
    warnings: first
      ? [`Floor ${first.floor} could not be read (its field ${first.field} is missing or wrong)${more}.`]
      : [],
  };
}
