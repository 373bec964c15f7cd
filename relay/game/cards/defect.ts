// A pair is [base, upgraded].
import { alter, type CardRules, isAttack, isPower, isStatus } from "../fight/card.ts";
import { type FightInPlay, pickAtRandom } from "../fight/context.ts";
import { applyDebuff, gainEnergy, gainPower } from "../fight/effects.ts";
import { addSlots, channel, evoke, ORB_TYPES, passive, uniqueOrbs } from "../fight/orbs.ts";
import { addCard, draw, exhaust, moveToHand, transform } from "../fight/piles.ts";
import { discard } from "../fight/play.ts";
import { newCard } from "../fight/rows.ts";
import { type Enemy, living, MOST_REPEATS, type OrbType } from "../fight/state.ts";
import {
  changeCost,
  fetchFrom,
  growsForTheRun,
  killed,
  onTarget,
  playAtRandom,
  sharpenCopies,
  shuffleEverythingIn,
} from "./common.ts";
import { addRandomCard } from "./random.ts";

function channelMany(fight: FightInPlay, type: OrbType, count: number): void {
  for (let i = 0; i < count; i++) channel(fight, type);
}

function triggerAll(fight: FightInPlay, type: OrbType, times: number, target?: Enemy): void {
  fight.orbs.forEach((orb, position) => {
    for (let i = 0; i < times && orb.type === type; i++) passive(fight, position, target);
  });
}

