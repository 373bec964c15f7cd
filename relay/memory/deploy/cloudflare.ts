// The steps of a deploy, as wrangler's commands. Each is safe to run again.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import * as z from "zod";
import { Failure } from "../../basics/failure.ts";
import { onStopSignal } from "../../basics/signals.ts";
import type { Say } from "../../basics/terminal.ts";
import { ChosenCaps } from "./deployment.ts";
import { CONFIG, SECRETS, type Upload, writeProject } from "./project.ts";
import { checkSubdomain, NO_SUBDOMAIN, openWorkersFirst } from "./subdomain.ts";
import { findWrangler } from "./wrangler.ts";

const QUIET = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};
const OUTPUT = "output.ndjson";
const DEPLOY = ["deploy", "--secrets-file", SECRETS];
const MIGRATE = ["d1", "migrations", "apply", "DB"];
/** For the steps before the upload, which need only the names. */
const BLANK: Upload = { caps: {}, usesWorkersAi: false };

const Databases = z.array(z.object({ uuid: z.string(), name: z.string() }));
const Deployed = z.object({ type: z.literal("deploy"), targets: z.array(z.string()) });
const Serving = z.object({ versions: z.array(z.object({ version_id: z.string() })) });
const Version = z.object({
  resources: z.object({ bindings: z.array(z.object({ name: z.string(), json: z.unknown().optional() })) }),
});
const NO_WORKER = /\[code: (?:10007|10090)\]|has no deployments/;

/** What can be read of a Worker that is running. Its secrets cannot be. */
export type Running = Pick<Upload, "caps" | "usesWorkersAi">;

/** An interactive command has the terminal, so that wrangler can ask its own questions. Any other gives its output. */
type Wrangler = (args: string[], options?: { interactive?: boolean; printsSecret?: boolean }) => Promise<string>;

async function inProject<T>(say: Say, work: (wrangler: Wrangler, folder: string) => Promise<T>): Promise<T> {
  const program = join(dirname(await findWrangler(say)), "bin", "wrangler.js");
  const folder = await mkdtemp(join(tmpdir(), "spirelink-deploy-"));
  const wrangler: Wrangler = async (args, { interactive, printsSecret } = {}) => {
    // wrangler copies all that it prints to a log, which it keeps.
    const log = printsSecret && { WRANGLER_LOG_PATH: join(folder, "wrangler.log") };
    const child = spawn(process.execPath, [program, ...args, "--config", CONFIG], {
      cwd: folder,
      env: { ...process.env, ...QUIET, ...log, WRANGLER_OUTPUT_FILE_PATH: join(folder, OUTPUT) },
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
    const entries = await readFile(join(folder, OUTPUT), "utf8").catch(() => "");
    if (entries.includes(`"code":${NO_SUBDOMAIN},`)) throw openWorkersFirst();
    throw new Failure(
      `\`wrangler ${args.join(" ")}\` failed. It is safe to deploy again.\n${problem || out || ""}`.trim(),
    );
  };
  return work(wrangler, folder).finally(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
}

/** Undefined if no Worker of this name has an operator. Any other failure stops the deploy, which would reset it. */
async function readRunning(wrangler: Wrangler): Promise<Running | undefined> {
  const status = await wrangler(["deployments", "status", "--json"]).catch((error: Error) => {
    if (!NO_WORKER.test(error.message)) throw error;
  });
  const [serving] = status === undefined ? [] : Serving.parse(JSON.parse(status)).versions;
  if (!serving) return undefined;
  const { resources } = Version.parse(JSON.parse(await wrangler(["versions", "view", serving.version_id, "--json"])));
  const bindings = new Map(resources.bindings.map(({ name, json }) => [name, json]));
  if (!bindings.has("OPERATOR_SECRET")) return undefined;
  // wrangler sends an object, while some versions of Cloudflare's own client type this field as text.
  const caps = bindings.get("CAPS") ?? {};
  return {
    caps: ChosenCaps.parse(typeof caps === "string" ? JSON.parse(caps) : caps),
    usesWorkersAi: bindings.has("AI"),
  };
}

/** Needs no account, and sends nothing. */
export const rehearse = (name: string, upload: Upload, say: Say): Promise<void> =>
  inProject(say, async (wrangler, folder) => {
    await writeProject(folder, name, upload);
    say("Migrating a scratch database...");
    await wrangler([...MIGRATE, "--local"]);
    say((await wrangler([...DEPLOY, "--dry-run"])).trim());
  });

/** `prepare` is called just before its upload is sent. There is no address if wrangler named none. */
export const publish = <Plan extends { upload: Upload }>(
  name: string,
  prepare: (running: Running | undefined) => Promise<Plan>,
  say: Say,
): Promise<Plan & { address?: string }> =>
  inProject(say, async (wrangler, folder) => {
    await writeProject(folder, name, BLANK);
    say("1/4 Checking your Cloudflare login and account...");
    const whoami = (): Promise<string> => wrangler(["whoami", "--json"]);
    const login = await whoami().catch(async (error: Error) => {
      if (!error.message.includes('"loggedIn"')) throw error;
      if (!process.stdin.isTTY)
        throw new Failure("You are not logged in to Cloudflare. Deploy from a terminal, or set CLOUDFLARE_API_TOKEN.");
      await wrangler(["login"], { interactive: true });
      return whoami();
    });
    await checkSubdomain(login, () => wrangler(["auth", "token", "--json"], { printsSecret: true }));

    say(`2/4 Finding or creating the database "${name}"...`);
    const find = async (): Promise<string | undefined> =>
      Databases.parse(JSON.parse(await wrangler(["d1", "list", "--json"]))).find((database) => database.name === name)
        ?.uuid;
    const id = (await find()) ?? (await wrangler(["d1", "create", name]).then(find));
    if (!id) throw new Failure(`Cloudflare does not list the new database "${name}" yet. Deploy again in a minute.`);
    await writeProject(folder, name, BLANK, id);

    // Before the upload, so that new code never meets an old schema.
    say("3/4 Migrating it...");
    await wrangler([...MIGRATE, "--remote"]);
    say("4/4 Uploading the Worker...");
    const plan = await prepare(await readRunning(wrangler));
    await writeProject(folder, name, plan.upload, id);
    await wrangler(DEPLOY, { interactive: true });
    const entries = (await readFile(join(folder, OUTPUT), "utf8")).trim().split("\n");
    const address = entries
      .flatMap((line) => Deployed.safeParse(JSON.parse(line)).data?.targets ?? [])
      .find((target) => target.startsWith("https://"));
    return { ...plan, address };
  });
