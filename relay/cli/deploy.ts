import { setTimeout as pause } from "node:timers/promises";
import { Account, Issued } from "../../worker/api/account.ts";
import { DEFAULT_CAPS, type OperatorModel } from "../../worker/api/operator.ts";
import { providerAt } from "../../worker/api/providers.ts";
import { Failure } from "../basics/failure.ts";
import { say, warn, working } from "../basics/terminal.ts";
import { type Client, connect } from "../memory/client.ts";
import { publish, type Running, rehearse } from "../memory/deploy/cloudflare.ts";
import { type Deployment, readDeployment, writeDeployment } from "../memory/deploy/deployment.ts";
import type { Upload } from "../memory/deploy/project.ts";
import { findWrangler } from "../memory/deploy/wrangler.ts";
import { isDeclined, isTemporary } from "../memory/errors.ts";
import { knownFolder, newSecret } from "../memory/identity.ts";
import { choiceOf, originOf, parseName } from "../memory/model/choice.ts";
import { parseServer } from "../memory/servers.ts";
import { catchUp, settleAt } from "../memory/transfer/moving-in.ts";
import { readKey } from "./model.ts";
import { sayRecoveryCode } from "./pair.ts";

interface DeployOptions extends Partial<Deployment["caps"]> {
  dataDir: string;
  name: string;
  dryRun?: boolean;
  server?: string;
  model?: string[];
  key?: boolean;
  newSecret?: boolean;
}

/** What the options name. A null model is one that they turn off. */
interface Changes extends Pick<Upload, "model" | "caps"> {
  url?: string;
  newSecret?: boolean;
}

interface Plan {
  upload: Upload;
  /** What this folder keeps. */
  deployment: Deployment;
}

/** A new address, and a new secret, take a while to reach all of Cloudflare. */
const WAITS = { count: 40, ms: 3000 };

async function modelFor(
  { model: words, key: asksKey }: DeployOptions,
  saved: OperatorModel | undefined,
): Promise<OperatorModel | undefined> {
  const [provider, name] = words ?? [];
  if (provider?.trim().toLowerCase() === "workers-ai") {
    if (!name?.trim())
      throw new Failure("Name the model too, as in `--model workers-ai @cf/google/gemma-4-26b-a4b-it`.");
    return { name: parseName(name, "The model's name") };
  }
  const model = provider === undefined ? saved : choiceOf(provider, name);
  if (!model?.url) {
    if (asksKey) throw new Failure("A key belongs to a provider. Name one with --model.");
    return model;
  }
  if (!model.url.startsWith("https:"))
    throw new Failure("A deployed Worker needs a model at a public https:// address.");
  const origin = originOf(model.url);
  const known = saved?.url && originOf(saved.url) === origin ? saved.key : undefined;
  const key = asksKey || (!known && providerAt(model.url)) ? await readKey(origin) : known;
  return { ...model, key };
}

async function changesIn(options: DeployOptions, saved: Deployment | undefined): Promise<Changes> {
  const { callsPerAccount, callsInAll, recordsPerAccount, server } = options;
  const caps = Object.entries({ callsPerAccount, callsInAll, recordsPerAccount });
  return {
    url: server === undefined ? undefined : parseServer(server),
    model: options.model || options.key ? ((await modelFor(options, saved?.model)) ?? null) : undefined,
    caps: Object.fromEntries(caps.filter(([, cap]) => cap !== undefined)),
    newSecret: options.newSecret,
  };
}

/** A running Worker keeps all that the options do not name. A new one starts from what this folder has saved. */
function planFor(changes: Changes, saved: Deployment | undefined, running?: Running): Plan {
  const secret = changes.newSecret ? newSecret() : running ? undefined : (saved?.secret ?? newSecret());
  const lastModel = changes.model === undefined ? saved?.model : (changes.model ?? undefined);
  const model = running ? changes.model : (lastModel ?? null);
  const caps = { ...(running ?? saved)?.caps, ...changes.caps };
  const usesWorkersAi = running && model === undefined ? running.usesWorkersAi : Boolean(model && !model.url);
  return {
    upload: { secret, model, caps, usesWorkersAi },
    deployment: { secret: secret ?? saved?.secret, url: changes.url ?? saved?.url, model: lastModel, caps },
  };
}

