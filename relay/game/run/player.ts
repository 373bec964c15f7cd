// Gaining and losing HP, gold, potions and relics.
import { POTIONS } from "../fight/rows.ts";
import { beforeFight } from "../fight/start.ts";
import { takeOut } from "../lists.ts";
import { RELICS } from "../relics/pools.ts";
import { drawPotion, drawRelic } from "./draws.ts";
import { hasTrait, holders, modified, RUN_RELICS, tell, tellAll } from "./hooks.ts";
import type { Run, RunRelic } from "./run.ts";
import { between, pickSome, type Rules, type RunState } from "./state.ts";
import { ask, hp, potion, type Steps } from "./steps.ts";

const DEATH: Steps = [{ do: "end", outcome: "lost" }];

/** A potion is used up before a relic. */
function dieOrRevive(state: RunState): Steps {
  const { run } = state;
  const revives = POTIONS.get(takeOut(run.potions, (id) => !!POTIONS.get(id)?.revives) ?? "")?.revives;
  if (revives) return [hp(revives(beforeFight(run, "monster")))];
  for (const [held, row] of holders(state))
    if (row.revives && !held.counter) {
      held.counter = 1;
      return [hp(Math.max(1, Math.floor((run.maxHp * row.revives) / 100)))];
    }
  return DEATH;
}

export const hasRoomForPotion = (state: RunState): boolean =>
  state.run.potions.length < state.run.potionSlots && !hasTrait(state, "forbidsPotions");

/** Those that events may take: ordinary ones that did nothing on pickup and still work. */
export const tradable = ({ relics }: Run): RunRelic[] =>
  relics.filter(({ id, melted, counter }) => {
    const row = RUN_RELICS.get(id);
    const ordinary = ["common", "uncommon", "rare", "shop"].includes(RELICS.get(id)?.rarity ?? "");
    return ordinary && !melted && !row?.pickup && !(row?.revives && counter);
  });

export const playerRules = {
  hp: (state, { n }) => {
    const { run } = state;
    run.hp = n < 0 ? Math.max(0, run.hp - modified(state, "hpLoss", -n)) : Math.min(run.maxHp, run.hp + n);
    return run.hp > 0 ? [] : dieOrRevive(state);
  },
  heal: ({ run }, { percent }) => [hp(Math.floor((run.maxHp * percent) / 100))],
  maxHp: ({ run }, { n }) => {
    const kills = run.maxHp + n <= 0;
    run.maxHp = Math.max(1, run.maxHp + n);
    run.hp = kills ? 0 : Math.min(run.maxHp, run.hp + Math.max(0, n));
    return kills ? DEATH : [];
  },
  gold: (state, { n, most }) => {
    const amount = most === undefined ? n : between(state.dice.gold, n, most);
    const change = amount > 0 ? modified(state, "goldGain", amount) : amount;
    state.run.gold = Math.max(0, state.run.gold + change);
    return change > 0 ? tellAll(state, "goldGained", undefined) : [];
  },
  slots: ({ run }, { n }) => {
    run.potionSlots += n;
    return [];
  },
  potion: (state, step) => {
    const { id = drawPotion(state, step) } = step;
    const { potions } = state.run;
    if (hasRoomForPotion(state) || hasTrait(state, "forbidsPotions")) return [{ do: "procure", n: 1, id }];
    return ask(
      { kind: "potion_swap", options: [...potions], offered: id, canLeave: true },
      potions.map((held) => [{ do: "losePotion", id: held }, potion(id)]),
      [],
      potion(id),
    );
  },
  procure: (state, { n, id }) => {
    const gained: string[] = [];
    while (gained.length < n) gained.push(id ?? drawPotion(state, {}, gained));
    for (const one of gained) if (hasRoomForPotion(state)) state.run.potions.push(one);
    return [];
  },
  losePotion: ({ run }, { id }) => {
    takeOut(run.potions, (held) => held === id);
    return [];
  },
  relic: (state, step) => {
    const { id = drawRelic(state, step), wax } = step;
    const row = RUN_RELICS.get(id) ?? {};
    const held: RunRelic = { id, ...(row.starts && { counter: row.starts }), ...(wax && { wax }) };
    state.run.relics.push(held);
    if (!state.relicsSeen.includes(id)) state.relicsSeen = [...state.relicsSeen, id];
    return tell(state, [held, row], "pickup", undefined);
  },
  loseRelic: ({ run }, { id }) => {
    takeOut(run.relics, (held) => held.id === id);
    return [];
  },
  use: (state, { id }) => {
    const holder = holders(state).find(([held]) => held.id === id);
    return holder ? tell(state, holder, "used", undefined) : [];
  },
  someOf: ({ dice }, { n, among }) => pickSome(dice.picks, among, n),
  end: (state, { outcome }) => {
    state.outcome = outcome;
    state.steps = [];
    return [];
  },
} satisfies Partial<Rules>;
