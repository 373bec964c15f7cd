import { access, constants, stat } from "node:fs/promises";
import { basename, join, relative } from "node:path";
import { readDeployment } from "../deploy/deployment.ts";
import { memberAt, tokenIn } from "../memory/identity.ts";
import { OWN_HOST, readHost, rememberedServer, urlOf } from "../memory/servers.ts";
import { outboxOf } from "../memory/sync/outbox.ts";
import { homeOf } from "../memory/whereabouts.ts";
import { readModelSettings } from "../model/choice.ts";
import { nearestExisting, obstacleIn } from "../store/folders.ts";
import { readPreferences } from "../store/preferences.ts";
import { pathsIn } from "../store/records.ts";
import { counted } from "../terminal.ts";
import { broken, off, ok, type Patient, type Verdict, warning } from "./finding.ts";
import type { Setting } from "./ports.ts";

const FOLDERS = ["accounts", "deployments", "host", "model", "outbox", "refusals", "spiretalk"];

const inside = (folder: string): Promise<string[]> => pathsIn(folder).catch(() => []);
const fails = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => false,
    () => true,
  );

type Vital = [file: string, read: Promise<unknown>, loss: string];

/** The files that stop a command when they are damaged, and what deleting each costs. Any other is made anew. */
async function vitalFiles(dataDir: string): Promise<Verdict[]> {
  const [accounts, deployments] = [await inside(join(dataDir, "accounts")), await inside(join(dataDir, "deployments"))];
  const files: Vital[] = [
    ["preferences.json", readPreferences(dataDir), "choose your mod and potions again"],
    ["server.json", rememberedServer(dataDir), "name your Worker again, with `spirelink start --server URL`"],
    [join("model", "settings.json"), readModelSettings(dataDir), "enter your model and key again"],
    [join("host", "host.json"), readHost(dataDir), "this machine's Worker starts you on a new account"],
    ...accounts
      .filter((folder) => !folder.includes(".draft-") && !obstacleIn(folder))
      .map(
        (folder): Vital => [
          relative(dataDir, folder),
          Promise.all([tokenIn(folder), memberAt(folder)]),
          "join again with `spirelink pair CODE`",
        ],
      ),
    ...deployments
      .filter((file) => file.endsWith(".json"))
      .map(
        (file): Vital => [relative(dataDir, file), readDeployment(dataDir, basename(file, ".json")), "deploy again"],
      ),
  ];
  const verdicts = files.map(async ([file, read, loss]) =>
    (await fails(read))
      ? [
          broken(
            `${file} is damaged, or cannot be read.`,
            `Mend it or restore a copy. Or move it away, and then ${loss}.`,
          ),
        ]
      : [],
  );
  return (await Promise.all(verdicts)).flat();
}

export async function dataFolder({ dataDir }: Patient): Promise<Verdict | Verdict[]> {
  const file = ["", ...FOLDERS].map((name) => obstacleIn(join(dataDir, name))).find(Boolean);
  if (file) return broken(`${file} is a file, not a folder.`, "Move it away, or name another folder with --data-dir.");
  const nearest = nearestExisting(dataDir);
  // One run under sudo leaves folders inside that the player cannot write to.
  for (const path of [nearest, ...(await inside(dataDir))])
    if ((await stat(path).catch(() => undefined))?.isDirectory() && (await fails(access(path, constants.W_OK))))
      return broken(`${path} cannot be written to.`, "Make it yours, or name another folder with --data-dir.");
  if (nearest !== dataDir) return ok(`${dataDir} will be made at the first start.`);
  const damaged = await vitalFiles(dataDir);
  return damaged.length > 0
    ? damaged.map((verdict) => ({ ...verdict, text: `In ${dataDir}, ${verdict.text}` }))
    : ok(dataDir);
}

/** A running relay sends within seconds, and tries again within minutes. */
const STUCK_MS = 10 * 60_000;

export async function outbox({ dataDir, relay }: Setting): Promise<Verdict[]> {
  const home = await homeOf(dataDir);
  const own = [home ?? OWN_HOST, await urlOf(dataDir, home ?? OWN_HOST)].map((server) => outboxOf(dataDir, server));
  const files = (await Promise.all((await inside(join(dataDir, "outbox"))).map(inside))).flat();
  const letters = files.filter((file) => file.endsWith(".json"));
  const waiting = letters.filter((file) => own.includes(join(file, "..")));
  const [strays, setAside] = [
    letters.length - waiting.length,
    files.filter((file) => /\.json\.[a-z]+$/.test(file)).length,
  ];
  // A letter's name starts with its time.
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
    setAside > 0 &&
      warning(
        `${counted(setAside, "damaged or refused change")} set aside.`,
        "Read or delete them in the outbox folder.",
      ),
  ].filter((verdict) => verdict !== false);
}
