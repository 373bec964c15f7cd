import { setTimeout as pause } from "node:timers/promises";
import { Account, Issued } from "../../worker/api/account.ts";
import type { OperatorModel } from "../../worker/api/operator.ts";
import { providerAt } from "../../worker/api/providers.ts";
import { publish, rehearse } from "../deploy/cloudflare.ts";
import { type Deployment, readDeployment, writeDeployment } from "../deploy/deployment.ts";
import { Failure } from "../failure.ts";
import { findWrangler } from "../host/runtime.ts";
import { isPassing } from "../memory/account.ts";
import { type Client, connect, isDeclined } from "../memory/client.ts";
import { knownFolder, newSecret } from "../memory/identity.ts";
import { parseServer } from "../memory/servers.ts";
import { catchUp, settleAt } from "../memory/transfer/moving-in.ts";
import { choiceOf, originOf, parseName } from "../model/choice.ts";
import { say, warn, working } from "../terminal.ts";
import { readKey } from "./model.ts";
import { sayRecoveryCode } from "./pair.ts";

interface DeployOptions extends Partial<Deployment["caps"]> {
  dataDir: string;
  name: string;
  dryRun?: boolean;
  server?: string;
  model?: string[];
  key?: boolean;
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
      throw new Failure("Name the model too, as in `--model workers-ai @cf/meta/llama-3.1-8b-instruct`.");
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

/** Gives the operator an account, unless this machine has one there. */
async function enter(dataDir: string, url: string, secret: string, waits = WAITS.count): Promise<Client> {
  try {
    const client = await connect(dataDir, url, warn);
    await client.call("/account", Account).catch(async (error: unknown) => {
      if (!isDeclined(error, "sign_up_closed", "shut_out")) throw error;
      await client.join((await client.operate(secret, "/invitations", Issued, {})).code);
    });
    return client;
  } catch (error) {
    if (waits === 0 || !(isPassing(error) || isDeclined(error, "not_operator"))) throw error;
    if (waits === WAITS.count) say(`Waiting for ${url} to answer. A new address can take a few minutes...`);
    await pause(WAITS.ms);
    return enter(dataDir, url, secret, waits - 1);
  }
}

export async function deploy(options: DeployOptions): Promise<void> {
  const { dataDir, callsPerAccount, callsInAll, recordsPerAccount } = options;
  const name = options.name.trim().toLowerCase();
  if (!/^[a-z0-9](?:[a-z0-9-]{0,52}[a-z0-9])?$/.test(name))
    throw new Failure("--name takes up to 54 letters, digits and inner dashes.");
  const saved = await readDeployment(dataDir, name);
  const given = Object.entries({ callsPerAccount, callsInAll, recordsPerAccount }).filter(
    ([, cap]) => cap !== undefined,
  );
  const deployment: Deployment = {
    secret: saved?.secret ?? newSecret(),
    url: options.server === undefined ? saved?.url : parseServer(options.server),
    model: await modelFor(options, saved?.model),
    caps: { ...saved?.caps, ...Object.fromEntries(given) },
  };
  await working(findWrangler(say));
  if (options.dryRun) {
    await working(rehearse(name, deployment, say));
    return say("The dry run passed. Nothing was sent to Cloudflare, and nothing was saved.");
  }

  // Saved first, so that no Worker ever runs with a secret that we have lost.
  await writeDeployment(dataDir, name, deployment);
  const address = await publish(name, deployment, say);
  const isCustom = deployment.url && !deployment.url.endsWith(".workers.dev");
  const url = isCustom ? deployment.url : address && parseServer(address);
  if (!url) throw new Failure("The Worker is deployed, but wrangler named no address. Deploy again with --server URL.");
  await writeDeployment(dataDir, name, { ...deployment, url });

  const isFirst = !(await knownFolder(dataDir, url));
  const client = await working(enter(dataDir, url, deployment.secret));
  await settleAt(client, dataDir, isFirst);
  say(`Your Worker is running at ${url}, and this machine is paired with it.`);
  if (!(await client.call("/account", Account)).hasRecoveryCode) await sayRecoveryCode(client);
  await working(catchUp(client, { dataDir }));
  say("`spirelink pair` adds another machine of yours, and `spirelink invite` a friend.");
}
