import { reach, syncNow } from "../memory/account.ts";
import { serverNamed } from "../memory/servers.ts";
import { totalsOf } from "../memory/sync/sync.ts";
import { bringFrom, catchUp } from "../memory/transfer/moving-in.ts";
import { counted, say } from "../terminal.ts";
import type { AccountOptions } from "./options.ts";
import { chosenProfiles, syncProfiles, toldOf } from "./profiles.ts";

export async function syncCommand(options: AccountOptions & { from?: string; spiretalk?: string }): Promise<void> {
  const from = options.from === undefined ? undefined : serverNamed(options.from);
  const files = await chosenProfiles(options);
  const client = await reach(options);
  if (from) await bringFrom(from, client, options.dataDir);
  const { sent, mirror: before } = await catchUp(client, options);
  const spiretalk = await syncProfiles(client, files, options);
  const mirror = spiretalk.some(({ sent }) => sent) ? (await syncNow(client, options)).mirror : before;
  const { talks, runs } = totalsOf(mirror);
  say(
    options.json
      ? JSON.stringify({ server: client.url, sent, talks, runs, spiretalk: files.length > 0 ? spiretalk : undefined })
      : `In sync with ${client.url}: ${counted(sent, "change")} sent. It remembers ${counted(talks, "talk")} and ${counted(runs, "run")}.`,
  );
  if (!options.json) for (const result of spiretalk) say(toldOf(result));
}
