// Every real save reads to what it states itself. The expected values come from its raw JSON, and not from the reader.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { ENCOUNTERS } from "../../relay/game/index.ts";
import { exits, roomAt } from "../../relay/game/run/index.ts";
import { readCurrentSave } from "../../relay/links/saves/current.ts";
import { readFinishedRun } from "../../relay/links/saves/finished.ts";
import { findProfiles, runFilesOf } from "../../relay/links/saves/places.ts";
import { decisionsOf } from "../../relay/review/decisions.ts";
import { rebuild } from "../../relay/review/rebuild.ts";
import { fileWith, spirelink } from "../support/host.ts";
import { HISTORY_OWNER, layOutSamples, runFilesIn, SAMPLES } from "./sample-saves.ts";

const root = layOutSamples();
const FILES = runFilesIn(root);

const RENAMED = {
  "CARD.PREPARE": "PREPARED",
  "CARD.SCARE": "SIDESTEP",
  "ENCOUNTER.TOADPOLES_NORMAL": "SEAPUNK_NORMAL",
};
const bare = (id) => RENAMED[id] ?? id.split(".")[1];
const idsOf = (things = []) => things.map(({ id }) => id).sort();
const bareIds = (things = []) => things.map(({ id }) => bare(id)).sort();
const cardsOf = (deck) => deck.map(({ id, upgraded, enchantment }) => [id, upgraded, enchantment?.id]);
const rawCards = (deck) =>
  deck.map(({ id, current_upgrade_level = 0, enchantment }) => [
    ...[bare(id), current_upgrade_level > 0],
    enchantment && bare(enchantment.id),
  ]);

/** The local player is found by counting ids in the text, where `JSON.parse` has not rounded them. */
function rawOf(file) {
  const text = readFileSync(file, "utf8");
  const raw = JSON.parse(text);
  const ids = [...text.matchAll(/"(?:net_)?id": ?(\d+)/g)].map(([, id]) => id);
  const at = Math.max(0, ids.indexOf(/\d{17}/.exec(file)?.[0]));
  const entries = (raw.map_point_history ?? []).flat();
  return { raw, player: raw.players[at], entries, stats: entries.map(({ player_stats }) => player_stats[at]) };
}

test("all the samples are found, and one player's history adds up as its notes say", async () => {
  const profiles = await findProfiles(root);
  expect((await Promise.all(profiles.map(runFilesOf))).flat().sort()).toEqual(FILES);
  expect(FILES).toHaveLength(187);
  const runs = await Promise.all(FILES.map((file) => readFinishedRun(file)));
  expect(new Set(runs.map(({ key }) => key)).size).toBe(FILES.length);
  const own = runs.filter((_run, at) => FILES[at].includes(HISTORY_OWNER));
  const counts = [() => true, (run) => run.outcome === "victory", (run) => run.outcome === "abandoned"];
  counts.push(
    ({ players }) => players > 1,
    ({ mode }) => mode === "daily",
  );
  expect(counts.map((fits) => own.filter(fits).length)).toEqual([168, 45, 26, 23, 2]);
});

describe.each(FILES.map((file) => [basename(file), file]))("%s", (_name, file) => {
  test("reads to the end, floors and deck that it states", async () => {
    const [run, { raw, player, entries, stats }] = [await readFinishedRun(file), rawOf(file)];
    const killer = [raw.killed_by_encounter, raw.killed_by_event].find((id) => id !== "NONE.NONE");
    expect(run).toMatchObject({
      ...{ start: raw.start_time, seconds: raw.run_time, ascension: raw.ascension, mode: raw.game_mode },
      ...{ character: bare(player.character), players: raw.players.length, isPlayerGuessed: false, warnings: [] },
      outcome: raw.win ? "victory" : raw.was_abandoned ? "abandoned" : "death",
      killer: raw.win || raw.was_abandoned ? undefined : { id: bare(killer) },
    });
    expect(cardsOf(run.deck)).toEqual(rawCards(player.deck));
    expect(idsOf(run.relics)).toEqual(bareIds(player.relics));
    expect(run.floors).toHaveLength(entries.length);
    // An abandoned run's last floor may have zeroes.
    const whole = raw.was_abandoned ? -1 : undefined;
    expect(run.floors.slice(0, whole).map(({ hp, maxHp, gold, damage }) => [hp, maxHp, gold, damage])).toEqual(
      stats.slice(0, whole).map((floor) => [floor.current_hp, floor.max_hp, floor.current_gold, floor.damage_taken]),
    );
    if (raw.was_abandoned) expect(run.floors.at(-1)?.hp).not.toBe(0);
    for (const { gifts, relicOffers } of run.floors)
      for (const gift of gifts.filter(({ taken }) => taken)) expect(relicOffers).toContainEqual(gift);
    expect(JSON.stringify(run)).not.toMatch(new RegExp(`7656119|${raw.seed}`));
  });

  test("is rebuilt, floor by floor, to its final deck, relics and potions", async () => {
    const [run, { player }] = [await readFinishedRun(file), rawOf(file)];
    const floors = rebuild(run);
    const last = floors.at(-1)?.after;
    if (!last) return expect(rawOf(file).entries).toEqual([]);
    expect(idsOf(last.deck)).toEqual(bareIds(player.deck));
    expect(idsOf(last.relics)).toEqual(bareIds(player.relics));
    expect(last.potions.toSorted()).toEqual(bareIds(player.potions));
    expect(last.potionSlots).toBe(player.max_potion_slot_count);
    const upgrades = (deck) =>
      deck
        .filter(([, up]) => up)
        .map(([id]) => id)
        .sort();
    expect(upgrades(cardsOf(last.deck))).toEqual(upgrades(rawCards(player.deck)));

    // Every pick is one decision. In co-op a card that was bought, or won back from a thief, can be listed as one too.
    if (run.players > 1) return;
    const picks = decisionsOf(floors).flatMap(({ kind, decision, taken: [taken] }) =>
      kind === "card_reward" && taken !== "leave" ? decision.options[taken] : [],
    );
    const stated = rawOf(file).stats.flatMap(({ card_choices = [] }) =>
      card_choices.filter(({ was_picked }) => was_picked),
    );
    expect(idsOf(picks)).toEqual(bareIds(stated.map(({ card }) => card)));
  });
});

