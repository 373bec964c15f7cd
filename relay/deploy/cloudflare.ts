// The steps of a deploy, as wrangler's commands. Each is safe to run again.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import * as z from "zod";
import { Failure } from "../failure.ts";
import { findWrangler } from "../host/runtime.ts";
import { onStopSignal } from "../signals.ts";
import type { Say } from "../terminal.ts";
import type { Deployment } from "./deployment.ts";
import { CONFIG, SECRETS, writeProject } from "./project.ts";

const QUIET = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};
const OUTPUT = "output.ndjson";
const DEPLOY = ["deploy", "--secrets-file", SECRETS];
const MIGRATE = ["d1", "migrations", "apply", "DB"];

const Databases = z.array(z.object({ uuid: z.string(), name: z.string() }));
const Deployed = z.object({ type: z.literal("deploy"), targets: z.array(z.string()) });

/** An interactive command has the terminal, so that wrangler can ask its own questions. Any other gives its output. */
type Wrangler = (args: string[], options?: { interactive: boolean }) => Promise<string>;

async function inProject<T>(say: Say, work: (wrangler: Wrangler, folder: string) => Promise<T>): Promise<T> {
  const program = join(dirname(await findWrangler(say)), "bin", "wrangler.js");
  const folder = await mkdtemp(join(tmpdir(), "spirelink-deploy-"));
  const wrangler: Wrangler = async (args, { interactive } = { interactive: false }) => {
    const child = spawn(process.execPath, [program, ...args, "--config", CONFIG], {
      cwd: folder,
      env: { ...process.env, ...QUIET, WRANGLER_OUTPUT_FILE_PATH: join(folder, OUTPUT) },
      stdio: interactive ? "inherit" : ["ignore", "pipe", "pipe"],
    });
    // We outlive Ctrl-C, to delete the folder and its secrets.
    const forget = onStopSignal(() => child.kill());
    const [[code], out, problem] = await Promise.all([
      once(child, "close"),
      child.stdout && text(child.stdout),
      child.stderr && text(child.stderr),
    ]).finally(forget);
    if (code === 0 && !child.killed) return out ?? "";
    throw new Failure(
      `\`wrangler ${args.join(" ")}\` failed. It is safe to deploy again.\n${problem || out || ""}`.trim(),
    );
  };
  return work(wrangler, folder).finally(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
}

/** Needs no account, and sends nothing. */
export const rehearse = (name: string, deployment: Deployment, say: Say): Promise<void> =>
  inProject(say, async (wrangler, folder) => {
    await writeProject(folder, name, deployment);
    say("Migrating a scratch database...");
    await wrangler([...MIGRATE, "--local"]);
    say((await wrangler([...DEPLOY, "--dry-run"])).trim());
  });

/** Gives the Worker's address, if wrangler named one. */
export const publish = (name: string, deployment: Deployment, say: Say): Promise<string | undefined> =>
  inProject(say, async (wrangler, folder) => {
    await writeProject(folder, name, deployment);
    say("1/4 Checking your Cloudflare login...");
    await wrangler(["whoami", "--json"]).catch((error: Error) => {
      if (!error.message.includes('"loggedIn"')) throw error;
      if (!process.stdin.isTTY)
        throw new Failure("You are not logged in to Cloudflare. Deploy from a terminal, or set CLOUDFLARE_API_TOKEN.");
      return wrangler(["login"], { interactive: true });
    });

    say(`2/4 Finding or creating the database "${name}"...`);
    const find = async (): Promise<string | undefined> =>
      Databases.parse(JSON.parse(await wrangler(["d1", "list", "--json"]))).find((database) => database.name === name)
        ?.uuid;
    const id = (await find()) ?? (await wrangler(["d1", "create", name]).then(find));
    if (!id) throw new Failure(`Cloudflare does not list the new database "${name}" yet. Deploy again in a minute.`);
    await writeProject(folder, name, deployment, id);

    // Before the upload, so that new code never meets an old schema.
    say("3/4 Migrating it...");
    await wrangler([...MIGRATE, "--remote"]);
    say("4/4 Uploading the Worker...");
    await wrangler(DEPLOY, { interactive: true });
    const entries = (await readFile(join(folder, OUTPUT), "utf8")).trim().split("\n");
    return entries
      .flatMap((line) => Deployed.safeParse(JSON.parse(line)).data?.targets ?? [])
      .find((target) => target.startsWith("https://"));
  });
