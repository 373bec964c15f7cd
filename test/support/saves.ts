// A stand-in for the game as its saves show it: a simulated run that writes them when and how the game does.
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { roll } from "../../relay/game/index.ts";
import { answer, decisionOf, encounterOf, legalAnswers, newRun, roomAt, steps } from "../../relay/game/run/index.ts";
import { win } from "./run.ts";
import * as format from "./save-format.ts";

export { SECRET, STEAM_IDS } from "./save-format.ts";

const { cardJson, list, STEAM_IDS, typeJson } = format;

/** The old file becomes the backup, and the new one is renamed into place. */
export function writeSave(file, json) {
  mkdirSync(dirname(file), { recursive: true });
  if (existsSync(file)) copyFileSync(file, `${file}.backup`);
  writeFileSync(`${file}.tmp`, format.saveText(json));
  renameSync(`${file}.tmp`, file);
}

/** Makes a profile in the game's data folder `root`, as the one played last, and gives its `saves` folder. */
export function newProfile(root, { steamId = STEAM_IDS[0], slot = 1, modded = false, store = "steam" } = {}) {
  const owner = join(root, store, steamId, modded ? "modded" : "");
  const saves = join(owner, `profile${slot}`, "saves");
  mkdirSync(saves, { recursive: true });
  writeSave(join(owner, "profile.save"), { last_profile_id: slot, schema_version: 2 });
  return saves;
}

/** After a boss the simulator would go straight on, where the game waits for the player. */
const afterBoss = ({ act }) =>
  steps.ask(
    act < 3
      ? { kind: "map", options: [{ column: 3, row: 0, type: "ancient" }], canLeave: false }
      : { kind: "event", event: "THE_ARCHITECT", options: [{ id: "PROCEED" }], canLeave: false },
    [[]],
  );

/**
 * It starts in Neow's room, with the first save written. `party` makes it co-op: the players' ids, the host first, of
 * which `local` is played here. `parts` replace parts of the starting `Run`. `state.run` may be changed between moves,
 * but the history will not say so.
 */
export class SavedGame {
  state;
  /** Each act's floors, in the game's notation. */
  history = [];
  #act;
  #visited;
  #actIds;
  #wonAt = 0;
  #dice;

  constructor(saves, options = {}) {
    const { character = "IRONCLAD", ascension = 0, seed = 1, start = 1_780_000_000, mode = "standard" } = options;
    const { party = ["1"], local = party[0], parts } = options;
    Object.assign(this, { saves, start, mode, party, local, seed: `SEED${seed}`, seconds: 0 });
    this.currentFile = join(saves, party.length > 1 ? "current_run_mp.save" : "current_run.save");
    this.runFile = join(saves, "history", `${start}.run`);
    this.state = newRun(character, ascension, seed);
    Object.assign(this.run, parts);
    this.#dice = { seed };
    this.#actIds = [this.run.actId, "HIVE", "GLORY"];
    this.#entered({ ...this.run, act: 0, hp: 0 });
  }

  get run() {
    return this.state.run;
  }

  /** Undefined in a fight, and at the end. */
  get decision() {
    return decisionOf(this.state);
  }

  get encounter() {
    return encounterOf(this.state);
  }

