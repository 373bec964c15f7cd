// Every route under the API's prefix. The Worker serves this table, and docs/openapi.json is made from it.
import * as z from "zod";
import * as account from "./api/account.ts";
import * as bin from "./api/bin.ts";
import * as card from "./api/card.ts";
import * as memory from "./api/memory.ts";
import * as past from "./api/past.ts";
import * as open from "./api/public-cards.ts";
import { Acknowledged, EventBatch } from "./api/service.ts";
import { Scene, SceneBegun, SceneFinish, SceneReply } from "./api/spiretalk.ts";
import * as sync from "./api/sync.ts";
import * as talk from "./api/talk.ts";
import type { Caller } from "./caller.ts";
import { deleteSome, describeAccount, renameDevice, revokeDevice } from "./services/account.ts";
import { listBin } from "./services/bin.ts";
import { chooseCard, listCards, publishCard, readCard, rollBack } from "./services/cards.ts";
import { invite, issueCode, join, setRecovery, signUp } from "./services/codes.ts";
import { copyRows } from "./services/copy.ts";
import { answerOffer, eventLine, stageEvent } from "./services/events.ts";
import { countSome, readStats, storePast } from "./services/past.ts";
import { keepFollowedCard, listPublicCards, readPublicCard, setPublicity } from "./services/public-cards.ts";
import { beginEpilogue, finishEpilogue, spokenEpilogue, storeEvents } from "./services/runs.ts";
import { beginScene, finishScene, scriptScene, spokenScene } from "./services/spiretalk.ts";
import { pull, readHistory, storeEdits } from "./services/sync.ts";
import { exportRecords, importRecords, mergeSome } from "./services/transfer.ts";
import { beginTurn, finishTurn, scriptedTurn, spokenTurn, withdrawTurn } from "./services/turns.ts";

/** `address` is the client's, on Cloudflare. */
type Client = Caller & { address: string };

export interface Route {
  summary: string;
  /** The query of a GET, or the body of a POST. */
  takes: z.ZodType;
  gives: z.ZodType;
  service(caller: Client, input: never): Promise<object>;
}
export type Routes = Record<`${"GET" | "POST"} /${string}`, Route>;

/** The compiler holds each service to its two schemas. */
const route = <Input, Output extends object>(
  summary: string,
  takes: z.ZodType<Input>,
  service: (caller: Client, input: NoInfer<Input>) => Promise<NoInfer<Output>>,
  gives: z.ZodType<Output>,
): Route => ({ summary, takes, gives, service });

const Nothing: z.ZodType<object> = z.object({});
const EventAnswer = z.object({
  id: z.string(),
  effects: z.record(z.string(), z.number()),
  affection: z.int(),
  prompt: talk.Prompt,
});

/** The body holds the token that the device will use from now on. */
export const NEWCOMER_ROUTES: Routes = {
  "POST /accounts": route("Make an account, where sign-up is open", account.SignUp, signUp, account.SignedUp),
  "POST /join": route(
    "Come in with a pairing, recovery or invitation code",
    account.Joining,
    (caller, body) => join(caller, body, caller.address),
    account.Joined,
  ),
};

/** For anybody, once the operator allows it. */
export const PUBLIC_ROUTES: Routes = {
  "GET /public/cards": route(
    "List the public cards. It honours If-None-Match",
    Nothing,
    listPublicCards,
    open.PublicCards,
  ),
  "GET /public/card": route("Get a card from that list", open.PublicCardQuery, readPublicCard, card.Card),
};

export const OPERATOR_ROUTES: Routes = {
  "POST /operator/invitations": route("Invite one player", Nothing, invite, account.Issued),
  "POST /operator/cards": route("Publish a card to every player", card.Publishing, publishCard, card.Published),
  "POST /operator/publicity": route("Make the cards public, or private", open.Publicity, setPublicity, open.Publicity),
  "POST /operator/rollbacks": route("Publish an earlier version again", card.Rollback, rollBack, card.Published),
};

