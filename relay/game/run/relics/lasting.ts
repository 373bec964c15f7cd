// Relics that act all through a run: on rooms, rewards, shops, rests and the ends of fights.
import { rarityOf } from "../../cards/pools.ts";
import { CHARACTERS } from "../../characters.ts";
import type { CardType } from "../../fight/card.ts";
import { fightCard } from "../../fight/start.ts";
import type { Room } from "../../fight/state.ts";
import { canEnchant, enchanted, removable, upgraded } from "../deck.ts";
import { nextRow } from "../map.ts";
import { isEvery, type RunRow, type RunRows, setTo, spend, spendCharge } from "../row.ts";
import type { DeckCard } from "../run.ts";
import { pickSome } from "../state.ts";
import {
  type CardDraw,
  fightCards,
  gold,
  hp,
  maxHp,
  offer,
  potion,
  relic,
  remove,
  repeat,
  type Step,
  type Steps,
  upgrade,
} from "../steps.ts";

const egg = (type: CardType): RunRow => ({
  newCard: (card) => (fightCard(card).type === type ? upgraded(card) : card),
});
const dropsIn = (kind: Room, ...steps: Steps): RunRow => ({ drops: (_state, _held, room) => room === kind && steps });
/** Its counter is the fights that it has left, which a fight reads. */
const forFights = (starts: number): RunRow => ({ starts, fightWon: (_state, held) => spendCharge(held) && [] });
const TEA_SET: RunRow = { ...forFights(0), entered: (_state, held, { room }) => room === "rest" && setTo(held, 1) };
const redrawn = (step: Step, change: (draws: readonly CardDraw[]) => CardDraw[]): Step =>
  step.do === "cardReward" ? { ...step, draws: change(step.draws) } : step;

export const withGlam = (cards: readonly DeckCard[]): DeckCard[] => cards.map((card) => enchanted(card, "GLAM"));

