// Keeps every open page up to date, over WebSocket. Pages only listen: what they ask for comes as calls.
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import type { Services } from "../services.ts";
import { snapshotOf } from "./snapshot.ts";

export interface Live {
  accept(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): void;
}

const MOST_PAGES = 50;
/** Changes gather for this long, so that no decision waits on a page. */
const GATHER_MS = 40;
/** A page that has stopped reading is dropped, and reconnects when it wakes. */
const MOST_UNSENT_BYTES = 1024 * 1024;

export function goLive(services: Services): Live {
  const server = new WebSocketServer({ noServer: true, maxPayload: 1024 });
  let timer: NodeJS.Timeout | undefined;
  let sent = "";

  function broadcast(): void {
    timer = undefined;
    const text = JSON.stringify(snapshotOf(services));
    if (text === sent) return;
    sent = text;
    for (const page of server.clients) {
      if (page.bufferedAmount > MOST_UNSENT_BYTES) page.terminate();
      else page.send(text);
    }
  }
  function changed(): void {
    if (server.clients.size > 0) timer ??= setTimeout(broadcast, GATHER_MS);
  }
  services.journal.watchers.add(changed);

  return {
    accept(request, socket, head) {
      if (server.clients.size >= MOST_PAGES) return void socket.end("HTTP/1.1 503 Too Many Pages\r\n\r\n");
      server.handleUpgrade(request, socket, head, (page) => {
        page.on("error", () => {});
        sent = "";
        broadcast();
      });
    },
    close() {
      services.journal.watchers.delete(changed);
      clearTimeout(timer);
      for (const page of server.clients) page.terminate();
      server.close();
    },
  };
}
