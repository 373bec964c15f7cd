// A save never holds what is on offer, so the player types it in.
import * as z from "zod";
import { rankedScene } from "../saved-scene.ts";
import { call } from "./call.ts";

const kind = z.enum(["card", "gift"]).optional();

export const offerCalls = {
  completeOffer: call(z.object({ text: z.string(), kind }), ({ saves }, { text, kind }) => saves.complete(text, kind)),
  rankOffers: call(z.object({ names: z.array(z.string()), kind }), async ({ saves }, { names, kind }) =>
    rankedScene(await saves.rank(names, kind)),
  ),
};
