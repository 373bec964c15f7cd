import * as z from "zod";
import { DeviceId, Renaming } from "../../../../worker/api/account.ts";
import { Failure } from "../../../basics/failure.ts";
import type { Message } from "../../../basics/message.ts";
import { openAccount } from "../../../memory/account.ts";
import { accountAt, rename, revoke } from "../../../memory/devices.ts";
import { endEarlierCodes, joinWith, pairingCode, recoveryCode } from "../../../memory/pairing.ts";
import { homeOf, isLoopback } from "../../../memory/servers.ts";
import { catchUp } from "../../../memory/transfer/moving-in.ts";
import { errorOnPage, inPageWords } from "../../words.ts";
import { call, Nothing } from "../call.ts";
import { home, reachHome } from "../home.ts";

export const deviceCalls = {
  listDevices: call(Nothing, async (services) => {
    const account = await accountAt(await reachHome(services));
    return { ...account, isLocal: isLoopback(account.server) };
  }),
  renameDevice: call(Renaming, async (services, { id, name }) => rename(await reachHome(services), name, id)),
  revokeDevice: call(z.object({ id: DeviceId }), async (services, { id }) => revoke(await reachHome(services), id)),
  pairingCode: call(Nothing, async (services) => pairingCode(await openAccount(await home(services)))),
  recoveryCode: call(Nothing, async (services) => recoveryCode(await reachHome(services))),
  /** The page asks for this once it shows the code. */
  endEarlierCodes: call(z.object({ code: z.string() }), async (services, { code }) => {
    const doubt = await endEarlierCodes(await reachHome(services), code);
    return doubt && inPageWords(doubt);
  }),
  joinAccount: call(z.object({ code: z.string(), server: z.string() }), async ({ dataDir }, { code, server }) => {
    const notes: string[] = [];
    const note = (text: Message): void => void notes.push(inPageWords(text));
    // The machine has joined by then, and the page must say so.
    function noteFailure(error: unknown): undefined {
      if (!(error instanceof Failure)) throw error;
      notes.push(errorOnPage(error));
    }
    const address = server.trim().replace(/^(?=.)(?!\w+:\/\/)/, "https://") || (await homeOf(dataDir));
    if (!address) throw new Failure("Give the server's address too. It came with the code.");
    const { client, kind } = await joinWith(code, { dataDir, server: address }, note);
    const recovery = kind === "invitation" ? await recoveryCode(client).catch(noteFailure) : undefined;
    await catchUp(client, note).catch(noteFailure);
    return { server: client.url, recoveryCode: recovery, notes };
  }),
};
