import * as z from "zod";
import { Npc } from "../../../../worker/api/talk.ts";
import { Failure } from "../../../failure.ts";
import { reviewCard } from "../../../memory/card-review.ts";
import { cardText, chooseCard, listCards } from "../../../memory/cards.ts";
import { isDeclined } from "../../../memory/errors.ts";
import { call, Nothing } from "../call.ts";
import { reachHome } from "../home.ts";

const Written = z.object({ npc: Npc, text: z.string() });

export const cardCalls = {
  listCards: call(Nothing, async (services) => (await listCards(await reachHome(services))).characters),
  readCard: call(z.object({ npc: Npc }), async (services, { npc }) => {
    const client = await reachHome(services);
    const choice = (await listCards(client)).characters[npc]?.choice;
    return { choice, text: await cardText(client, npc), isRestorable: !client.isOutdated };
  }),
  reviewCard: call(Written, (_, { npc, text }) => ({ ...reviewCard(text, npc), card: undefined })),
  /** Gives false, and saves nothing, if another card has been saved since the one that `was` names. */
  saveCard: call(Written.extend({ was: z.string().optional() }), async (services, { npc, text, was }) => {
    const { card, faults } = reviewCard(text, npc);
    if (!card) throw new Failure(`Not saved. ${faults[0]}`);
    return chooseCard(await reachHome(services), npc, { card, was }).then(
      () => true,
      (error: unknown) => (isDeclined(error, "card_changed") ? false : Promise.reject(error)),
    );
  }),
  dropCard: call(z.object({ npc: Npc }), async (services, { npc }) => chooseCard(await reachHome(services), npc, {})),
};
