// From one act to the next, and from room to room.
import { roll, shuffled } from "../chance.ts";
import { ENCOUNTERS, type EncounterPool } from "../encounters.ts";
import { EVENTS } from "./events/all.ts";
import { modified, tellAll } from "./hooks.ts";
import { exits, MIDDLE, makeMap, roomAt } from "./map.ts";
import type { MapRoom, RoomType, Run } from "./run.ts";
import {
  ACT_START,
  pick,
  pickSome,
  pickWeighted,
  type Rules,
  type RunState,
  type Surprise,
  UNKNOWN_ODDS,
} from "./state.ts";
import { ask, hp, type Step, type Steps } from "./steps.ts";

interface Act {
  ids: readonly string[];
  rows: number;
  fewestUnknowns: number;
  /** In percent, the chance of one rest more than the fewest. */
  rests: readonly [fewest: number, chance: number];
  weakFights: number;
  ancients: readonly string[];
}

export const ACTS: readonly Act[] = [
  {
    ids: ["OVERGROWTH", "UNDERDOCKS"],
    rows: 15,
    fewestUnknowns: 10,
    rests: [6, 61],
    weakFights: 3,
    ancients: ["NEOW"],
  },
  {
    ids: ["HIVE"],
    rows: 14,
    fewestUnknowns: 9,
    rests: [6, 39],
    weakFights: 2,
    ancients: ["OROBAS", "PAEL", "TEZCATARA"],
  },
  {
    ids: ["GLORY"],
    rows: 13,
    fewestUnknowns: 9,
    rests: [5, 50],
    weakFights: 2,
    ancients: ["NONUPEIPE", "TANX", "VAKUU"],
  },
];
export const LAST_ACT = ACTS.length;
const WANDERER = "DARV";
const EXTRA_UNKNOWNS = [6, 25, 39, 25, 6];
/** The Ascension from which each holds. */
const [MORE_ELITES, WEARY, TWO_BOSSES] = [1, 2, 10];

const bossesIn = ({ act, ascension }: Pick<Run, "act" | "ascension">): number =>
  act === LAST_ACT && ascension >= TWO_BOSSES ? 2 : 1;

/** The HP that an Ancient gives back. */
export const ancientsHealing = ({ hp: now, maxHp, ascension }: Pick<Run, "hp" | "maxHp" | "ascension">): number =>
  ascension >= WEARY ? Math.floor(((maxHp - now) * 4) / 5) : maxHp - now;

const actOf = ({ act }: Run): Act => ACTS[act - 1] as Act;
const actIdOf = (run: Run): string => run.actId ?? (actOf(run).ids[0] as string);

const encounterIds = (run: Run, pool: EncounterPool): string[] =>
  [...ENCOUNTERS.values()].filter((row) => row.act === actIdOf(run) && row.pool === pool).map(({ id }) => id);

function drawMap(state: RunState): MapRoom[] {
  const { run, dice } = state;
  const { rows, fewestUnknowns, rests } = actOf(run);
  const counts = {
    rest: rests[0] + +(roll(dice.maps, 100) < rests[1]),
    shop: 3,
    elite: run.ascension >= MORE_ELITES ? 8 : 5,
    unknown: fewestUnknowns + pickWeighted(dice.maps, [...EXTRA_UNKNOWNS.keys()], (n) => EXTRA_UNKNOWNS[n] ?? 0),
  };
  const map = makeMap(dice.maps, { rows, counts, hourglass: modified(state, "hourglass", false) });
  const bosses = run.bosses.map(
    (_id, at): MapRoom => ({
      ...{ column: MIDDLE, row: rows + 1 + at, type: "boss" },
      next: at + 1 < run.bosses.length ? [MIDDLE] : [],
    }),
  );
  return [...map.slice(0, -1), ...bosses];
}

function drawEncounter(state: RunState, room: "monster" | "elite"): string {
  const pool = room === "elite" ? room : state.ordinaryFights++ < actOf(state.run).weakFights ? "weak" : "normal";
  const left = state.encountersLeft[pool]?.length ? state.encountersLeft[pool] : encounterIds(state.run, pool);
  const last = ENCOUNTERS.get(state.lastEncounter[room] ?? "");
  const fresh = left.filter(
    (id) => id !== last?.id && !ENCOUNTERS.get(id)?.tags.some((tag) => last?.tags.includes(tag)),
  );
  const id = pick(state.dice[room === "elite" ? "elites" : "encounters"], fresh.length > 0 ? fresh : left);
  state.encountersLeft = { ...state.encountersLeft, [pool]: left.filter((other) => other !== id) };
  state.lastEncounter = { ...state.lastEncounter, [room]: id };
  return id;
}

