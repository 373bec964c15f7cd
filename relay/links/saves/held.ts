// Cards, relics and potions, with what the game keeps count of on them.
import type { DeckCard, Place, Run, RunRelic } from "../../game/index.ts";
import type { Held, WireCard, WireRelic } from "./wire.ts";

/** Mad Science's riders, as the game numbers them from 1. */
const RIDERS = "SAPPING VIOLENCE CHOKING ENERGIZED WISDOM CHAOS EXPERTISE CURIOUS IMPROVEMENT".split(" ");
const [USUAL_SLOTS, CHARGES] = [3, 3];

const asItIs = (n: number): number => n;
/** What gives a relic's counter. The game keeps totals where our rules go round, or count down. */
const COUNTERS: ReadonlyMap<string, (n: number) => number> = new Map([
  ["AttacksPlayed", (n) => n % 10],
  ["CardsPlayed", (n) => n % 4],
  ["TimesUsed", (n) => Math.max(0, CHARGES - n)],
  ...`CardsAdded CardsExhausted CombatsLeft CombatsSeen ElitesDefeated GainEnergyInNextCombat RewardsSacrificed
    SkillsPlayed StarsSpent TimesLifted TurnsSeen WasUsed`
    .split(/\s+/)
    .map((name) => [name, asItIs] as const),
]);

const prop = <T>(props: readonly { name: string; value?: T }[] | undefined, ...names: string[]): T | undefined =>
  props?.find(({ name }) => names.includes(name))?.value;

export function deckCardOf({ id, current_upgrade_level, enchantment, props }: WireCard): DeckCard {
  const growth = prop(props?.ints, "IncreasedDamage", "IncreasedBlock");
  const design = RIDERS[(prop(props?.ints, "TinkerTimeRider") ?? 0) - 1];
  const counter = prop(props?.ints, "CombatsSeen");
  return {
    ...{ id, upgraded: current_upgrade_level > 0, ...(enchantment && { enchantment }) },
    ...{ ...(growth && { growth }), ...(design && { design }), ...(counter && { counter }) },
  };
}

function relicOf({ id, props }: WireRelic): RunRelic {
  if (!props) return { id };
  const { ints, bools, card_arrays } = props;
  const [counter] = [...ints, ...bools].flatMap(({ name, value = 0 }) => COUNTERS.get(name)?.(+value) ?? []);
  const spent = prop(bools, "HasItemBeenBought", "IsUsed") || prop(ints, "TreasureRoomsEntered");
  const cards = prop(card_arrays, "SerializableCards")?.map(deckCardOf);
  return {
    ...{ id, ...(counter !== undefined && { counter }), ...(spent && { spent: true }), ...(cards && { cards }) },
    ...{ ...(prop(bools, "IsWax") && { wax: true }), ...(prop(bools, "IsMelted") && { melted: true }) },
  };
}

export const heldBy = (player: Held): Pick<Run, "deck" | "relics" | "potions" | "potionSlots"> => ({
  deck: player.deck.map(deckCardOf),
  relics: player.relics.map(relicOf),
  potions: player.potions.map(({ id }) => id),
  potionSlots: player.max_potion_slot_count ?? USUAL_SLOTS,
});

/** The rooms that Fur Coat has marked on an act's map. */
export function markedRooms({ relics }: Held, actIndex: number): Place[] {
  const coat = relics.find(({ props }) => prop(props?.ints, "FurCoatActIndex") === actIndex)?.props?.int_arrays;
  const rows = prop(coat, "FurCoatCoordRows") ?? [];
  return rows.map((row, at) => ({ column: prop(coat, "FurCoatCoordCols")?.[at] ?? -1, row }));
}
