// The three routes that the mod posts to. A body that cannot be used gets OK, which leaves the move to the player.
import { type Context, Hono } from "hono";
import { faultOf } from "../faults.ts";
import type { LinkListener, Traits } from "../link.ts";
import type { LinkKind } from "../link-manager.ts";
import { type Circumstances, CommunicationMod, OK } from "./link.ts";
import { type LogName, SaveDir } from "./save-dir.ts";

const TRAITS: Traits = {
  id: "communication-mod",
  name: "Communication Mod",
  control: "push",
  cue: "The game will send nothing until you play a card or end the turn yourself.",
  potions: false,
  choices: false,
  reads: ["map", "rewards", "shop", "deck"],
  // Left out: HP on entering an act, which is first shown after the Ancient's healing; potions, since a used one looks
  // like a discarded one; and removals, which look like transformations once the deck has gained a card.
  observes: ["acts", "elites", "gold", "purchases"],
};

export interface CommunicationModKind extends LinkKind {
  /** Always served, since the mod waits for an answer even while another link is chosen. */
  routes: Hono;
  /** The fields that the mod's tools expect in GET /health. */
  health(): Record<string, unknown>;
}

export function communicationModKind(options: Circumstances & { saveDir?: string }): CommunicationModKind {
  let open: { mod: CommunicationMod; listener: LinkListener; saveDir: SaveDir | undefined } | undefined;

  function route(
    handle: (mod: CommunicationMod, body: unknown, c: Context) => string | Promise<string>,
    log?: LogName,
  ) {
    return async (c: Context): Promise<Response> => {
      if (!open) return c.text(OK);
      const { mod, listener, saveDir } = open;
      try {
        // Request.text() drops a BOM.
        const text = await c.req.text();
        const body: unknown = JSON.parse(text);
        if (log) saveDir?.append(log, text);
        listener.status({ state: "connected", text: "Connected." });
        const answer = await handle(mod, body, c);
        return c.body(answer, 200, {
          "Content-Type": `${answer === OK ? "text/plain" : "application/json"}; charset=utf-8`,
        });
      } catch (error) {
        listener.problem(`Could not use what the game sent to ${c.req.path}, so the move is yours. ${faultOf(error)}`);
        return c.text(OK);
      }
    };
  }

  return {
    traits: TRAITS,
    open(listener) {
      const mod = new CommunicationMod(listener, options);
      const saveDir = options.saveDir ? new SaveDir(options.saveDir, listener.problem) : undefined;
      open = { mod, listener, saveDir };
      return {
        survey: async () => mod.surveyor.survey,
        async close() {
          if (open?.mod === mod) open = undefined;
          await saveDir?.close();
        },
      };
    },
    routes: new Hono()
      .post(
        "/update_state",
        route((mod, body, c) => mod.updateState(body, c.req.raw.signal), "state_log.jsonl"),
      )
      .post(
        "/rejection",
        route((mod, body) => mod.rejection(body), "rejections.jsonl"),
      )
      .post(
        "/select_cards",
        route((mod, body) => mod.selectCards(body)),
      ),
    health: () => ({
      rejections_received: open?.mod.rejectionCount ?? 0,
      recent_rejections: open?.mod.rejections ?? [],
    }),
  };
}