function drawEvent(state: RunState): string {
  const forced = modified(state, "forcedEvent", undefined);
  if (forced) return forced;
  const { run, dice, eventOrder } = state;
  const order =
    eventOrder.length > 0
      ? eventOrder
      : shuffled(
          dice.rooms,
          [...EVENTS.keys()].filter((id) => EVENTS.get(id)?.acts.includes(actIdOf(run))),
        );
  const possible = order.filter((id) => EVENTS.get(id)?.when?.(run) ?? true);
  const id = possible.find((other) => !state.eventsSeen.includes(other)) ?? (possible[0] as string);
  const after = order.indexOf(id) + 1;
  state.eventOrder = [...order.slice(after), ...order.slice(0, after)];
  return id;
}

function revealUnknown(state: RunState): Surprise | "event" {
  const noShop = state.inShop || exits(state.run).every(({ type }) => type === "shop");
  const possible = modified(state, "surprises", noShop ? ["monster", "treasure"] : ["monster", "treasure", "shop"]);
  const odds = { ...state.unknownOdds };
  let rolled = roll(state.dice.rooms, 100);
  let room: Surprise | "event" = "event";
  for (const kind of possible) {
    const hit = rolled >= 0 && rolled < odds[kind];
    if (hit) room = kind;
    rolled -= odds[kind];
    odds[kind] = UNKNOWN_ODDS[kind] + (hit ? 0 : odds[kind]);
  }
  state.unknownOdds = odds;
  return room;
}

function meetAncient({ run, dice, wanderersAct }: RunState): Steps {
  const id = pick(dice.acts, [...actOf(run).ancients, ...(run.act === wanderersAct ? [WANDERER] : [])]);
  return [hp(ancientsHealing(run)), { do: "event", id }];
}

function contents(state: RunState, room: Exclude<RoomType, "unknown"> | "event"): Steps {
  const { run, dice } = state;
  switch (room) {
    case "ancient":
      return meetAncient(state);
    case "monster":
    case "elite":
      return [{ do: "fight", encounter: drawEncounter(state, room) }];
    case "boss":
      return [{ do: "fight", encounter: run.bosses[0] ?? pick(dice.acts, encounterIds(run, "boss")) }];
    case "event":
      return [{ do: "event", id: drawEvent(state) }];
    case "shop":
      return [{ do: "merchant" }];
    case "rest":
      return [{ do: "restSite", used: [] }];
    case "treasure":
      return [{ do: "chest" }];
  }
}

export const enter = ({ column, row }: { column: number; row: number }): Step => ({
  do: "enter",
  place: { column, row },
});

export const actRules = {
  act: (state, { act }) => {
    const { run, dice } = Object.assign(state, ACT_START);
    run.act = act;
    run.actId = pick(dice.acts, actOf(run).ids);
    run.bosses = pickSome(dice.acts, encounterIds(run, "boss"), bossesIn(run));
    run.map = drawMap(state);
    run.at = undefined;
    return [enter({ column: MIDDLE, row: 0 }), { do: "travel" }];
  },
  travel: (state) => {
    const { run } = state;
    if (!roomAt(run)) return [{ do: "end", outcome: "stopped" }];
    const rooms = modified(state, "reachable", exits(run));
    if (rooms.length === 0)
      return [run.act < LAST_ACT ? { do: "act", act: run.act + 1 } : { do: "end", outcome: "won" }];
    return ask(
      { kind: "map", options: rooms.map(({ column, row, type }) => ({ column, row, type })), canLeave: false },
      rooms.map((room) => [enter(room), { do: "travel" }]),
    );
  },
  enter: (state, step) => {
    const { run } = state;
    const place = roomAt(run, step.place);
    if (!place) throw new Error(`The map has no room in column ${step.place.column} of row ${step.place.row}.`);
    const offPath = run.at !== undefined && !exits(run).includes(place);
    run.at = step.place;
    run.floor++;
    const room = place.type === "unknown" ? revealUnknown(state) : place.type;
    state.inShop = room === "shop";
    return [...tellAll(state, "entered", { place, room, offPath }), ...contents(state, room)];
  },
} satisfies Partial<Rules>;