export const DEVICE_ROUTES: Routes = {
  "POST /turns/begin": route(
    "Get a turn's prompt, or its answer if it has one",
    talk.TurnRequest,
    beginTurn,
    talk.Begun,
  ),
  "POST /turns/finish": route("Store a turn, given the model's reply", talk.FinishRequest, finishTurn, talk.Answer),
  "POST /turns/scripted": route("Take a turn from the script", talk.TurnRequest, scriptedTurn, talk.Answer),
  "POST /turns/spoken": route("Take a turn with the operator's model", talk.TurnRequest, spokenTurn, talk.Answer),
  "POST /turns/withdraw": route("Cancel a turn that is not stored yet", talk.Withdrawal, withdrawTurn, Nothing),
  "POST /spiretalk/begin": route("Get a scene's prompt", Scene, beginScene, SceneBegun),
  "POST /spiretalk/finish": route("Tidy the model's reply for the mod", SceneFinish, finishScene, SceneReply),
  "POST /spiretalk/scripted": route("Answer a scene from the script", Scene, scriptScene, SceneReply),
  "POST /spiretalk/spoken": route("Answer a scene with the operator's model", Scene, spokenScene, SceneReply),
  "POST /deals": route("Accept or decline the deal on offer", talk.DealRequest, answerOffer, talk.DealAnswer),
  "POST /event-choices": route("Settle the player's choice in an event", talk.EventRequest, stageEvent, EventAnswer),
  "POST /event-lines": route("Tidy a model's event line", talk.EventLineRequest, eventLine, talk.EventLine),
  "POST /epilogues/begin": route(
    "Get an epilogue's prompt, or the stored one",
    memory.EpilogueRequest,
    beginEpilogue,
    memory.EpilogueBegun,
  ),
  "POST /epilogues/finish": route("Store an epilogue", memory.EpilogueFinish, finishEpilogue, memory.Epilogue),
  "POST /epilogues/spoken": route(
    "Tell an epilogue with the operator's model",
    memory.EpilogueRequest,
    spokenEpilogue,
    memory.Epilogue,
  ),
  "POST /events": route("Store run events, and settle deals", EventBatch, storeEvents, Acknowledged),
  "POST /past": route("Store finished runs from the game's saves", past.PastBatch, storePast, past.PastTaken),
  "POST /stats/count": route("Count a page of finished runs into the record", Nothing, countSome, account.Progress),
  "GET /stats": route("Get the record of every finished run", past.StatsQuery, readStats, past.Stats),
  "POST /edits": route(
    "Change notes, settings or refusals; remove a line; be forgotten; restore from the bin",
    sync.EditBatch,
    storeEdits,
    sync.Edited,
  ),
  "GET /changes": route("Get what has changed since a cursor", sync.PullQuery, pull, sync.Pulled),
  "GET /copy": route("Get the rows that a machine's copy lacks", sync.CopyQuery, copyRows, sync.CopyPage),
  "GET /bin": route("List what can be restored", bin.BinQuery, listBin, bin.Bin),
  "GET /history": route("Get a character's last lines", z.object({ npc: talk.Npc }), readHistory, memory.History),
  "GET /records": route("Export a page of records", sync.RecordsQuery, exportRecords, sync.Records),
  "POST /records": route("Merge in a page of records", sync.Importing, importRecords, sync.Imported),
  "GET /cards": route("List each character's versions", Nothing, listCards, card.CardList),
  "GET /card": route("Get one card", card.CardQuery, readCard, card.Card),
  "POST /card": route("Use your own card, a pinned version or the latest", card.Choosing, chooseCard, Nothing),
  "POST /card/followed": route("Hand over a card that was wanted", open.FollowedCard, keepFollowedCard, Nothing),
  "GET /account": route("List the devices", Nothing, describeAccount, account.Account),
  "POST /account/codes": route("Make a pairing or recovery code", account.CodeRequest, issueCode, account.Issued),
  "POST /account/recovery": route(
    "Add a recovery code, or end those before it",
    account.Recovery,
    setRecovery,
    Nothing,
  ),
  "POST /account/rename": route("Name a device", account.Renaming, renameDevice, Nothing),
  "POST /account/revoke": route("Shut a device out", z.object({ id: account.DeviceId }), revokeDevice, account.Revoked),
  "POST /account/merge": route("Merge in a page of a paired account", Nothing, mergeSome, account.Progress),
  "POST /account/delete": route("Delete a page of the account", account.Deleting, deleteSome, account.Progress),
};
