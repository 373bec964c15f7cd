import * as z from "zod";
import { Publicity } from "../../../../worker/api/public-cards.ts";
import { Npc } from "../../../../worker/api/talk.ts";
import { Failure } from "../../../basics/failure.ts";
import { reviewCard } from "../../../memory/card-review.ts";
import { cardText, chooseCard, listCards, publicityText, setPublicity } from "../../../memory/cards.ts";
import { operatorSecret } from "../../../memory/deploy/deployment.ts";
import { isDeclined } from "../../../memory/errors.ts";
import {
  follow,
  followStatus,
  OLDER_HOME,
  resumeFollowed,
  rollBackFollowed,
  unfollow,
} from "../../../memory/following/following.ts";
import { call, Nothing } from "../call.ts";
import { reachHome } from "../home.ts";

const Written = z.object({ npc: Npc, text: z.string() });

export const cardCalls = {
  listCards: call(Nothing, async (services) => {
    const client = await reachHome(services);
    const { characters, isPublic = false } = await listCards(client);
    const isOperator = await operatorSecret(client.dataDir, client).then(Boolean, () => false);
    return {
      characters,
      publicity: isOperator ? { isPublic, hint: publicityText(client, isPublic) } : undefined,
      cannotFollow: client.takesFollowed ? undefined : OLDER_HOME,
    };
  }),
  setPublicity: call(Publicity, async (services, { isPublic }) => setPublicity(await reachHome(services), isPublic)),
  followStatus: call(Nothing, async ({ dataDir }) => (await followStatus(dataDir)) ?? null),
  follow: call(z.object({ address: z.string().optional() }), ({ dataDir }, { address }) => follow(dataDir, address)),
  unfollow: call(Nothing, ({ dataDir }) => unfollow(dataDir)),
  rollBackFollowed: call(z.object({ npc: Npc }), ({ dataDir }, { npc }) => rollBackFollowed(dataDir, npc)),
  resumeFollowed: call(z.object({ npc: Npc }), ({ dataDir }, { npc }) => resumeFollowed(dataDir, npc)),
  readCard: call(z.object({ npc: Npc }), async (services, { npc }) => {
    const client = await reachHome(services);
    const choice = (await listCards(client)).characters[npc]?.choice;
    const followed = client.takesFollowed ? (await followStatus(client.dataDir))?.characters[npc]?.inForce : undefined;
    return { choice, followed, text: await cardText(client, npc), isRestorable: !client.isOutdated };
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
