// Simulated runs, from their saves and a mod's sightings, through the run tracker, to the Worker's rules.
import { expect, onTestFinished, test } from "vitest";
import { roll } from "../../../../relay/game/index.ts";
import { runKey } from "../../../../relay/links/run-key.ts";
import { findProfiles } from "../../../../relay/links/saves/places.ts";
import { InProgress } from "../../../../relay/memory/saves/in-progress.ts";
import { startRunTracker } from "../../../../relay/run/tracker.ts";
import { RunEvent } from "../../../../worker/api/run.ts";
import { applyEvent } from "../../../../worker/dialogue/run.ts";
import { ALL_OBSERVED, newBook } from "../../../support/dialogue.ts";
import { ofKind } from "../../../support/following.ts";
import { newFolder } from "../../../support/host.ts";
import { editSave, newProfile, SavedGame } from "../../../support/saves.ts";

/** What each kind of mod can observe, and whether it gives floors and the run's key. */
const MODS = {
  none: undefined,
  keyed: { observes: ["acts", "elites", "gold", "potions", "removals", "purchases"], floors: true, key: true },
  nameless: { observes: ["acts", "elites", "hp", "gold"], floors: true },
  floorless: { observes: ["acts", "elites", "gold", "purchases"] },
};
const TYPES = "reach_next_act kill_elite hp_at_least gold_at_least no_potion no_card_removal spend_at_shop".split(" ");

/** As a mod would: only after the Ancient has healed, and with a potion that is thrown away taken for one that is drunk. */
function sightingsOf(game, { floors, key }) {
  const { run, state, decision, encounter } = game;
  if (state.outcome) return floors ? [{ kind: "end", outcome: state.outcome === "won" ? "victory" : "death" }] : [];
  const { character, act, floor, hp, maxHp, gold } = run;
  const facts = { character, hp, maxHp, gold, ...(floors && { act, floor }) };
  const { type, isShop } = game.history.at(-1).at(-1);
  const npc = isShop ? "MERCHANT" : type === "ancient" ? state.event : undefined;
  const room = { kind: isShop ? "shop" : "ancient", npc, ...run.at };
  return [
    key && { kind: "run", name: game.seed, start: game.start, key: runKey(game.seed, game.start) },
    !floors && { kind: "map", act, layout: `${game.seed}/${act}` },
    encounter && { kind: "fight", id: `${floor}`, turn: 1, enemies: encounter.monsters, rank: encounter.room, facts },
    decision?.kind === "rewards" && { kind: "loot" },
    decision?.kind === "rewards" && floors && !key && { kind: "potion" },
    decision && (npc ? { kind: "room", room, entering: false, facts } : { kind: "facts", facts }),
  ].filter(Boolean);
}

async function watcher(modName = "none") {
  const [root, dataDir, events, book] = [newFolder(), newFolder(), [], newBook()];
  const [profile, profiles] = [newProfile(root), await findProfiles(root)];
  const watching = { profile, events, mod: MODS[modName] };
  function record(event) {
    events.push(RunEvent.parse(event));
    applyEvent(book, event, 0);
  }
  async function restart() {
    await watching.tracker?.close();
    watching.tracker = await startRunTracker(dataDir, record, expect.unreachable);
    watching.tracker.followSaves(true);
    const inProgress = new InProgress(watching.tracker, () => watching.mod !== undefined);
    watching.look = () => inProgress.look(profiles);
  }
  await restart();
  onTestFinished(() => watching.tracker.close());
  const sight = (...sightings) => {
    for (const sighting of sightings) watching.tracker.sighted(sighting, watching.mod.observes, modName);
  };
  const show = (game) => watching.mod && sight(...sightingsOf(game, watching.mod));
  /** All seven at once. Gives how they stand. */
  function strike(targets = {}) {
    const { run, step, observes } = watching.tracker.watched();
    expect(observes).toEqual(ALL_OBSERVED);
    const terms = { npc: "NEOW", status: "pending", gold: 0, act: run.act, step, spent: 0 };
    const deals = TYPES.map((type) => ({ ...terms, id: type, type, target: targets[type] ?? 0 }));
    book.runs[run.runId].deals.push(...deals);
    return () => Object.fromEntries(deals.map(({ type, status }) => [type, status]));
  }
  async function begin(options) {
    const game = new SavedGame(profile, { parts: { hp: 300, maxHp: 300, potions: ["FIRE_POTION"] }, ...options });
    await watching.look();
    show(game);
    await watching.look();
    return game;
  }
  return Object.assign(watching, { restart, sight, show, strike, begin, book });
}

