// Keeps every open page up to date, over WebSocket. Pages only listen: what they ask for comes as calls.
import { type FSWatcher, watch } from "node:fs";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import type { Services } from "../services.ts";
import { BEAT_MS } from "./beat.ts";
import { openSnapshotOf, snapshotOf } from "./snapshot.ts";

export interface Live {
  accept(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): void;
}

const MOST_PAGES = 50;
/** Changes gather for this long, so that no decision waits on a page. */
const GATHER_MS = 40;
/** A page that has stopped reading is dropped, and reconnects when it wakes. */
const MOST_UNSENT_BYTES = 1024 * 1024;

/** The system may have no watch to spare, and Stop must work all the same. */
function watchQuietly(folder: string, file: string, changed: () => void): FSWatcher | undefined {
  try {
    return watch(folder, (_, name) => name === file && changed()).on("error", () => {});
  } catch {
    return undefined;
  }
}

export async function goLive(services: Services): Promise<Live> {
  const talks = await services.conversations();
  const server = new WebSocketServer({ noServer: true, maxPayload: 1024 });
  let timer: NodeJS.Timeout | undefined;
  const unlocked = new WeakSet<WebSocket>();
  let sent = new WeakMap<WebSocket, string>();
  let serverChanges = 0;

  function tell(hasSecret: boolean): void {
    const audience = [...server.clients].filter((page) => unlocked.has(page) === hasSecret);
    if (audience.length === 0) return;
    const text = JSON.stringify(hasSecret ? snapshotOf(services, talks, serverChanges) : openSnapshotOf(services));
    for (const page of audience.filter((page) => sent.get(page) !== text)) {
      sent.set(page, text);
      if (page.bufferedAmount > MOST_UNSENT_BYTES) page.terminate();
      else page.send(text);
    }
  }
  function broadcast(): void {
    timer = undefined;
    tell(true);
    tell(false);
  }
  function changed(): void {
    if (server.clients.size > 0) timer ??= setTimeout(broadcast, GATHER_MS);
  }
  services.journal.watchers.add(changed);
  const beat = setInterval(() => {
    sent = new WeakMap();
    changed();
  }, BEAT_MS).unref();
  // `deploy` and `pair` choose a server with no word to the relay.
  const folder = watchQuietly(services.dataDir, "server.json", () => {
    serverChanges++;
    changed();
  });

  return {
    accept(request, socket, head) {
      if (server.clients.size >= MOST_PAGES) return void socket.end("HTTP/1.1 503 Too Many Pages\r\n\r\n");
      server.handleUpgrade(request, socket, head, (page) => {
        page.on("error", () => {});
        // The list of protocols is the only header that a browser lets a page set on a socket.
        const secret = request.headers["sec-websocket-protocol"]?.split(",")[1]?.trim();
        if (services.access.isSecret(secret)) unlocked.add(page);
        broadcast();
      });
    },
    close() {
      services.journal.watchers.delete(changed);
      folder?.close();
      clearTimeout(timer);
      clearInterval(beat);
      for (const page of server.clients) page.terminate();
      server.close();
    },
  };
}
