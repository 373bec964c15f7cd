import { counted, say } from "../basics/terminal.ts";
import { inTerminalWords } from "../basics/terminal-words.ts";
import { reach, syncNow } from "../memory/account.ts";
import { serverNamed, workerNamed } from "../memory/servers.ts";
import { profileGaps } from "../memory/spiretalk/profile/status.ts";
import { totalsOf } from "../memory/sync/sync.ts";
import { bringFrom, catchUp } from "../memory/transfer/moving-in.ts";
import type { AccountOptions } from "./options.ts";
import { chosenProfiles, syncProfiles, toldOf } from "./profiles.ts";

export async function syncCommand(options: AccountOptions & { from?: string; spiretalk?: string }): Promise<void> {
  const from = options.from === undefined ? undefined : serverNamed(options.from);
  const files = await chosenProfiles(options);
  // Signing up would advise this very command.
  const client = await reach(options, from ? () => {} : undefined);
  if (from) await bringFrom(from, client);
  const { sent, mirror: before } = await catchUp(client);
  const spiretalk = await syncProfiles(client, files, options);
  const mirror = spiretalk.some(({ sent }) => sent) ? (await syncNow(client)).mirror : before;
  const [{ talks, runs }, gaps] = [totalsOf(mirror), (await profileGaps(options)).map(inTerminalWords)];
  if (options.json) {
    const profiles = { spiretalk: files.length > 0 ? spiretalk : undefined, gaps: gaps.length > 0 ? gaps : undefined };
    return say(JSON.stringify({ server: client.url, sent, talks, runs, ...profiles }));
  }
  const isWhole = gaps.length === 0 && !spiretalk.some(({ waiting }) => waiting);
  say(
    `${isWhole ? "In sync" : "Partly synced"} with ${workerNamed(client.server)}: ${counted(sent, "change")} sent. It remembers ${counted(talks, "talk")} and ${counted(runs, "run")}.`,
  );
  for (const text of [...spiretalk.map(toldOf), ...gaps]) say(text);
}