function modelText(model: Upload["model"], savedKey: string | undefined): string {
  if (model === undefined) return "kept as it was";
  if (!model) return "none";
  const key = model.key && model.key === savedKey ? ", with the key that this data folder had saved" : "";
  return `${model.name} at ${model.url ?? "Workers AI"}${key}`;
}

function sayUploaded({ secret, model, caps }: Upload, saved: Deployment | undefined): void {
  const { callsPerAccount, callsInAll, recordsPerAccount } = { ...DEFAULT_CAPS, ...caps };
  say(`Operator's secret: ${secret ? "set, and saved in this data folder alone" : "kept as it was"}.`);
  say(`Model for everyone: ${modelText(model, saved?.model?.key)}.`);
  say(
    `Daily caps, kept unless you named one: ${callsPerAccount} calls and ${recordsPerAccount} records for an account, ${callsInAll} calls in all.`,
  );
}

/** Gives the operator an account, unless this machine has one there. Undefined if it has neither that nor the secret. */
async function enter(dataDir: string, url: string, plan: Plan, waits = WAITS.count): Promise<Client | undefined> {
  const { secret } = plan.deployment;
  try {
    const client = await connect(dataDir, url, warn);
    await client.call("/account", Account).catch(async (error: unknown) => {
      if (!secret || !isDeclined(error, "sign_up_closed", "shut_out")) throw error;
      await client.join((await client.operate(secret, "/invitations", Issued, {})).code);
    });
    return client;
  } catch (error) {
    // Only a secret that has just been sent is worth waiting for.
    if (!plan.upload.secret && isDeclined(error, "sign_up_closed", "shut_out", "not_operator")) return undefined;
    if (waits === 0 || !(isTemporary(error) || isDeclined(error, "not_operator"))) throw error;
    if (waits === WAITS.count) say(`Waiting for ${url} to answer. A new address can take a few minutes...`);
    await pause(WAITS.ms);
    return enter(dataDir, url, plan, waits - 1);
  }
}

export async function deploy(options: DeployOptions): Promise<void> {
  const { dataDir } = options;
  const name = options.name.trim().toLowerCase();
  if (!/^[a-z0-9](?:[a-z0-9-]{0,52}[a-z0-9])?$/.test(name))
    throw new Failure("--name takes up to 54 letters, digits and inner dashes.");
  const saved = await readDeployment(dataDir, name);
  const changes = await changesIn(options, saved);
  await working(findWrangler(say));
  if (options.dryRun) {
    await working(rehearse(name, planFor(changes, saved).upload, say));
    return say("The dry run passed. Nothing was sent to Cloudflare, and nothing was saved.");
  }

  async function prepare(running: Running | undefined): Promise<Plan> {
    const plan = planFor(changes, saved, running);
    // Saved first, so that no Worker ever runs with a secret that we have lost.
    await writeDeployment(dataDir, name, plan.deployment);
    return plan;
  }
  const { address, ...plan } = await publish(name, prepare, say);
  const { deployment } = plan;
  const isCustom = deployment.url && !deployment.url.endsWith(".workers.dev");
  const url = isCustom ? deployment.url : address && parseServer(address);
  if (!url) throw new Failure("The Worker is deployed, but wrangler named no address. Deploy again with --server URL.");
  await writeDeployment(dataDir, name, { ...deployment, url });
  sayUploaded(plan.upload, saved);

  const isFirst = !(await knownFolder(dataDir, url));
  const client = await working(enter(dataDir, url, plan));
  const takeOver = `This data folder is not its operator. \`spirelink deploy --name ${name} --new-secret\` makes it so, in place of the one that is.`;
  if (!client) {
    say(`Your Worker is updated at ${url}, and this machine has no account there.`);
    say(
      `To get in, run \`spirelink pair\` on a machine that has one, then \`spirelink pair CODE --server ${url}\` here. A recovery code works too.`,
    );
    return say(takeOver);
  }
  await settleAt(client, isFirst);
  say(`Your Worker is running at ${url}, and this machine is paired with it.`);
  if (!(await client.call("/account", Account)).hasRecoveryCode) await sayRecoveryCode(client);
  await working(catchUp(client));
  say(
    deployment.secret ? "`spirelink pair` adds another machine of yours, and `spirelink invite` a friend." : takeOver,
  );
}