export const lasting: RunRows = {
  AMETHYST_AUBERGINE: { drops: [gold(15)] },
  BING_BONG: { cardAdded: (_state, _held, { card, copy }) => !copy && [{ do: "card", card, copy: true }] },
  BLACK_BLOOD: { fightWon: [hp(12)] },
  BLACK_STAR: dropsIn("elite", relic()),
  BONE_TEA: forFights(1),
  BOOK_OF_FIVE_RINGS: { cardAdded: (_state, held) => isEvery(5, held) && [hp(20)] },
  BOWLER_HAT: { goldGain: (n) => Math.floor(n * 1.25) },
  BURNING_BLOOD: { fightWon: [hp(6)] },
  CHOSEN_CHEESE: { fightWon: [maxHp(1)] },
  DARKSTONE_PERIAPT: { cardAdded: (_state, _held, { card }) => rarityOf(card.id) === "curse" && [maxHp(6)] },
  DINGY_RUG: { rewardPools: (pools) => [...pools, "COLORLESS"] },
  DRAGON_FRUIT: { goldGained: [maxHp(1)] },
  DREAM_CATCHER: { slept: [fightCards("monster")] },
  DRIFTWOOD: { rerolls: true },
  ECTOPLASM: { goldGain: () => 0 },
  EMBER_TEA: forFights(5),
  ETERNAL_FEATHER: {
    entered: ({ run }, _held, { room }) => room === "rest" && [hp(3 * Math.floor(run.deck.length / 5))],
  },
  FAKE_VENERABLE_TEA_SET: TEA_SET,
  FISHING_ROD: { fightWon: (_state, held, room) => room === "monster" && isEvery(3, held) && [upgrade(1, "random")] },
  FRESNEL_LENS: { newCard: (card) => enchanted(card, "NIMBLE", 2) },
  FROZEN_EGG: egg("power"),
  GIRYA: {
    restOption: { id: "LIFT", when: (_run, { counter = 0 }) => counter < 3 },
    used: (_state, held) => setTo(held, (held.counter ?? 0) + 1),
  },
  GLITTER: { rewardCards: withGlam },
  JUZU_BRACELET: { surprises: (rooms) => rooms.filter((room) => room !== "monster") },
  LASTING_CANDY: {
    fightRewards: (loot, held) => {
      if (!isEvery(2, held)) return loot;
      const own = loot.rewards.findIndex((step) => step.do === "cardReward");
      const withPower = (draws: readonly CardDraw[]): CardDraw[] => [...draws, { ...draws[0], type: "power" }];
      return { ...loot, rewards: loot.rewards.map((step, at) => (at === own ? redrawn(step, withPower) : step)) };
    },
  },
  LAVA_LAMP: {
    fightRewards: (loot) => {
      if (loot.fight.thisCombat.damageTaken > 0) return loot;
      const allUpgraded = (draws: readonly CardDraw[]): CardDraw[] =>
        draws.map((draw) => ({ ...draw, upgraded: "always" }));
      return { ...loot, rewards: loot.rewards.map((step) => redrawn(step, allUpgraded)) };
    },
  },
  LAVA_ROCK: { drops: ({ run }, _held, room) => room === "boss" && run.act === 1 && repeat(2, relic()) },
  LIZARD_TAIL: { revives: 50 },
  LORDS_PARASOL: { takesAllStock: true },
  LUCKY_FYSH: { cardAdded: [gold(15)] },
  MAW_BANK: { entered: (_state, { spent }) => !spent && [gold(12)], purchased: (_state, held) => spend(held) && [] },
  MEAL_TICKET: { entered: (_state, _held, { room }) => room === "shop" && [hp(15)] },
  MEAT_CLEAVER: { restOption: { id: "COOK", when: (run) => removable(run) >= 2 }, used: [remove(2), maxHp(5)] },
  MEAT_ON_THE_BONE: { fightWon: ({ run }) => 2 * run.hp <= run.maxHp && [hp(12)] },
  MEMBERSHIP_CARD: { price: (price) => price / 2 },
  MINIATURE_TENT: { restsFreely: true },
  MOLTEN_EGG: egg("attack"),
  PAELS_WING: { cardRewardOption: "SACRIFICE", used: (_state, held) => isEvery(2, held) && [relic()] },
  PLANISPHERE: { entered: (_state, _held, { place }) => place.type === "unknown" && [hp(5)] },
  PRAYER_WHEEL: dropsIn("monster", fightCards("monster")),
  PRISMATIC_GEM: { rewardPools: (pools) => [...new Set([...pools, ...Object.keys(CHARACTERS)])] },
  PUMPKIN_CANDLE: {
    ...forFights(5),
    restOption: { id: "KINDLE" },
    used: (_state, held) => setTo(held, (held.counter ?? 0) + 5),
  },
  REGAL_PILLOW: { slept: [hp(15)] },
  SHOVEL: { restOption: { id: "DIG" }, used: [relic()] },
  SILVER_CRUCIBLE: {
    starts: 3,
    rewardCards: (cards, held) => (spendCharge(held) ? cards.map(upgraded) : cards),
    chest: (steps, held) => (spend(held) ? [] : steps),
  },
  SOZU: { forbidsPotions: true },
  STONE_HUMIDIFIER: { slept: [maxHp(5)] },
  SWORD_OF_STONE: {
    fightWon: (_state, held, room) => {
      if (room === "elite" && isEvery(5, held)) held.id = "SWORD_OF_JADE";
      return [];
    },
  },
  TEA_OF_DISCOURTESY: forFights(1),
  THE_COURIER: { restocks: true, price: (price) => (price * 4) / 5 },
  TINY_MAILBOX: { slept: [offer(potion(), potion())] },
  TOXIC_EGG: egg("skill"),
  TUNGSTEN_ROD: { hpLoss: (n) => Math.max(0, n - 1) },
  VENERABLE_TEA_SET: TEA_SET,
  WAR_HAMMER: { fightWon: (_state, _held, room) => room === "elite" && [upgrade(4, "random")] },
  WHITE_BEAST_STATUE: { assuresPotions: true },
  WHITE_STAR: dropsIn("elite", fightCards("boss")),
  WINGED_BOOTS: {
    starts: 3,
    reachable: (rooms, { counter }, { run }) => (counter ? nextRow(run) : rooms),
    entered: (_state, held, { offPath }) => offPath && spendCharge(held) && [],
  },
  WING_CHARM: {
    rewardCards: (cards, _held, { dice }) => {
      const [lucky] = pickSome(
        dice.picks,
        cards.filter((card) => canEnchant(card, "SWIFT")),
        1,
      );
      return cards.map((card) => (card === lucky ? enchanted(card, "SWIFT") : card));
    },
  },
  WONGOS_MYSTERY_TICKET: {
    ...forFights(5),
    drops: (_state, held) => !held.counter && spend(held) && repeat(3, relic()),
  },
};
