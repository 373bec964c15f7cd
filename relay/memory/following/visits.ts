// Has visits speak from the followed cards. A request only names them, and a Worker that lacks one asks for it.

import { Done } from "../../../worker/api/service.ts";
import { Npc, titleOf } from "../../../worker/api/talk.ts";
import { Failure, fullMessage } from "../../basics/failure.ts";
import { sentences } from "../../basics/message.ts";
import { warn } from "../../basics/terminal.ts";
import type { Caller } from "../client.ts";
import { isDeclined } from "../errors.ts";
import { check } from "./check.ts";
import { folderOf, readCard, readFollowing, readFound, versionInForce } from "./files.ts";
import { checksSignal } from "./under-way.ts";

/** For the source's list, and as long again for its cards. What comes later is there for the next visit. */
const WAIT_MS = 1000;

const OPENS = /^\/(?:turns|spiretalk)\/(?:begin|scripted|spoken)$/;
const SPEAKS = /^\/(?:(?:turns|spiretalk|epilogues)\/(?!withdraw)|deals$|event-choices$)/;

interface Speaking {
  npc?: Npc;
  line?: string;
  kind?: string;
}

const isGreeting = (path: string, { line, kind = "greeting" }: Speaking): boolean =>
  OPENS.test(path) && line === undefined && kind === "greeting";

async function checkBriefly(dataDir: string, url: string): Promise<void> {
  const before = await readFound(folderOf(dataDir, url));
  return new Promise((goOn) => {
    const timer = setTimeout(goOn, WAIT_MS);
    check(dataDir, url, { signal: checksSignal(dataDir), onListed: () => timer.refresh() })
      .then(({ characters }) => {
        for (const npc of Npc.options) {
          const fault = characters[npc]?.fault;
          if (fault && fault !== before.characters[npc]?.fault) warn(fault);
        }
      })
      .catch((error: unknown) => warn(fullMessage(error)))
      .finally(() => {
        clearTimeout(timer);
        goOn();
      });
  });
}

/** Whatever goes wrong with a followed card, the visit goes on without it. */
export function withFollowedCards(dataDir: string, call: Caller["call"], signal?: AbortSignal): Caller["call"] {
  return async (path, schema, body, sending) => {
    const following = SPEAKS.test(path) && (await readFollowing(dataDir).catch((error) => warn(fullMessage(error))));
    if (!following) return call(path, schema, body, sending);
    const [request, folder] = [body as Speaking, folderOf(dataDir, following.url)];
    if (isGreeting(path, request)) await checkBriefly(dataDir, following.url);

    const found = await readFound(folder);
    // An epilogue's request does not say who will tell it.
    const wanted = (request.npc ? [request.npc] : Npc.options).flatMap((npc) => {
      const fingerprint = versionInForce(following, found, npc)?.fingerprint;
      return fingerprint ? [[npc, fingerprint] as const] : [];
    });
    const ask = () => call(path, schema, { ...request, followed: Object.fromEntries(wanted) }, sending);

    async function hand(npc: Npc, fingerprint: string): Promise<void> {
      const card = await readCard(folder, fingerprint);
      if (!card) throw new Failure(`${titleOf(npc)}'s file is damaged.`, { code: "follow_cards" });
      await call("/card/followed", Done, { card });
    }
    const ifLacking =
      <T>(next: () => Promise<T>) =>
      (error: unknown): Promise<T> =>
        isDeclined(error, "card_wanted") ? next() : Promise.reject(error);
    const without = () => call(path, schema, body, sending);

    return ask().catch(
      ifLacking(async () => {
        try {
          for (const [npc, fingerprint] of wanted) await hand(npc, fingerprint);
        } catch (error) {
          if (!signal?.aborted) warn(sentences("The followed card could not be used.", fullMessage(error)));
          return without();
        }
        return ask().catch(ifLacking(without));
      }),
    );
  };
}