  get #entry() {
    return this.history.at(-1).at(-1);
  }

  answer(given) {
    const [{ decision }, before] = [this, structuredClone(this.run)];
    if (decision?.kind !== "map") this.#noteAnswer(decision, given);
    answer(this.state, given);
    if (decision.kind === "map") {
      this.#left(before);
      return this.#entered(before);
    }
    format.noteChanges(this.#entry.stats, before, this.run, this.#entry.isShop ? "shop" : decision.purpose);
    this.#noteFight();
    if (this.state.outcome) return this.#end();
    if (this.#entry.type === "ancient" && this.decision?.kind === "map")
      this.#save(this.run, { room_type: "event", event_id: `EVENT.${this.#act.ancient}`, encounter_id: null });
    return this;
  }

  /** Wins the fight with that much HP lost, or dies of it. `change` can alter the fight further, as by using a potion. */
  fight(damage = 0, change = () => {}) {
    const [{ id, room }, before] = [this.encounter, structuredClone(this.run)];
    const hurt = { ...before, hp: Math.max(0, before.hp - damage) };
    if (room === "boss" && (before.act < 3 || before.bosses.length === 1))
      this.state.steps.splice(1, 0, ...afterBoss(before));
    win(this.state, (fight) => {
      Object.assign(fight, { phase: hurt.hp > 0 ? "won" : "lost" }).player.hp = hurt.hp;
      change(fight);
    });
    format.noteChanges(this.#entry.stats, before, hurt, "fight");
    format.noteChanges(this.#entry.stats, hurt, this.run, "fight");
    if (this.state.outcome) return this.#end();
    if (this.run.act === 3 && this.run.bosses.length === 0) this.#wonAt = this.seconds;
    this.#save(this.run, { room_type: room, encounter_id: `ENCOUNTER.${id}`, event_id: null });
    return this;
  }

  /** One move at random. Fights are won, at a cost of a few HP, and no option that kills is taken. */
  step() {
    const { decision } = this;
    if (!decision) return this.fight(Math.min(roll(this.#dice, 12), this.run.hp - 1));
    const isLoot = decision.kind === "rewards";
    const answers = legalAnswers(this.state).filter((given) =>
      isLoot ? given === 0 : !decision.options[given]?.kills,
    );
    return this.answer(answers[roll(this.#dice, answers.length)] ?? 0);
  }

  /** Steps until that holds, or to the run's end. */
  playUntil(isThere = () => false) {
    while (!this.state.outcome && !isThere(this)) this.step();
    return this;
  }

  /** In the next fight. */
  die() {
    return this.playUntil(({ encounter }) => encounter).fight(Infinity);
  }

  /** The game kills the player, and names the room as the killer. */
  abandon() {
    this.state.outcome = "stopped";
    this.run.hp = 0;
    return this.#end();
  }

  #noteAnswer(decision, given) {
    const { stats, type } = this.#entry;
    const { kind, options = [], event, page } = decision ?? {};
    if (kind === "card_reward") {
      const choices = options.map((card, at) => ({ card: cardJson(card), was_picked: at === given }));
      list(
        stats,
        "card_choices",
        choices.sort((a, b) => b.was_picked - a.was_picked),
      );
    } else if (kind === "rest" && given !== "leave") list(stats, "rest_site_choices", [options[given]]);
    else if (kind === "event" && type === "ancient") {
      const titleOf = ({ relic }) => ({ key: `${relic}.title`, table: "relics" });
      const gifts = options.map((gift, at) => ({
        TextKey: gift.relic,
        title: titleOf(gift),
        was_chosen: at === given,
      }));
      list(stats, "ancient_choice", gifts);
      list(stats, "event_choices", [{ title: titleOf(options[given]) }]);
    } else if (kind === "event" && page) {
      const key = `${event}.pages.${page}.options.${options[given].id}.title`;
      list(stats, "event_choices", [{ title: { key, table: "events" } }]);
    } else if (kind === "shop" && given === "leave")
      for (const { goods } of this.state.steps[0].again.wares) {
        if (goods.do === "card") list(stats, "card_choices", [{ card: cardJson(goods.card), was_picked: false }]);
        if (goods.do === "relic" || goods.do === "potion")
          list(stats, `${goods.do}_choices`, [{ choice: `${goods.do.toUpperCase()}.${goods.id}`, was_picked: false }]);
      }
  }

  #noteFight() {
    if (this.encounter) this.#entry.rooms.push(format.fightJson(this.encounter));
  }

  #left({ hp, maxHp, gold }) {
    Object.assign(this.#entry.stats, { current_hp: hp, max_hp: maxHp, current_gold: gold });
  }

  /** The game saves before the room exists, so the save has the player as they were `before`. */
  #entered(before) {
    const { run, state, decision } = this;
    if (run.act !== before.act) {
      this.#act = { bosses: [...run.bosses], ancient: state.event };
      this.#visited = [];
      this.history.push([]);
    }
    this.#visited.push(run.at);
    this.seconds += 60;
    this.#save({ ...before, act: run.act, map: run.map, hp: before.hp || before.maxHp }, null);

    const { type } = roomAt(run);
    const isEvent = !state.inShop && ["event", "shop"].includes(decision?.kind);
    const room = isEvent
      ? { room_type: "event", model_id: `EVENT.${state.event}` }
      : { room_type: state.inShop ? "shop" : type === "unknown" ? "treasure" : typeJson(type) };
    const rooms = this.encounter ? [] : [{ ...room, turns_taken: 0 }];
    this.history.at(-1).push({ type, rooms, isShop: state.inShop, stats: format.newStats() });
    this.#noteFight();
    format.noteChanges(this.#entry.stats, before, run, "entering");
    return this;
  }

  /** The local player's, or for the others a Silent who holds nothing and is never hurt. */
  #each(own, other) {
    return this.party.map((id) => (id === this.local ? own(id) : other(id)));
  }

  #heading() {
    const others = { ...format.newStats(), current_hp: 70, max_hp: 70 };
    const entryJson = ({ type, rooms, stats }) => ({
      ...{ map_point_type: typeJson(type), rooms },
      player_stats: this.#each(
        (player_id) => ({ player_id, ...stats }),
        (player_id) => ({ player_id, ...others }),
      ),
    });
    return {
      ...{ start_time: this.start, run_time: this.seconds, ascension: this.run.ascension, game_mode: this.mode },
      ...{ modifiers: [], platform_type: "steam" },
      map_point_history: this.history.filter((floors) => floors.length > 0).map((floors) => floors.map(entryJson)),
    };
  }

  /** Only the host has a current save. */
  #save(run, room) {
    if (this.local !== this.party[0]) return;
    const { rng, odds, relic_grab_bag } = format.hiddenJson(this.seed);
    const hidden = { rng: { ...rng, seed: 7 }, odds, relic_grab_bag };
    writeSave(this.currentFile, {
      ...{ ...this.#heading(), schema_version: 20, rng, odds, shared_relic_grab_bag: relic_grab_bag },
      ...{ save_time: this.start + this.seconds, win_time: this.#wonAt, current_act_index: run.act - 1 },
      ...{ acts: format.actsJson(run, this.#actIds, this.#act), visited_map_coords: format.visitedJson(this.#visited) },
      pre_finished_room: room && { ...room, is_pre_finished: true },
      players: this.#each(
        (net_id) => ({
          ...{ net_id, character_id: `CHARACTER.${run.character}`, ...hidden, ...format.heldJson(run) },
          ...{ current_hp: run.hp, max_hp: run.maxHp, gold: run.gold, max_energy: 3 },
        }),
        (net_id) => ({ net_id, character_id: "CHARACTER.SILENT", current_hp: 70, max_hp: 70, ...hidden }),
      ),
    });
  }

  #end() {
    const { run, state } = this;
    this.#left(run);
    const isWon = state.outcome === "won";
    // A fight that an event began is the event's doing.
    const killer = isWon ? "" : (this.#entry.rooms[0].model_id ?? "");
    const killedBy = (kind) => (killer.startsWith(kind) ? killer : "NONE.NONE");
    writeSave(this.runFile, {
      ...{ ...this.#heading(), schema_version: 10, build_id: "v0.111.0", seed: this.seed },
      ...{ win: isWon, was_abandoned: state.outcome === "stopped", acts: this.#actIds.map((id) => `ACT.${id}`) },
      ...{ killed_by_encounter: killedBy("ENCOUNTER"), killed_by_event: killedBy("EVENT") },
      players: this.#each(
        (id) => ({ id, character: `CHARACTER.${run.character}`, ...format.heldJson(run) }),
        (id) => ({ id, character: "CHARACTER.SILENT" }),
      ),
    });
    for (const file of [this.currentFile, `${this.currentFile}.backup`]) rmSync(file, { force: true });
    this.#addToProgress(isWon);
    return this;
  }

  #addToProgress(isWon) {
    const file = join(this.saves, "progress.save");
    const blank = { schema_version: 21, ancient_stats: [], character_stats: [] };
    const progress = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : blank;
    const rowIn = (rows, key, id, fresh) =>
      rows.find((row) => row[key] === id) ?? rows[rows.push({ [key]: id, ...fresh }) - 1];
    const character = `CHARACTER.${this.run.character}`;
    for (const [{ rooms }] of this.history) {
      const { character_stats } = rowIn(progress.ancient_stats, "ancient_id", rooms[0].model_id, {
        character_stats: [],
      });
      rowIn(character_stats, "character", character, { wins: 0, losses: 0 })[isWon ? "wins" : "losses"]++;
    }
    const zeroes = { total_wins: 0, total_losses: 0, max_ascension: 0, current_streak: 0, best_win_streak: 0 };
    const own = rowIn(progress.character_stats, "id", character, zeroes);
    own[isWon ? "total_wins" : "total_losses"]++;
    own.current_streak = isWon ? own.current_streak + 1 : 0;
    own.best_win_streak = Math.max(own.best_win_streak, own.current_streak);
    if (isWon) own.max_ascension = Math.max(own.max_ascension, Math.min(10, this.run.ascension + 1));
    writeSave(file, progress);
  }
}

/** Writes a changed copy of a save, by default in its place. `change` gets its JSON, with the players' ids as text. */
export function editSave(file, change, to = file) {
  const json = JSON.parse(readFileSync(file, "utf8").replace(/("(?:player_|net_)?id": )(\d+)/g, '$1"$2"'));
  change(json);
  writeSave(to, json);
  return to;
}
