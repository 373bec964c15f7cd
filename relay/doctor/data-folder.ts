import { existsSync } from "node:fs";
import { access, constants, stat, statfs } from "node:fs/promises";
import { basename, join, relative } from "node:path";
import { Health } from "../../worker/api/service.ts";
import { nearestExisting, obstacleIn } from "../basics/files/folders.ts";
import { pathsIn } from "../basics/files/records.ts";
import { send } from "../basics/http.ts";
import { counted } from "../basics/terminal.ts";
import { databaseIn, oldFolderIn } from "../memory/host/own.ts";
import { damagedOtherFiles, damagedVitalFiles, fails, hasDamagedDatabase } from "../memory/repair/damage.ts";
import { homeOf, OWN_HOST, readHost, urlOf } from "../memory/servers.ts";
import { outboxOf } from "../memory/sync/outbox.ts";
import { broken, type DoctorOptions, off, ok, type Verdict, warning } from "./finding.ts";
import type { Setting } from "./ports.ts";

const FOLDERS = ["accounts", "backups", "deployments", "host", "model", "outbox", "refusals", "saves", "spiretalk"];

const inside = (folder: string): Promise<string[]> => pathsIn(folder).catch(() => []);

async function damagedFiles(dataDir: string): Promise<string[]> {
  const listed = [...(await damagedVitalFiles(dataDir)), ...(await damagedOtherFiles(dataDir))];
  return [...listed.map(([file]) => file), ...((await hasDamagedDatabase(dataDir)) ? [databaseIn(dataDir)] : [])];
}

/** A change needs room for the database's journal, the copy and a backup. */
const LEAST_FREE_BYTES = 2 * 2 ** 20;

async function isFull(folder: string): Promise<boolean> {
  const { blocks, bavail, bsize } = await statfs(folder);
  // Some network drives give no sizes.
  return blocks > 0 && bavail * bsize < LEAST_FREE_BYTES;
}

/** Trying the lock would change the database, so its Worker is asked. */
async function isHeldByOlder(dataDir: string): Promise<boolean> {
  const host = existsSync(oldFolderIn(dataDir)) ? await readHost(dataDir) : undefined;
  if (!host?.url) return false;
  const { body } = await send(`${await urlOf(dataDir, OWN_HOST)}/health`, { signal: AbortSignal.timeout(2000) });
  const health = Health.safeParse(body).data;
  return health?.hostId === host.hostId && health.revision === undefined;
}

export async function dataFolder({ dataDir }: DoctorOptions): Promise<Verdict | Verdict[]> {
  const file = ["", ...FOLDERS].map((name) => obstacleIn(join(dataDir, name))).find(Boolean);
  if (file) return broken(`${file} is a file, not a folder.`, "Move it away, or name another folder with --data-dir.");
  const nearest = nearestExisting(dataDir);
  // One run under sudo leaves folders inside that the player cannot write to.
  for (const path of [nearest, ...(await inside(dataDir))])
    if ((await stat(path).catch(() => undefined))?.isDirectory() && (await fails(access(path, constants.W_OK))))
      return broken(`${path} cannot be written to.`, "Make it yours, or name another folder with --data-dir.");
  if (await isFull(nearest).catch(() => false))
    return broken(`The disk that holds ${dataDir} is full.`, "Free some space on it, outside that folder.");
  if (await isHeldByOlder(dataDir).catch(() => false))
    return broken(
      `An older spirelink is still running on ${dataDir}, and has its database locked.`,
      "Stop it, and start this version.",
    );
  if (nearest !== dataDir) return ok(`${dataDir} will be made at the first start.`);
  const damaged = (await damagedFiles(dataDir)).map((file) =>
    broken(
      `In ${dataDir}, ${relative(dataDir, file)} is damaged, missing or cannot be read.`,
      "`spirelink doctor --repair` mends it, and keeps what it replaces.",
    ),
  );
  return damaged.length > 0 ? damaged : ok(dataDir);
}

/** A running relay sends within seconds, and tries again within minutes. */
const STUCK_MS = 10 * 60_000;

export async function outbox({ dataDir, relay }: Setting): Promise<Verdict[]> {
  const home = await homeOf(dataDir);
  const own = [home ?? OWN_HOST, await urlOf(dataDir, home ?? OWN_HOST)].map((server) => outboxOf(dataDir, server));
  const files = (await Promise.all((await inside(join(dataDir, "outbox"))).map(inside))).flat();
  const items = files.filter((file) => file.endsWith(".json"));
  const waiting = items.filter((file) => own.includes(join(file, "..")));
  const [strays, damaged] = [
    items.length - waiting.length,
    files.filter((file) => file.endsWith(".json.damaged")).length,
  ];
  // An item's name starts with its time.
  const isOld = waiting.some((file) => Date.now() - Number.parseInt(basename(file), 10) > STUCK_MS);
  const count = counted(waiting.length, "change");
  return [
    !home && waiting.length > 0
      ? off(`${count} will be sent once memories have a place.`)
      : isOld
        ? (relay.is === "running" ? broken : warning)(
            `${count} could not be sent so far. Nothing is lost.`,
            "`spirelink sync` sends them, or says why it cannot.",
          )
        : ok(waiting.length > 0 ? `${count} on the way.` : "Nothing is waiting."),
    strays > 0 &&
      warning(
        `${counted(strays, "change")} for a Worker that you have left.`,
        "`spirelink sync --from URL` brings them.",
      ),
    damaged > 0 &&
      warning(
        `${counted(damaged, "damaged change")} cannot be sent.`,
        "Move the files that end in .damaged out of the outbox folder, and make any missing change again.",
      ),
  ].filter((verdict) => verdict !== false);
}