const TARGETS = { hp_at_least: 295, gold_at_least: 310, spend_at_shop: 100 };

/** By the game's own record of the first act. */
function verdictsOn({ history: [floors] }) {
  const all = (name, among = floors) => among.flatMap(({ stats }) => stats[name] ?? []);
  const { current_hp, current_gold } = floors.at(-1).stats;
  const shops = floors.filter(({ isShop }) => isShop);
  const isKept = {
    reach_next_act: true,
    kill_elite: floors.some(({ type }) => type === "elite"),
    hp_at_least: current_hp >= TARGETS.hp_at_least,
    gold_at_least: current_gold >= TARGETS.gold_at_least,
    no_potion: all("potion_used").length === 0,
    no_card_removal: all("cards_removed").every(({ id }) => /GUILTY|SPOILS_MAP/.test(id)),
    spend_at_shop: all("gold_spent", shops).reduce((sum, gold) => sum + gold, 0) >= TARGETS.spend_at_shop,
  };
  return Object.fromEntries(TYPES.map((type) => [type, isKept[type] ? "kept" : "broken"]));
}

test.each(Object.keys(MODS))(
  "beside a mod that is %s, all seven deals are settled as the game's record has it, and nothing is told twice",
  async (mod) => {
    const seen = new Set();
    for (let seed = 1; seed <= 8; seed++) {
      const [watching, dice] = [await watcher(mod), { seed }];
      const game = await watching.begin({ seed });
      const verdicts = watching.strike(TARGETS);
      while (game.run.floor < 20) {
        if (game.encounter && seed % 2 && game.run.floor > 5) game.fight(3, (fight) => fight.potions.splice(0, 1));
        else game.step();
        // Saves are missed, or read before or after the mod has shown the room, and the relay is restarted.
        const luck = roll(dice, 12);
        if (luck === 0) await watching.restart();
        if (luck < 3) await watching.look();
        watching.show(game);
        if (luck > 8) await watching.look();
      }
      await watching.look();
      game.die();
      watching.show(game);
      await watching.look();

      const [{ events }, floors] = [watching, game.history.flat()];
      expect(verdicts(), `seed ${seed}`).toEqual(verdictsOn(game));
      for (const verdict of Object.entries(verdicts())) seen.add(verdict.join());
      const count = (kind) => ofKind(kind, events).length;
      expect([new Set(events.map(({ run }) => run.runId)).size, count("run_started"), count("run_ended")]).toEqual([
        1, 1, 1,
      ]);
      expect(events.at(-1)).toMatchObject({ outcome: "death", run: { key: runKey(game.seed, game.start) } });
      expect(ofKind("act_entered", events).map(({ run }) => run.act)).toEqual([1, 2]);
      expect(count("potion_used")).toBe(floors.flatMap(({ stats }) => stats.potion_used ?? []).length);
      const fights = floors.slice(0, 17).filter(({ rooms }) => rooms.some(({ monster_ids }) => monster_ids));
      expect(ofKind("fight_won", events).filter(({ run }) => run.act === 1)).toHaveLength(fights.length);
    }
    const unseen = TYPES.flatMap((type) => [`${type},kept`, `${type},broken`]).filter((verdict) => !seen.has(verdict));
    expect(unseen).toEqual(["reach_next_act,broken"]);
  },
);

const inFight = ({ encounter }) => encounter;
const inAct2 = ({ run }) => run.act === 2;

test("with no mod, the curve has each floor's HP on leaving it", async () => {
  const { begin, look, book } = await watcher();
  const game = await begin();
  while (game.run.floor < 22) await look(game.step());
  await look(game.die());
  const [{ curve }] = Object.values(book.runs);
  expect(curve.map(({ hp }) => hp)).toEqual(game.history.map((floors) => floors.map(({ stats }) => stats.current_hp)));
});

