// A mod that is not there is no fault: a player needs one link at most, and the game may be closed.

import { counted } from "../basics/terminal.ts";
import { unansweredText } from "../driver/status-text.ts";
import type { LinkId } from "../links/link.ts";
import { mentorSetup } from "../links/spire-mentor/conf.ts";
import { Connection } from "../links/spire-mentor/connection.ts";
import { GET_A_BUILD, TOO_OLD } from "../links/sts2mcp/builds.ts";
import { probeSts2mcp } from "../links/sts2mcp/probe.ts";
import { profileGaps, profileStatus } from "../memory/spiretalk/profile/status.ts";
import { spireTalkInUse } from "../memory/spiretalk/use.ts";
import { broken, type DoctorOptions, off, ok, type Verdict, warning } from "./finding.ts";
import { FREE_THE_PORT, portFault, type Setting } from "./ports.ts";

interface Status {
  state: string;
  text: string;
}

const NAMES: Record<LinkId, string> = {
  "spire-mentor": "Spire Mentor",
  sts2mcp: "STS2MCP",
  "communication-mod": "the Communication Mod",
};
const TURNED_OFF = off("Not looked for, since its port is off.");

function verdictOf({ state, text }: Status): Verdict {
  if (state === "fault") return broken("The link has a fault.", text);
  return state === "connected" ? ok(text) : off(text);
}

/** What needs no question to the mod: another link is chosen, or the running relay knows. */
function known(id: LinkId, { relay, link }: Setting): Verdict | undefined {
  const status = relay.is === "running" ? relay.links.find((each) => each.id === id) : undefined;
  if (status) return verdictOf(status);
  return link === "auto" || link === id ? undefined : off(`Not used, since you have chosen ${NAMES[link]}.`);
}

function knock(ports: readonly number[]): Promise<Status> {
  let connection: Connection | undefined;
  return new Promise<Status>((resolve) => {
    const connected = (): void => resolve({ state: "connected", text: "The mod answers." });
    connection = new Connection(
      ports,
      { pongMs: 3000, retryMs: 1000 },
      { connected, heard() {}, disconnected: resolve },
    );
  }).finally(() => connection?.close());
}

/** Only a running relay knows. */
export const game = ({ relay }: Setting): Verdict[] =>
  relay.is === "running" && relay.summary ? [ok(relay.summary)] : [];

/** The mod serves one client, so it is asked only if the player has chosen it, and no relay can be connected. */
export async function spireMentor(setting: Setting): Promise<Verdict | Verdict[]> {
  const { mentorPort, link, relay } = setting;
  const { found, ports, warnings } = await mentorSetup();
  if (link !== "spire-mentor")
    return found
      ? off("Installed, and not chosen.", "`spirelink start --link spire-mentor` takes the place of its own adviser.")
      : off("Not found, and not chosen.");
  const settings = warnings.map((fix) => warning("One of its settings gets in the way.", fix));
  const told = known("spire-mentor", setting) ?? (mentorPort === "off" ? TURNED_OFF : undefined);
  if (told || relay.is !== "stopped") return [told ?? off("Not asked, since a relay may be using it."), ...settings];
  const { state, text } = await knock(typeof mentorPort === "number" ? [mentorPort] : ports);
  return [verdictOf({ state, text: state === "waiting" ? unansweredText(text) : text }), ...settings];
}

export async function sts2mcp(setting: Setting): Promise<Verdict> {
  const { sts2mcpPort: port, link } = setting;
  const told = known("sts2mcp", setting);
  if (told || port === "off") return told ?? TURNED_OFF;
  const { found, text, isOutdated } = await probeSts2mcp(port);
  if (isOutdated) return broken(TOO_OLD, GET_A_BUILD);
  if (found === "nothing") return off(unansweredText(text), GET_A_BUILD);
  if (found === "stranger")
    return (link === "sts2mcp" ? broken : warning)(
      text,
      "Close that program, or name the mod's port with --sts2mcp-port.",
    );
  return verdictOf({ state: found === "mod" ? "connected" : "fault", text });
}

/** The mod calls us, at the port that was asked for, so there is nothing to ask it. */
export async function communicationMod(setting: Setting): Promise<Verdict> {
  const { relay, link, port } = setting;
  const told = known("communication-mod", setting);
  const isCutOff = relay.is === "running" ? relay.moved : relay.is === "stopped" && (await portFault(port));
  const text = "It cannot reach spirelink on another port.";
  if (isCutOff && link === "communication-mod") return broken(text, FREE_THE_PORT);
  if (isCutOff && link === "auto") return off(text);
  return told ?? off(unansweredText("It can be seen only while spirelink and the game are running."));
}

export async function spireTalk({ dataDir }: DoctorOptions): Promise<Verdict[]> {
  const [profiles, use] = await Promise.all([profileStatus({ dataDir }), spireTalkInUse(dataDir)]);
  const agreed = profiles.filter(({ consent }) => consent).length;
  const synced = agreed - (await profileGaps({ dataDir })).length;
  const text = `${use ? "In use" : "Not heard lately"}, with ${counted(profiles.length, "profile")} here and ${synced} in sync.`;
  const summary =
    use || agreed > 0
      ? ok(text)
      : profiles.length > 0
        ? off(text, "`spirelink spiretalk on` syncs one.")
        : off("Not found.");
  // By number, since a profile's path holds a Steam id.
  const faults = profiles.flatMap(({ consent, exists, problem }, at) => {
    if (!consent || (exists && !problem)) return [];
    return exists
      ? warning(`Profile ${at + 1} failed to sync.`, "`spirelink sync` tries again, and says why it fails.")
      : warning(`Profile ${at + 1} is gone.`, `Restore it, or run \`spirelink spiretalk off ${at + 1}\`.`);
  });
  return [summary, ...faults];
}
