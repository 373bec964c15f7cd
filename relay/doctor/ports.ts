// Whether a relay is running and, if none is, whether it could have its port.
import * as z from "zod";
import { version } from "../../package.json";
import { readPresence, relayUrl } from "../access/presence.ts";
import { send } from "../basics/http.ts";
import type { LinkChoice } from "../links/link.ts";
import { moveText, obstacleAt } from "../port.ts";
import { broken, type DoctorOptions, off, ok, type Verdict, warning } from "./finding.ts";

const Health = z.object({
  version: z.string(),
  instance: z.string(),
  moved: z.object({ from: z.int(), to: z.int(), cause: z.enum(["taken", "forbidden"]) }).optional(),
  /** An older relay has none. */
  summary: z.string().optional(),
  links: z.array(z.object({ id: z.string(), state: z.string(), text: z.string() })),
});

type RelaySeen =
  | ({ is: "running"; port: number } & z.infer<typeof Health>)
  | { is: "silent" | "another folder's" | "stopped"; port: number };

export interface Setting extends DoctorOptions {
  relay: RelaySeen;
  link: LinkChoice;
}

/** Why we cannot listen there, if we cannot. */
export async function portFault(port: number): Promise<string | undefined> {
  const code = await obstacleAt(port);
  return (
    code && `Port ${port} ${code === "EADDRINUSE" ? "is taken by another program" : `is forbidden here (${code})`}.`
  );
}

function healthAt(port: number): Promise<z.infer<typeof Health> | "silent" | undefined> {
  const signal = AbortSignal.timeout(2000);
  return send(`${relayUrl(port)}/health`, { signal }).then(
    ({ body }) => Health.safeParse(body).data,
    () => (signal.aborted ? "silent" : undefined),
  );
}

/** Unlike `findRelay`, this tells a relay that hangs from one that has gone. */
export async function lookForRelay({ dataDir, port }: DoctorOptions): Promise<RelaySeen> {
  const left = await readPresence(dataDir);
  const own = left && (await healthAt(left.port));
  if (left && own === "silent") return { is: own, port: left.port };
  if (left && typeof own === "object" && own.instance === left.instance)
    return { is: "running", port: left.port, ...own };
  const other = (await portFault(port)) && (await healthAt(port));
  return { is: typeof other === "object" ? "another folder's" : "stopped", port };
}

export const FREE_THE_PORT: string =
  process.platform === "darwin"
    ? "On a Mac, AirPlay usually has port 5000: turn off AirPlay Receiver in System Settings. Then restart spirelink."
    : process.platform === "win32"
      ? "Close the program that has it. `netsh int ipv4 show excludedportrange tcp` shows whether Windows reserves it."
      : "Close the program that has it, then restart spirelink.";

const ONLY_ONE_MOD = `Only the Communication Mod needs that port. ${FREE_THE_PORT}`;

export async function relayPort({ relay }: Setting): Promise<Verdict> {
  const url = relayUrl(relay.port);
  if (relay.is === "running" && relay.moved)
    return warning(`Running at ${url}. ${moveText(relay.moved)}`, ONLY_ONE_MOD);
  if (relay.is === "running")
    return relay.version === version
      ? ok(`Running at ${url}.`)
      : warning(`Version ${relay.version} is running at ${url}.`, "Restart spirelink to update it.");
  if (relay.is === "silent") return broken(`It does not answer at ${url}.`, "Close spirelink and start it again.");
  if (relay.is === "another folder's")
    return warning(
      `One with another data folder is running at ${url}.`,
      "Stop it, or name its folder with --data-dir.",
    );
  const fault = await portFault(relay.port);
  return fault
    ? warning(`${fault} spirelink will use another.`, ONLY_ONE_MOD)
    : off("Not running, and its port is free.", "`spirelink start` runs it.");
}
