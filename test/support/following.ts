// A relay beside a game's data folder, for one test.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { newFolder } from "./host.ts";
import { HASTY } from "./planner.ts";
import { testRelay } from "./relay.ts";
import { newProfile } from "./saves.ts";

/** It has no consent yet. `again` starts another on the same folders, whose events join the same list. */
export async function besideGame(given = {}) {
  const { gameDir = newFolder(), profile = newProfile(gameDir), events = [], start = testRelay, ...options } = given;
  const relay = await start({
    ...{ gameDir, server: "host", planner: HASTY, onRunEvent: (event) => events.push(event), ...options },
  });
  const { saves } = (relay.relay ?? relay).services;
  const again = () => besideGame({ gameDir, profile, events, dataDir: relay.dataDir, ...options });
  // Tests pass it as a Place, whose `server` is an address.
  return { ...relay.relay, ...relay, server: undefined, gameDir, profile, saves, events, again };
}

export async function following(options) {
  const relay = await besideGame(options);
  await relay.saves.follow();
  await relay.saves.look();
  return relay;
}

export const ofKind = (kind, events) => events.filter((event) => event.kind === kind);

/** Each file below a folder, with when it was written and its bytes as text. */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())
    .map((path) => ({ path, at: statSync(path).mtimeMs, text: readFileSync(path, "latin1") }));
