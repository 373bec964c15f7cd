// The three routes that the mod posts to. A body that cannot be used gets OK, which leaves the move to the player.
import { type Context, Hono } from "hono";
import * as z from "zod";
import { messageOf } from "../../failure.ts";
import type { LinkListener } from "../link.ts";
import { CommunicationMod, OK } from "./link.ts";
import { type LogName, SaveDir } from "./save-dir.ts";
import { faultsOf } from "./wire.ts";

export interface CommunicationModLink {
  routes: Hono;
  /** The fields that the mod's tools expect in GET /health. */
  health(): Record<string, unknown>;
  close(): Promise<void>;
}

export function communicationModLink(
  listener: LinkListener,
  options: { patched: boolean; saveDir?: string },
): CommunicationModLink {
  const mod = new CommunicationMod(listener, options.patched);
  const saveDir = options.saveDir ? new SaveDir(options.saveDir, (problem) => listener.problem(problem)) : undefined;

  function route(handle: (body: unknown, c: Context) => string | Promise<string>, log?: LogName) {
    return async (c: Context): Promise<Response> => {
      try {
        // Request.text() drops a BOM.
        const text = await c.req.text();
        const body: unknown = JSON.parse(text);
        if (log) saveDir?.append(log, text);
        const answer = await handle(body, c);
        return c.body(answer, 200, {
          "Content-Type": `${answer === OK ? "text/plain" : "application/json"}; charset=utf-8`,
        });
      } catch (error) {
        const cause =
          error instanceof z.ZodError
            ? faultsOf(error)
            : error instanceof SyntaxError
              ? `it is not valid JSON (${error.message})`
              : messageOf(error);
        listener.problem(`Could not use what the game sent to ${c.req.path}, so the move is yours. ${cause}`);
        return c.text(OK);
      }
    };
  }

  return {
    routes: new Hono()
      .post(
        "/update_state",
        route((body, c) => mod.updateState(body, c.req.raw.signal), "state_log.jsonl"),
      )
      .post(
        "/rejection",
        route((body) => mod.rejection(body), "rejections.jsonl"),
      )
      .post(
        "/select_cards",
        route((body) => mod.selectCards(body)),
      ),
    health: () => ({ rejections_received: mod.rejectionCount, recent_rejections: mod.rejections }),
    close: async () => saveDir?.close(),
  };
}