test("a potion that a reload gives back breaks no deal", async () => {
  const { begin, look, show, sight, strike } = await watcher("keyed");
  const game = await begin();
  const verdicts = strike();
  show(game.playUntil(inFight));
  sight({ kind: "potion" });
  editSave(game.currentFile, (save) => Object.assign(save, { num_reloads: 1 }));
  await look();
  await look(game.playUntil(inAct2));
  expect(verdicts().no_potion).toBe("kept");
});

test("an elite that was beaten while the relay was away keeps its deal beside a mod", async () => {
  const { begin, look, show, strike } = await watcher("floorless");
  const game = await begin({ seed: 3, ascension: 1 });
  const verdicts = strike();
  show(game.playUntil(inAct2));
  await look();
  expect([verdicts().kill_elite, verdictsOn(game).kill_elite]).toEqual(["kept", "kept"]);
});

test("what is told late of the last act does not break the next act's deal", async () => {
  const { begin, look, show, strike } = await watcher("nameless");
  const game = await begin();
  game.playUntil(({ encounter }) => encounter?.room === "boss").fight(0, (fight) => fight.potions.splice(0));
  show(game.playUntil(inAct2));
  const verdicts = strike();
  await look();
  expect(verdicts().no_potion).toBe("pending");
});

test.each([
  [
    "a floor's record is damaged",
    "none",
    async ({ look }, game) => {
      editSave(
        game.playUntil(inAct2).currentFile,
        (save) => (save.map_point_history[0][1].player_stats[0].max_hp = "?"),
      );
      await look();
    },
  ],
  [
    "the saves are turned off beside a mod",
    "nameless",
    ({ tracker, show }, game) => {
      tracker.followSaves(false);
      show(game.playUntil(inAct2));
    },
  ],
  [
    "a mod sees a death that the saves have not caught up with",
    "nameless",
    ({ show }, game) => {
      show(game.playUntil(inAct2));
      show(game.die());
    },
  ],
  ["the run is abandoned", "none", ({ look }, game) => look(game.abandon())],
])("a deal is void, and not misjudged, when %s", async (_name, mod, happen) => {
  const watching = await watcher(mod);
  const game = await watching.begin();
  const verdicts = watching.strike(TARGETS);
  await happen(watching, game);
  expect(verdicts()).toMatchObject({ no_potion: "void", hp_at_least: "void", spend_at_shop: "void" });
});

test.each(["keyed", "nameless", "floorless"])("a %s mod that comes and goes leaves it one run", async (mod) => {
  const watching = await watcher(mod);
  watching.mod = undefined;
  const game = await watching.begin();
  const verdicts = watching.strike(TARGETS);
  for (let floor = 1; floor < 19; floor++) {
    watching.mod = floor % 4 < 2 ? MODS[mod] : undefined;
    while (game.run.floor === floor) {
      await watching.look(game.step());
      watching.show(game);
    }
  }
  const { events } = watching;
  const met = ofKind("room_entered", events).filter(({ run }) => run.room.kind === "ancient");
  expect([ofKind("run_started", events).length, met.length]).toEqual([1, 2]);
  expect(verdicts()).toEqual(verdictsOn(game));
});

test.each(Object.keys(MODS))("beside a mod that is %s, the next run is another, with its own key", async (mod) => {
  const { begin, look, show, events } = await watcher(mod);
  const first = await begin();
  show(first.playUntil(inFight));
  await look();
  first.abandon();
  const second = await begin({ start: first.start + 500 });
  const keys = [first, second].map(({ seed, start }) => runKey(seed, start));
  await look(second.playUntil(inFight).fight(1));
  expect([ofKind("run_started", events).length, ofKind("run_ended", events)]).toMatchObject([
    2,
    [{ run: { key: keys[0] } }],
  ]);
  expect(ofKind("run_started", events)[1].run.key).toBe(keys[1]);
});

test("a save of a run that was put aside does not take the place of a mod's", async () => {
  const watching = await watcher("nameless");
  const played = new SavedGame(newFolder(), { character: "SILENT" });
  new SavedGame(watching.profile).playUntil(inFight);
  watching.show(played);
  await watching.look();
  expect(watching.tracker.watched()).toMatchObject({ run: { character: "SILENT" }, observes: MODS.nameless.observes });
});
