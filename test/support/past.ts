// Finished runs as the saves' reader gives them, and the same runs as a mod watches them.
import { randomUUID } from "node:crypto";
import { roll } from "../../relay/game/index.ts";
import { runKey } from "../../relay/links/run-key.ts";
import { keyedRunOf } from "../../relay/memory/past/keyed.ts";

export const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
/** Long enough ago that no run of a test is new play. */
export const LONG_AGO = Date.UTC(2021, 2, 1, 12);

const taken = (...ids) => ids.map((id) => ({ id, taken: true }));
const floorOf = (floor, room, more) => ({
  ...{ floor, act: Math.ceil(floor / 17), room, hp: 81 - floor, maxHp: 80, gold: 99, damage: 0 },
  ...{ gifts: [], relicOffers: [], relicsRemoved: [], ...more },
});

/** Neow, a shop, then a fight on each floor: Nibbits for 2 HP, and last the killer for 30. It is played for half an hour. */
export function finished({
  at = LONG_AGO,
  seed = "SEED",
  floors = 5,
  gift = "POMANDER",
  killer = "VANTOM_BOSS",
  ...more
} = {}) {
  const { outcome = "death", relics = ["BURNING_BLOOD", gift] } = more;
  const rooms = [
    floorOf(1, "ancient", { event: "NEOW", gifts: [{ id: "NEW_LEAF", taken: false }, ...taken(gift)] }),
    floorOf(2, "shop", { relicOffers: [{ id: "ANCHOR", taken: false }, ...taken("LEES_WAFFLE")] }),
    ...Array.from({ length: 60 }, (_, at) => floorOf(at + 3, "monster", { encounter: "NIBBITS_WEAK", damage: 2 })),
  ].slice(0, floors);
  if (outcome === "death" && floors > 2)
    rooms[floors - 1] = floorOf(floors, "boss", { encounter: killer, damage: 30, hp: 0 });
  const start = Math.floor(at / 1000);
  return {
    ...{ key: runKey(seed, start), start, seconds: 1800, mode: "standard", players: 1, isPlayerGuessed: false },
    ...{ character: "IRONCLAD", ascension: 0, ...more, outcome, floors: rooms, relics: relics.map((id) => ({ id })) },
    killer: outcome === "death" ? { kind: "encounter", id: killer } : undefined,
    deck: [{ id: "BASH", upgraded: true }, ...Array(4).fill({ id: "STRIKE_IRONCLAD", upgraded: false })],
  };
}

const OUTCOMES = { W: "victory", D: "death", A: "abandoned" };
/** A run a day, oldest first: W is a win, D a death, and A is abandoned. */
export const historyOf = (letters, more = () => ({})) =>
  [...letters].map((letter, at) => finished({ at: LONG_AGO + at * DAY, outcome: OUTCOMES[letter], ...more(at) }));

const CLIMBERS = ["IRONCLAD", "IRONCLAD", "SILENT", "SILENT", "IRONCLAD", "DEFECT", "NECROBINDER", "REGENT"];
/** With about the HP that each takes. */
const KILLERS = {
  ...{ VANTOM_BOSS: 31, ENTOMANCER_ELITE: 22, THE_KIN_BOSS: 35, KAISER_CRAB_BOSS: 39, BYRDONIS_ELITE: 17 },
  ...{ QUEEN_BOSS: 46, MYTES_NORMAL: 8, DECIMILLIPEDE_ELITE: 26, CHOMPERS_NORMAL: 11 },
};

/** A player who wins more often, and at higher Ascensions, as the months pass. */
export function madeUp(count) {
  const dice = { seed: 5 };
  const early = (all) => all[Math.min(roll(dice, all.length), roll(dice, all.length))];
  let at = Date.UTC(2026, 2, 5);
  return Array.from({ length: count }, (_, number) => {
    at += (1 + roll(dice, 3) ** 2 + (roll(dice, 120) === 0 ? 90 : 0)) * HOUR;
    const outcome = roll(dice, 100) < 15 + (35 * number) / count ? "victory" : roll(dice, 9) ? "death" : "abandoned";
    const [ascension, killer] = [roll(dice, 1 + Math.floor((7 * number) / count)), early(Object.keys(KILLERS))];
    const run = finished({ at, outcome, ascension, killer, character: CLIMBERS[roll(dice, 8)], floors: 3 });
    if (outcome === "death") run.floors[2].damage = KILLERS[killer] + roll(dice, 9);
    return run;
  });
}

/** The events of a mod that saw Neow's room and then the run's end, each with its time. */
export function watching(run, { outcome = run.outcome, laterMs = 0, enemy = "VANTOM", ...state } = {}) {
  const [runId, at] = [randomUUID(), run.start * 1000];
  const { character, ascension, floors } = run;
  const [first, relics] = [{ runId, character, ascension, act: 1, floor: 1, hp: 80 }, run.relics.map(({ id }) => id)];
  const room = { key: "ancient:NEOW", kind: "ancient", npc: "NEOW" };
  const fight = { enemy, rank: "boss", lowestHp: 0, flawless: false };
  const last = { ...first, floor: floors.length, hp: 0, relics, ...state };
  return [
    {
      at: at + MINUTE,
      event: { id: randomUUID(), step: 1, kind: "room_entered", run: { ...first, room, key: state.key } },
    },
    {
      at: at + run.seconds * 1000 + laterMs,
      event: { id: randomUUID(), step: 9, kind: "run_ended", outcome, fight, run: last },
    },
  ];
}

export const sendWatched = (player, events) =>
  player.call("/events", { events: events.map(({ at, event }) => ({ event, ageMs: Date.now() - at })) });

/** As the relay does: a page, then its count. */
export async function sendPast(player, runs) {
  for (let at = 0; at < runs.length; at += 50) {
    const { body } = await player.call("/past", { runs: runs.slice(at, at + 50).map(keyedRunOf) });
    if (body.error) throw new Error(body.error.message);
    await player.repeat("/stats/count");
  }
}