export const defect = {
  STRIKE_DEFECT: { type: "attack", cost: 1, damage: [6, 9] },
  DEFEND_DEFECT: { type: "skill", cost: 1, block: [5, 8] },
  DUALCAST: { type: "skill", cost: [1, 0], after: ({ fight }) => evoke(fight, 2) },
  ZAP: { type: "skill", cost: [1, 0], channel: ["LIGHTNING", 1] },

  ADAPTIVE_STRIKE: {
    type: "attack",
    cost: 2,
    damage: [18, 23],
    after: ({ fight, card }) => addCard(fight, "discard", alter(card, { cost: 0 })),
  },
  ALL_FOR_ONE: {
    type: "attack",
    cost: 2,
    damage: [10, 14],
    after: ({ fight }) =>
      moveToHand(
        fight,
        "discard",
        fight.discard.filter((card) => card.cost === 0 && !card.unplayable),
      ),
  },
  BALL_LIGHTNING: { type: "attack", cost: 1, damage: [7, 10], channel: ["LIGHTNING", 1] },
  BARRAGE: { type: "attack", cost: 1, damage: [5, 7], hits: ({ fight }) => fight.orbs.length },
  BEAM_CELL: { type: "attack", cost: 0, damage: [3, 4], applies: { VULNERABLE: [1, 2] } },
  BIASED_COGNITION: { type: "power", cost: 1, gains: { FOCUS: [5, 6], BIASED_COGNITION: 1 } },
  BOOST_AWAY: { type: "skill", cost: 0, block: [6, 9], creates: ["DAZED", "discard"] },
  BOOT_SEQUENCE: { type: "skill", cost: 0, exhaust: true, innate: true, block: [10, 13] },
  BUFFER: { type: "power", cost: 2, gains: { BUFFER: [1, 2] } },
  BULK_UP: {
    type: "power",
    cost: 2,
    before: ({ fight }) => addSlots(fight, -1),
    gains: { STRENGTH: [2, 3], DEXTERITY: [2, 3] },
  },
  CAPACITOR: { type: "power", cost: 1, n: [2, 3], after: ({ fight, n }) => addSlots(fight, n) },
  CHAOS: {
    type: "skill",
    cost: 1,
    n: [1, 2],
    after: ({ fight, n }) => {
      for (let i = 0; i < n; i++) channel(fight, pickAtRandom(fight, "creations", ORB_TYPES) ?? "LIGHTNING");
    },
  },
  CHARGE_BATTERY: { type: "skill", cost: 1, block: [7, 10], gains: { ENERGY_NEXT_TURN: 1 } },
  CHILL: {
    type: "skill",
    cost: 0,
    exhaust: [true, false],
    after: ({ fight }) => channelMany(fight, "FROST", living(fight).length),
  },
  CLAW: { type: "attack", cost: 0, damage: [3, 4], n: [2, 3], after: sharpenCopies },
  COLD_SNAP: { type: "attack", cost: 1, damage: [6, 9], channel: ["FROST", 1] },
  COMPACT: {
    type: "skill",
    cost: 1,
    block: [6, 7],
    after: ({ fight, card }) => transform(fight, "hand", fight.hand.filter(isStatus), newCard("FUEL", card.upgraded)),
  },
  COMPILE_DRIVER: { type: "attack", cost: 1, damage: [7, 10], after: ({ fight }) => draw(fight, uniqueOrbs(fight)) },
  CONSUMING_SHADOW: { type: "power", cost: 2, gains: { CONSUMING_SHADOW: 1 }, channel: ["DARK", [2, 3]] },
  COOLANT: { type: "power", cost: 1, gains: { COOLANT: [2, 3] } },
  COOLHEADED: { type: "skill", cost: 1, channel: ["FROST", 1], draw: [1, 2] },
  CREATIVE_AI: { type: "power", cost: [3, 2], gains: { CREATIVE_AI: 1 } },
  DARKNESS: {
    type: "skill",
    cost: 1,
    n: [1, 2],
    channel: ["DARK", 1],
    after: ({ fight, n }) => triggerAll(fight, "DARK", n),
  },
  DEFRAGMENT: { type: "power", cost: 1, gains: { FOCUS: [1, 2] } },
  DOUBLE_ENERGY: { type: "skill", cost: [1, 0], exhaust: true, after: ({ fight }) => gainEnergy(fight, fight.energy) },
  ECHO_FORM: { type: "power", cost: 3, ethereal: [true, false], gains: { ECHO_FORM: 1 } },
  FERAL: { type: "power", cost: [2, 1], gains: { FERAL: 1 } },
  FIGHT_THROUGH: { type: "skill", cost: 1, block: [13, 17], cards: 2, creates: ["WOUND", "discard"] },
  FLAK_CANNON: {
    type: "attack",
    cost: 2,
    target: "random",
    before: (cast) => {
      const exhausted = cast.fight.thisTurn.exhausted;
      for (const pile of ["hand", "draw", "discard"] as const)
        exhaust(cast.fight, cast.fight[pile].filter(isStatus), pile);
      cast.x = cast.fight.thisTurn.exhausted - exhausted;
    },
    damage: [8, 11],
    hits: "X",
  },
  FOCUSED_STRIKE: { type: "attack", cost: 1, damage: [9, 11], gains: { FOCUSED_STRIKE: [1, 2] } },
  FTL: {
    type: "attack",
    cost: 0,
    damage: [5, 6],
    n: [3, 4],
    after: ({ fight, n }) => fight.thisTurn.cards <= n && draw(fight, 1),
  },
  FUSION: { type: "skill", cost: 1, exhaust: [true, false], channel: ["PLASMA", 1] },
  GENETIC_ALGORITHM: {
    type: "skill",
    cost: 1,
    exhaust: true,
    block: 1,
    n: [3, 4],
    grows: "block",
    after: growsForTheRun,
  },
  GLACIER: { type: "skill", cost: 2, block: [6, 9], channel: ["FROST", 2] },
  GLASSWORK: { type: "skill", cost: 1, block: [5, 8], channel: ["GLASS", 1] },
  GO_FOR_THE_EYES: {
    type: "attack",
    cost: 0,
    damage: [3, 4],
    n: [1, 2],
    after: onTarget(
      (enemy, { fight, n }) =>
        enemy.intents.some((intent) => intent.type === "attack") && applyDebuff(fight, enemy, "WEAK", n),
    ),
  },
  GUNK_UP: { type: "attack", cost: 1, damage: [4, 5], hits: 3, creates: ["SLIMED", "discard"] },
  HAILSTORM: { type: "power", cost: 1, gains: { HAILSTORM: [6, 8] } },
  HELIX_DRILL: {
    type: "attack",
    cost: 0,
    damage: [3, 5],
    hits: ({ fight, energySpent }) => fight.thisTurn.energySpent - energySpent,
  },
  HOLOGRAM: { type: "skill", cost: 1, exhaust: [true, false], block: [3, 5], after: fetchFrom("discard") },
  HOTFIX: { type: "skill", cost: 0, exhaust: [true, false], gains: { HOTFIX: 2 } },
  HYPERBEAM: { type: "attack", cost: 2, target: "all", damage: [24, 30], gains: { HYPERBEAM_FOCUS_DOWN: 3 } },
  ICE_LANCE: { type: "attack", cost: 3, damage: [19, 24], channel: ["FROST", 3] },
  ITERATION: { type: "power", cost: 1, gains: { ITERATION: [2, 3] } },
  LEAP: { type: "skill", cost: 1, block: [9, 12] },
  LIGHTNING_ROD: { type: "skill", cost: 1, block: [4, 7], gains: { LIGHTNING_ROD: 2 } },
  LOOP: { type: "power", cost: 1, gains: { LOOP: [1, 2] } },
  MACHINE_LEARNING: { type: "power", cost: 1, innate: [false, true], gains: { MACHINE_LEARNING: 1 } },
  METEOR_STRIKE: { type: "attack", cost: 5, damage: [24, 30], channel: ["PLASMA", 3] },
  MODDED: {
    type: "skill",
    cost: 0,
    before: ({ fight }) => addSlots(fight, 1),
    draw: [1, 2],
    after: changeCost((cost) => cost + 1),
  },
  MOMENTUM_STRIKE: { type: "attack", cost: 1, damage: [11, 15], after: changeCost(() => 0) },
  MULTI_CAST: {
    type: "skill",
    cost: "X",
    n: [0, 1],
    after: ({ fight, x, n }) => evoke(fight, x + n),
  },
  NULL: { type: "attack", cost: 2, damage: [10, 13], applies: { WEAK: [1, 2] }, channel: ["DARK", 1] },
  OVERCLOCK: { type: "skill", cost: 0, draw: [2, 3], creates: ["BURN", "discard"] },
  QUADCAST: { type: "skill", cost: [1, 0], after: ({ fight }) => evoke(fight, 4) },
  RAINBOW: {
    type: "skill",
    cost: 2,
    exhaust: [true, false],
    after: ({ fight }) => {
      for (const type of ["LIGHTNING", "FROST", "DARK"] as const) channel(fight, type);
    },
  },
  REBOOT: {
    type: "skill",
    cost: 0,
    exhaust: true,
    before: shuffleEverythingIn,
    draw: [4, 6],
  },
  REFRACT: { type: "attack", cost: 3, damage: [10, 13], hits: 2, channel: ["GLASS", 2] },
  ROCKET_PUNCH: {
    type: "attack",
    cost: 2,
    damage: [13, 14],
    draw: [1, 2],
    whenCardCreated: (card, created) => (isStatus(created) ? alter(card, { rebate: card.rebate + 1 }) : card),
  },
  SCAVENGE: { type: "skill", cost: 1, gains: { ENERGY_NEXT_TURN: [2, 3] }, exhausts: 1 },
  SCRAPE: {
    type: "attack",
    cost: 1,
    damage: [7, 10],
    cards: [4, 5],
    after: ({ fight, card }) => {
      const drawn = draw(fight, card.cards).map(({ ref }) => ref);
      // Confusion changes a card's cost once it is in the hand.
      const dear = fight.hand.filter((held) => drawn.includes(held.ref) && (held.cost !== 0 || held.unplayable));
      discard(fight, dear);
    },
  },
  SHADOW_SHIELD: { type: "skill", cost: 2, block: [11, 15], channel: ["DARK", 1] },
  SHATTER: {
    type: "attack",
    cost: 1,
    target: "all",
    exhaust: true,
    damage: [7, 11],
    after: ({ fight }) => {
      for (const _ of fight.orbs) evoke(fight, 2);
    },
  },
  SIGNAL_BOOST: { type: "skill", cost: [1, 0], exhaust: true, gains: { SIGNAL_BOOST: 1 } },
  SKIM: { type: "skill", cost: 1, draw: [3, 4] },
  SMOKESTACK: { type: "power", cost: 1, gains: { SMOKESTACK: [5, 7] } },
  SPINNER: { type: "power", cost: 1, gains: { SPINNER: 1 }, channel: ["GLASS", [0, 1]] },
  STORM: { type: "power", cost: 1, gains: { STORM: [1, 2] } },
  SUBROUTINE: { type: "power", cost: [1, 0], gains: { SUBROUTINE: 1 } },
  SUNDER: { type: "attack", cost: 3, damage: [26, 34], after: (cast) => killed(cast) && gainEnergy(cast.fight, 3) },
  SUPERCRITICAL: { type: "skill", cost: 0, exhaust: true, energy: [4, 6] },
  SWEEPING_BEAM: { type: "attack", cost: 1, target: "all", damage: [6, 9], draw: 1 },
  SYNCHRONIZE: {
    type: "skill",
    cost: 1,
    n: [1, 2],
    after: ({ fight, n }) => gainPower(fight, "SYNCHRONIZE", n * uniqueOrbs(fight)),
  },
  SYNTHESIS: { type: "attack", cost: 2, damage: [14, 20], gains: { FREE_POWER: 1 } },
  TEMPEST: {
    type: "skill",
    cost: "X",
    n: [0, 1],
    after: ({ fight, x, n }) => channelMany(fight, "LIGHTNING", x + n),
  },
  TESLA_COIL: {
    type: "attack",
    cost: 0,
    damage: [3, 4],
    n: [1, 2],
    after: onTarget((enemy, { fight, n }) => triggerAll(fight, "LIGHTNING", n, enemy)),
  },
  THUNDER: { type: "power", cost: 1, gains: { THUNDER: [8, 11] } },
  TRASH_TO_TREASURE: { type: "power", cost: [1, 0], gains: { TRASH_TO_TREASURE: 1 } },
  TURBO: { type: "skill", cost: 0, energy: [2, 3], creates: ["VOID", "discard"] },
  UPROAR: {
    type: "attack",
    cost: 2,
    damage: [6, 8],
    hits: 2,
    after: ({ fight }) => playAtRandom(fight, "draw", 1, isAttack),
  },
  VOLTAIC: {
    type: "skill",
    cost: 3,
    exhaust: [true, false],
    after: ({ fight }) => channelMany(fight, "LIGHTNING", Math.min(MOST_REPEATS, fight.thisCombat.lightning)),
  },
  WHITE_NOISE: {
    type: "skill",
    cost: [1, 0],
    exhaust: true,
    after: ({ fight }) => addRandomCard(fight, { fits: isPower, changes: { free: true } }),
  },
} satisfies Record<string, CardRules>;
