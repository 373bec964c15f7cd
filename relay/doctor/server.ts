// The Worker that keeps the memories. `connect` is not used, since it would make a token and an account.

import { API, Health, Refused } from "../../worker/api/service.ts";
import { send } from "../memory/http.ts";
import { folderFor, memberAt, tokenIn } from "../memory/identity.ts";
import { chosenServer, isLoopback, OWN_HOST, readHost, urlOf } from "../memory/servers.ts";
import { homeOf } from "../memory/whereabouts.ts";
import { broken, off, ok, type Verdict, warning } from "./finding.ts";
import { portFault, type Setting } from "./ports.ts";

const WAIT_MS = 3500;

async function ownHostIsDown({ relay, hostPort, runsHost }: Setting): Promise<Verdict> {
  const fault = await portFault(hostPort);
  const text = `They are kept on this machine, whose Worker is not running.${fault ? ` ${fault}` : ""}`;
  const cure = runsHost ? "`spirelink start` runs it" : "`spirelink start --with-host` runs it from now on";
  return relay.is === "running"
    ? warning(text, "Open Set-up on spirelink's page, which starts it or says why it cannot.")
    : off(text, `${cure}${fault ? ", on another port" : ""}.`);
}

export async function server(setting: Setting): Promise<Verdict> {
  const { dataDir } = setting;
  const name = await chosenServer(setting);
  if (name === OWN_HOST && !(await homeOf(dataDir)))
    return off("No place is chosen for them. Fights need none.", "Run `spirelink start`, and choose on its page.");
  const [url, own, signal] = [await urlOf(dataDir, name), await readHost(dataDir), AbortSignal.timeout(WAIT_MS)];
  const causeOf = ({ code }: NodeJS.ErrnoException): string => (signal.aborted ? "no answer" : (code ?? "no answer"));

  const greeting = await send(`${url}/health`, { signal }).catch(causeOf);
  const health = typeof greeting === "string" ? undefined : Health.safeParse(greeting.body).data;
  if (name === OWN_HOST && (!health || (own && own.hostId !== health.hostId))) return ownHostIsDown(setting);
  if (typeof greeting !== "string" && greeting.status === 429)
    return warning("The Worker is over a limit of its plan.", "Wait: daily limits end at 00:00 UTC.");
  if (!health)
    return broken(
      `No spirelink Worker answers at ${url} (${typeof greeting === "string" ? greeting : `HTTP ${greeting.status}`}).`,
      `${isLoopback(url) ? "Start it with `spirelink host`" : "Check the network"}, or name another with \`spirelink start --server URL\`.`,
    );

  const [folder, answers] = [folderFor(dataDir, url, health), `The Worker at ${url} answers`];
  if (!(await memberAt(folder)))
    return off(
      `${answers}. You have no account there yet.`,
      health.hostId ? undefined : "`spirelink pair CODE` joins it.",
    );
  const account = await send(`${url}${API}/account`, { signal, token: await tokenIn(folder) }).catch(causeOf);
  if (typeof account === "string")
    return broken(`${answers}, but not about your account (${account}).`, "Try again soon.");
  if (account.status === 200)
    return ok(`${answers}, and knows this machine.${health.hasModel ? " It has a model." : ""}`);
  if (account.status === 401)
    return broken(
      `${answers}, but this machine was revoked or the account deleted.`,
      "Join again with `spirelink pair CODE`, or start anew with `spirelink account delete`.",
    );
  return (account.status === 429 ? warning : broken)(
    `${answers}, but refuses (HTTP ${account.status}).`,
    Refused.safeParse(account.body).data?.error.message ?? "Try again soon, or tell its operator.",
  );
}
