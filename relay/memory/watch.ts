// How a talk learns of the run and the room. Inside the relay that is `Services.watch`.
import type * as z from "zod";
import { Offers } from "../../worker/api/offers.ts";
import { Watched } from "../../worker/api/run.ts";
import type { Npc } from "../../worker/api/talk.ts";
import { greetRelay } from "../access/presence.ts";
import { send } from "../basics/http.ts";

const InView = Watched.extend({ offers: Offers.optional() });

/** Gives the run, if one is being played. In the room of `npc`, it adds what that character has on offer. */
export type Watch = (npc?: Npc) => Promise<z.infer<typeof InView> | undefined>;

/** For another process: it asks this folder's relay, if one is running. */
export const watchThroughRelay =
  (dataDir: string): Watch =>
  async (npc) => {
    const relay = await greetRelay(dataDir);
    if (!relay) return undefined;
    const url = `${relay.url}/run${npc ? `?offers=${npc}` : ""}`;
    const answer = await send(url, { token: relay.secret, timeoutMs: npc ? 4000 : 2000 }).catch(() => undefined);
    return InView.safeParse(answer?.body).data;
  };
