// The settings that follow the account.
import { randomUUID } from "node:crypto";
import type { Settings } from "../../worker/api/settings.ts";
import { type Place, recall } from "./account.ts";
import { makeEdits } from "./sync/edit.ts";

/** Gives the settings as they are afterwards. With no change, it only reads them. */
export async function changeSettings(changes: Partial<Settings>, place: Place): Promise<Settings> {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const now = { ...(await recall(place)).settings, ...Object.fromEntries(given) };
  if (given.length > 0) await makeEdits([{ id: randomUUID(), kind: "settings", settings: changes }], place);
  return now;
}