// The one documented case in which going forward from the usual deck fails.
test("a daily's Draft starts from no deck", async () => {
  expect(rebuild(await readFinishedRun(join(SAMPLES, "runs/1785068794.run")))[0].before.deck).toEqual([]);
});

test.each([
  ["room-entered/current_run.save", 5, { type: "monster", moment: "entered" }, ["THE_KIN_BOSS"]],
  ["fight-won/current_run.save", 17, { type: "boss", moment: "fight_won" }, []],
  ["ancient-done/current_run_mp.save", 32, { type: "ancient", moment: "event_done", npc: "VAKUU" }, ["QUEEN_BOSS"]],
])("%s is at floor %i, and tells nothing of what lies ahead", async (name, floor, room, bosses) => {
  const [save, { raw, player, entries }] = [await readCurrentSave(join(SAMPLES, name)), rawOf(join(SAMPLES, name))];
  expect(save).toMatchObject({ room, warnings: [], isWon: false, players: raw.players.length });
  expect(save.run).toMatchObject({ floor, bosses, hp: player.current_hp, maxHp: player.max_hp, gold: player.gold });
  expect(cardsOf(save.run.deck)).toEqual(rawCards(player.deck));
  expect(save.floors).toHaveLength(entries.length);
  expect(save.floors.at(-1).hp).toBe(player.current_hp);
  expect(save.run.map).toHaveLength(raw.acts[raw.current_act_index].saved_map.points.length + 2);
  expect(roomAt(save.run).type).toBe(room.type);
  expect(exits(save.run).length > 0).toBe(room.type !== "boss");
  expect(bosses.every((id) => ENCOUNTERS.get(id).act === save.run.actId)).toBe(true);

  const idsIn = (json) => (JSON.stringify(json).match(/\b[A-Z]+\.[A-Z_0-9]+/g) ?? []).map(bare);
  const seen = [...idsIn([entries, raw.players.map(({ relics }) => relics)]), ...bosses, save.run.actId];
  const ahead = idsIn([raw.acts, raw.shared_relic_grab_bag, player.relic_grab_bag]).filter((id) => !seen.includes(id));
  const told = JSON.stringify(save);
  expect(ahead.length).toBeGreaterThan(100);
  expect([...ahead, raw.rng.seed].filter((word) => told.includes(`"${word}"`))).toEqual([]);
  expect(told).not.toContain("7656119");
});

test("a run has one key, in progress and finished", async () => {
  const { key } = await readCurrentSave(join(SAMPLES, "room-entered/current_run.save"));
  expect((await readFinishedRun(join(SAMPLES, "runs/1787072184.run"))).key).toBe(key);
});

describe("a run file that has been saved again", async () => {
  const file = join(SAMPLES, "runs/1787072184.run");
  const text = readFileSync(file, "utf8");
  const reversed = (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const withoutZeroes = (_key, value) => (value === 0 || value === false || value?.length === 0 ? undefined : value);
  const reviewOf = (bytes) => spirelink(["review", fileWith(bytes, "saved again.run"), "--json"]);
  const original = await reviewOf(text);

  test.each([
    ["with a BOM and CRLF", `\uFEFF${text.replace(/\r?\n/g, "\r\n")}`],
    ["on one line, with its keys in another order", JSON.stringify(JSON.parse(text), reversed)],
    ["with tabs, and without its zeroes", JSON.stringify(JSON.parse(text), withoutZeroes, "\t")],
    [
      "with escapes and decimal points",
      text.replaceAll("CARD.", "\\u0043ARD.").replace(/("current_hp": \d+)/g, "$1.0"),
    ],
  ])("%s has the same review", async (_how, bytes) => {
    expect(JSON.parse(original.stdout).decisions.length).toBeGreaterThan(5);
    expect(await reviewOf(bytes)).toEqual(original);
  });

  test.each([
    ["not UTF-8", Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["not UTF-8", Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
    ["half written", text.slice(0, text.length / 2)],
    ["not valid JSON", text.replace(/\s*}\s*$/, ",}")],
    ["not a finished run", `[${text}]`],
    ["field ascension", text.replace(/"ascension": (\d+)/, '"ascension": "$1"')],
  ])("is refused as %s", async (cause, bytes) => {
    const stderr = expect.stringMatching(new RegExp(`^spirelink: Could not read .*saved again.run: .*${cause}.*\\n$`));
    expect(await reviewOf(bytes)).toEqual({ code: 1, stdout: "", stderr });
  });
});
