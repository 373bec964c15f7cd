// The Worker that keeps the memories. `connect` is not used, since it would make a token and an account.
import { Refused } from "../../worker/api/service.ts";
import { OUTDATED } from "../memory/bin.ts";
import { openConnection } from "../memory/connection.ts";
import { isDeclined, NO_PAST, OlderHost, Unreachable } from "../memory/errors.ts";
import { hostIdOf, memberAt, otherServers, tokenIn } from "../memory/identity.ts";
import { chosenServer, homeOf, isLoopback, lastingName, OWN_HOST } from "../memory/servers.ts";
import { broken, type DoctorOptions, off, ok, type Verdict, warning } from "./finding.ts";

const WAIT_MS = 3500;

async function thisMachine(dataDir: string): Promise<Verdict> {
  if (await homeOf(dataDir)) return ok("They are kept on this machine.");
  const [other] = await otherServers(dataDir, "");
  const fix = other
    ? `\`spirelink start --server ${other}\` uses your account there.`
    : "Run `spirelink start`, and choose on its page.";
  return off("No place is chosen for them. Fights need none.", fix);
}

async function elsewhere(dataDir: string, url: string, signal: AbortSignal): Promise<Verdict | Verdict[]> {
  const { folder, isOutdated, keepsPast, hasModel, request } = await openConnection(dataDir, url, { signal });
  const answers = `The Worker at ${url} answers`;
  if (!(await memberAt(folder)))
    return off(
      `${answers}. You have no account there yet.`,
      hostIdOf(folder) ? undefined : "`spirelink pair CODE` joins it.",
    );
  const account = await request("/account", { token: await tokenIn(folder) });
  if (account.status === 200)
    return [
      ok(`${answers}, and knows this machine.${hasModel ? " It has a model." : ""}`),
      ...(keepsPast ? [] : [warning("It needs an update.", isOutdated ? OUTDATED : NO_PAST)]),
    ];
  if (account.status === 401)
    return broken(
      `${answers}, but this machine was revoked, the account deleted, or the database restored to before it joined.`,
      "Join again with `spirelink pair CODE`: an invitation will do. Or keep what this machine has with `spirelink sync --from URL --server host`.",
    );
  return (account.status === 429 ? warning : broken)(
    `${answers}, but refuses (HTTP ${account.status}).`,
    Refused.safeParse(account.body).data?.error.message ?? "Try again soon, or tell its operator.",
  );
}

export async function server(options: DoctorOptions): Promise<Verdict | Verdict[]> {
  const [{ dataDir }, url, signal] = [options, await chosenServer(options), AbortSignal.timeout(WAIT_MS)];
  if ((await lastingName(dataDir, url)) === OWN_HOST) return thisMachine(dataDir);
  return elsewhere(dataDir, url, signal).catch((error: unknown) => {
    if (isDeclined(error, "quota"))
      return warning("The Worker is over a limit of its plan.", "Wait: daily limits end at 00:00 UTC.");
    if (error instanceof OlderHost)
      return broken(
        `The host at ${url} is from an older spirelink.`,
        "Stop it, and start it again with this version's `spirelink host`.",
      );
    if (!(error instanceof Unreachable)) throw error;
    return broken(
      `No spirelink Worker answers at ${url} (${signal.aborted ? "no answer" : error.why}).`,
      `${isLoopback(url) ? "Start it with `spirelink host`" : "Check the network"}. If it is gone for good, choose This machine in Set-up, which keeps what was last synced.`,
    );
  });
}
