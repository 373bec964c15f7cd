// A stand-in for the SpireTalk mod's saving, and a machine that syncs its profile.
import { randomBytes, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod";
import { connect } from "../../relay/memory/client.ts";
import { syncProfile } from "../../relay/memory/spiretalk/profile/sync.ts";
import { sync } from "../../relay/memory/sync/sync.ts";
import { Issued } from "../../worker/api/account.ts";
import { newFolder } from "./host.ts";

export const STEAM_ID = "76561198000000042";
export const RUN = "1234:SILENT";

let seconds = 0;
export const utc = () => new Date(Date.UTC(2026, 0, 1, 0, 0, seconds++)).toISOString().replace("Z", "4560Z");
const hex = (bytes = 5) => randomBytes(bytes).toString("hex");

export function characterIn(profile, npc = "DARV") {
  profile.npcs[npc] ??= { affection: 0, talks: 0, engravings: 0, bestKeepsake: 0, history: [], memories: [] };
  return profile.npcs[npc];
}

/** A greeting and one line. As in the mod, each earlier visit that lacks a note gets one first. */
export const talk =
  (gain, npc = "DARV", said = "Any new lanterns?") =>
  (profile) => {
    const character = characterIn(profile, npc);
    const { history, memories } = character;
    for (const { role, text, visit, run, utc } of history)
      if (role === "player" && text[0] !== "[" && !memories.some((note) => note.visit === visit))
        memories.push({ id: hex(), text: `Said: ${text}`, source: "auto", run, visit, utc });
    const visit = hex();
    const texts = ["[Someone enters.]", "Come in.", said, `Only dented ones.\n[affection_delta: set ${gain}]`];
    history.push(...texts.map((text, at) => ({ role: at % 2 ? "npc" : "player", text, utc: utc(), run: RUN, visit })));
    history.splice(0, history.length - 80);
    const surplus = memories.filter(({ source }) => source === "auto").slice(0, -30);
    character.memories = memories.filter((note) => !surplus.includes(note));
    character.talks++;
    character.affection += gain;
  };

export const note =
  (text, source = "player", npc = "DARV") =>
  (profile) =>
    characterIn(profile, npc).memories.push({ id: hex(), text, source, run: null, visit: null, utc: utc() });

export const unnote = (text) => (profile) => {
  const darv = characterIn(profile);
  darv.memories = darv.memories.filter((note) => note.text !== text);
};

export const gain =
  (delta, npc = "DARV") =>
  (profile) => {
    characterIn(profile, npc).affection += delta;
  };

export function profileAt(file) {
  mkdirSync(dirname(file), { recursive: true });
  const text = () => readFileSync(file, "utf8");
  const read = () => JSON.parse(text());
  const put = (content) => writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content));
  put({ version: 3, npcs: {}, runs: {}, deals: [], epilogues: [] });
  function play(...changes) {
    const profile = read();
    for (const change of changes) change(profile);
    put(profile);
  }
  const totals = (npc = "DARV") => [characterIn(read(), npc).affection, characterIn(read(), npc).talks];
  const notes = () => characterIn(read()).memories.flatMap(({ text }) => text || []);
  return { file, text, read, put, play, totals, notes };
}

export const slotIn = (gameDir, slot = 1) =>
  join(gameDir, "steam", STEAM_ID, "modded", `profile${slot}`, "spiretalk.json");

export function machineAt(server) {
  const [dataDir, gameDir, warn] = [newFolder(), newFolder(), () => {}];
  const profile = profileAt(slotIn(gameDir));
  const client = (url = server) => connect(dataDir, url, warn);
  const mirror = async (url) => (await sync(await client(url), { dataDir, warn })).mirror;
  return {
    ...{ ...profile, dataDir, gameDir, client, mirror },
    sync: async ({ via, ...options } = {}) =>
      syncProfile(via ?? (await client()), { dataDir, file: profile.file, isGameOpen: async () => false, ...options }),
    async account(npc = "DARV", url = server) {
      const { affection, talks } = (await mirror(url)).characters[npc];
      return [affection, talks];
    },
    async join(other) {
      const { code } = await (await other.client()).call("/account/codes", Issued, { kind: "pairing" });
      await (await client()).join(code);
    },
  };
}

export async function pairedAt(server) {
  const [a, b] = [machineAt(server), machineAt(server)];
  await b.join(a);
  return [a, b];
}

export const GAME_OPEN = { isGameOpen: async () => true };
export const call = async (machine, path, body) => (await machine.client()).call(path, z.any(), body);
export const edit = (machine, noteId, text) =>
  call(machine, "/edits", { edits: [{ id: randomUUID(), kind: "note", npc: "DARV", noteId, text }] });
export const notesIn = async (machine) => (await machine.mirror()).characters.DARV.notes;
export const times = (count, change) => Array(count).fill(change);
export const rewrite = (from, to) => (profile) => {
  characterIn(profile).memories.find(({ text }) => text === from).text = to;
};

/** Two machines that have synced one profile: Darv at 10 after two talks, with one note of the player's. */
export async function twinsAt(server) {
  const [a, b] = await pairedAt(server);
  a.play(talk(5), talk(5), note("Call me Moth."));
  b.put(a.text());
  for (const machine of [a, b]) await machine.sync();
  return [a, b];
}

export async function settle(...machines) {
  for (const machine of [...machines, ...machines]) await machine.sync();
}
