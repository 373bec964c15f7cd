// The relay's port. Only the Communication Mod cannot be told of another, so the rest moves when it must.
import { once } from "node:events";
import { type AddressInfo, createServer, type Server } from "node:net";
import { Failure } from "./basics/failure.ts";
import { changePreferences, readPreferences } from "./driver/preferences.ts";
import type { LinkListener } from "./links/link.ts";
import type { LinkKind } from "./links/link-manager.ts";

export interface Moved {
  from: number;
  to: number;
  cause: "taken" | "forbidden";
}

const MOST_SPARES = 5;

/** Gives the error's code, if it fails. */
const tryPort = (server: Server, port: number): Promise<string | undefined> =>
  once(server.listen(port, "127.0.0.1"), "listening").then(
    () => undefined,
    ({ code }: NodeJS.ErrnoException) => code ?? "unknown",
  );

/** The code of the error that listening there would meet, if any. */
export async function obstacleAt(port: number): Promise<string | undefined> {
  const probe = createServer((socket) => socket.destroy());
  const code = await tryPort(probe, port);
  if (!code) await once(probe.close(), "close");
  return code;
}

/** SpireTalk and MCP clients are pointed at the spare port, so those that were used before come first. */
export async function listenNear(server: Server, from: number, dataDir: string): Promise<Moved | undefined> {
  const code = await tryPort(server, from);
  if (!code) return undefined;
  const { sparePorts = [] } = await readPreferences(dataDir);
  // Below the range that systems lend to outgoing connections, and far from a reserved one.
  const usual = 20_000 + (from % 10_000);
  for (const port of [...sparePorts, usual, usual + 1000, 0]) {
    if (await tryPort(server, port)) continue;
    const to = (server.address() as AddressInfo).port;
    if (!sparePorts.includes(to))
      await changePreferences(dataDir, { sparePorts: [...sparePorts.slice(0, MOST_SPARES - 1), to] });
    return { from, to, cause: code === "EADDRINUSE" ? "taken" : "forbidden" };
  }
  throw new Failure(`No port on 127.0.0.1 can be used (${code}). A firewall or antivirus program may be in the way.`);
}

export const moveText = ({ from, to, cause }: Moved): string =>
  `Port ${from} is ${cause === "taken" ? "in use by another program" : "reserved by the system"}, so spirelink has moved to port ${to}.`;

export function lossOf(moved: Moved): string {
  const isAirPlay = process.platform === "darwin" && moved.from === 5000 && moved.cause === "taken";
  const cure = isAirPlay ? "turn off AirPlay Receiver in System Settings" : `free port ${moved.from}`;
  return `${moveText(moved)} Only this mod cannot follow. To use it, ${cure} and restart spirelink.`;
}

/** A link that can be marked as out of reach, whether it is open now or later. */
export function withFault(kind: LinkKind): { kind: LinkKind; setFault(why: string): void } {
  let [listener, text]: [LinkListener?, string?] = [];
  const tell = (): void => (text ? listener?.status({ state: "fault", text }) : undefined);
  return {
    kind: {
      ...kind,
      open(opened) {
        listener = opened;
        tell();
        return kind.open(opened);
      },
    },
    setFault(why) {
      text = why;
      tell();
    },
  };
}
