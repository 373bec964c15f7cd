// A data folder of version 1 has no copy, so its mirror may be all that is left of an account. That has every note, the
// totals, the settings, the last lines and how each run ended.
import type { History } from "../../../worker/api/memory.ts";
import { DEFAULT_SETTINGS } from "../../../worker/api/settings.ts";
import { type Carried, MergedKind, Pulled, SALVAGED, versionOf } from "../../../worker/api/sync.ts";
import { LINES_PER_VISIT } from "../../../worker/api/talk.ts";
import { setCopyAside } from "../../basics/files/set-aside.ts";
import type { Say } from "../../basics/terminal.ts";
import type { Client } from "../client.ts";
import type { Changes } from "../database/offline.ts";
import { databaseIn } from "../host/own.ts";
import { sendRecords } from "../transfer/records.ts";
import { blankMirror, dateOfMirror, forgetMirror, type Mirror, mirrorIn, pull, readMirror } from "./mirror.ts";

const NO_COUNTS = { affection: 0, visits: 0, talks: 0, wins: 0, losses: 0, engravings: 0, news: [] };

function notesLacking(known: Mirror["fights"], now: Mirror["fights"], source: string, at: number): object[] {
  return known.flatMap(({ id, text, own }, place) =>
    now.some((note) => note.id === id && note.text === text)
      ? []
      : { id, text, source: own ? "player" : source, at: at - known.length + place, editedAt: at },
  );
}

/** A line of the character's that answers none is a greeting. */
function visitsIn(lines: History["lines"]): object[][] {
  const visits: object[][] = [];
  for (const [at, { speaker, text }] of lines.entries()) {
    if (speaker === "player") continue;
    const line = lines[at - 1]?.speaker === "player" ? lines[at - 1]?.text : undefined;
    if (line === undefined || (visits.at(-1)?.length ?? Infinity) > LINES_PER_VISIT) visits.push([]);
    visits.at(-1)?.push({ id: `salvaged/${at}`, line, text, choices: [], delta: 0 });
  }
  return visits;
}

/** What `known`, as it was `at` that time, has and `now` lacks. */
export function recordsLacking(known: Mirror, now: Mirror, at: number): Changes {
  const [bonds, visits]: [Carried[], Carried[]] = [[], []];
  for (const [npc, { notes, talks, affection, keepsake }] of Object.entries(known.characters)) {
    const has = now.characters[npc];
    const floor = { talks, affection, engravings: keepsake?.engravings ?? 0 };
    bonds.push({
      id: npc,
      body: {
        ...{ ...NO_COUNTS, notes: notesLacking(notes, has?.notes ?? [], "visit", at) },
        ...{ bestKeepsake: keepsake?.bestLevel ?? 0, vowAt: keepsake?.vowAt },
        salvaged: Object.values(floor).some(Boolean) ? { at, floor } : undefined,
      },
    });
    const said = visitsIn(known.history[npc] ?? []);
    for (let back = Math.min(talks - (has?.talks ?? 0), said.length); back > 0; back--)
      visits.push({ id: `${npc}/${SALVAGED}${talks - back}`, body: { at: at - back, turns: said.at(-back) } });
  }
  const chosen = Object.entries(known.settings).filter(
    ([name, value]) => value !== { ...DEFAULT_SETTINGS, ...now.settings }[name as keyof Mirror["settings"]],
  );
  const profile = {
    settings: known.settings,
    chosenAt: Object.fromEntries(chosen.map(([name]) => [name, at])),
    fights: { notes: notesLacking(known.fights, now.fights, "fight", at), falls: [] },
  };
  const runs = Object.values(known.runs)
    .filter(({ id }) => !now.runs[id] && !id.startsWith("spiretalk/"))
    .map(
      ({
        id,
        seenAt,
        outcome,
        narrator,
        epilogue,
        curve,
        maxHp,
        key,
        character,
        ascension,
        floor,
        relics,
        retellings,
      }) => ({
        id,
        body: {
          ...{
            state: { runId: id, key, character, ascension, floor, maxHp, relics },
            step: -1,
            seenAt,
            met: {},
            deals: [],
            events: {},
            trail: [],
          },
          ...{ ending: outcome && { outcome, narrator }, epilogue, retellings, curve },
        },
      }),
    );
  return { bonds, profiles: [{ id: "account", body: profile }], runs, visits };
}

/** From the mirror in that folder, if there is one. */
export async function salvage(folder: string, target: Client, kinds: MergedKind[] = MergedKind.options): Promise<void> {
  const [known, now] = [await readMirror(folder), blankMirror()];
  if (!known) return;
  await pull(target, now);
  const records = recordsLacking(known, now, await dateOfMirror(folder, known));
  for (const kind of kinds) await sendRecords(target, versionOf(kind), kind, records[kind] ?? []);
}

/** Before the mirror follows an account in this folder's own database that has lost something. */
export async function salvageIfRestored(client: Client, warn: Say): Promise<void> {
  const known = await readMirror(client.folder);
  if (!known?.cursor) return;
  const query = new URLSearchParams({ account: known.account, stamp: known.stamp ?? "", after: String(known.cursor) });
  const { account, after } = await client.call(`/changes?${query}`, Pulled);
  if (account !== known.account || after > 0) return;
  const { dataDir, folder } = client;
  for (const file of [databaseIn(dataDir), mirrorIn(folder)]) await setCopyAside(dataDir, file);
  await salvage(folder, client);
  await forgetMirror(folder);
  warn(
    "This machine's database had lost its latest changes. Your notes, affection, settings, last lines and each run's ending were recovered, as last synced. " +
      "Cards, deals and older lines from the lost part could not be: import an export, if you have one, to get those back. " +
      "The database as it was found is in the data folder, under set-aside.",
  );
}
