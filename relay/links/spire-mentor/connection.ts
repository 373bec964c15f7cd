// The connection. The mod serves one client, and one that comes second hears nothing until the first has left.
import { connect, type Socket } from "node:net";
import { createInterface } from "node:readline";
import type { LinkStatus } from "../link.ts";
import { Heading, type Outgoing } from "./wire.ts";

/** A fight with a deck of a thousand cards takes under 2 MB. */
export const LONGEST_LINE = 8 * 2 ** 20;

const ABSENT: LinkStatus = {
  state: "waiting",
  text: "Waiting for the game. Start Slay the Spire 2 with the Spire Mentor mod.",
};
const TAKEN: LinkStatus = {
  state: "fault",
  text: 'The mod is serving another program, probably its own adviser. In the game, open Options, Mod Configuration, SpireMentor, untick "Auto-launch Python advisor", and restart the game.',
};
const FLOODED: LinkStatus = {
  state: "fault",
  text: `The mod sent a message of over ${LONGEST_LINE / 2 ** 20} MB. If this goes on, restart the game.`,
};

export interface ConnectionWaits {
  pongMs: number;
  /** Doubles with each failure, up to eight times this. */
  retryMs: number;
}

export interface ConnectionListener {
  connected(): void;
  heard(heading: Heading, body: unknown): void;
  /** May be repeated. */
  disconnected(status: LinkStatus): void;
}

function messageIn(line: string): [Heading, unknown] | undefined {
  try {
    const body: unknown = JSON.parse(line.trim());
    return [Heading.parse(body), body];
  } catch {
    return undefined;
  }
}

export class Connection {
  readonly #ports: readonly number[];
  readonly #waits: ConnectionWaits;
  readonly #listener: ConnectionListener;
  /** A silent one is kept: it holds our place in the mod's queue, which more attempts would only fill. */
  readonly #sockets = new Map<number, Socket>();
  #served: Socket | undefined;
  #retry: NodeJS.Timeout | undefined;
  #failures = 0;
  #closed = false;

  constructor(ports: readonly number[], waits: ConnectionWaits, listener: ConnectionListener) {
    this.#ports = ports;
    this.#waits = waits;
    this.#listener = listener;
    void this.#search();
  }

  send(message: Outgoing, socket: Socket | undefined = this.#served): void {
    socket?.write(`${JSON.stringify(message)}\n`);
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#retry);
    for (const socket of this.#sockets.values()) socket.destroy();
  }

  async #search(): Promise<void> {
    const wanted = (): boolean => !this.#served && !this.#closed;
    for (const port of this.#ports) if (wanted() && !this.#sockets.has(port)) await this.#knock(port);
    if (wanted()) this.#lose([...this.#sockets.values()].some((socket) => !socket.connecting) ? TAKEN : ABSENT);
  }

  #lose(status: LinkStatus): void {
    this.#served = undefined;
    this.#listener.disconnected(status);
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => void this.#search(), this.#waits.retryMs * 2 ** Math.min(3, this.#failures++));
  }

  /** Resolves once the port has refused us, or has had its time to answer. */
  #knock(port: number): Promise<void> {
    const socket = connect({ host: "127.0.0.1", port, noDelay: true });
    this.#sockets.set(port, socket);
    this.send({ action: "ping" }, socket);
    let unfinished = 0;
    socket.on("data", (chunk: Buffer) => {
      const end = chunk.lastIndexOf("\n");
      unfinished = end < 0 ? unfinished + chunk.length : chunk.length - end;
      if (unfinished > LONGEST_LINE) socket.destroy();
    });
    // A close follows every error. The socket is never paused, since the game freezes while it cannot write.
    createInterface({ input: socket.on("error", () => {}) })
      .on("error", () => {})
      .on("line", (line) => this.#read(socket, line));
    return new Promise((resolve) => {
      const patience = setTimeout(resolve, this.#waits.pongMs);
      socket.on("close", () => {
        clearTimeout(patience);
        this.#sockets.delete(port);
        if (socket !== this.#served || this.#closed) resolve();
        else this.#lose(unfinished > LONGEST_LINE ? FLOODED : ABSENT);
      });
    });
  }

  #read(socket: Socket, line: string): void {
    const message = socket.destroyed ? undefined : messageIn(line);
    if (!message) return;
    if (!this.#served) {
      // Another program on one of the mod's ports may speak JSON too.
      if (message[0].type !== "pong" && message[0].state_id === undefined) return;
      this.#served = socket;
      this.#failures = 0;
      for (const other of this.#sockets.values()) if (other !== socket) other.destroy();
      this.#listener.connected();
    }
    if (socket === this.#served) this.#listener.heard(...message);
  }
}
