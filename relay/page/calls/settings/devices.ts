import * as z from "zod";
import { catchUp } from "../../../cloud/moving-in.ts";
import { issueCode, joinWith } from "../../../cloud/pairing.ts";
import { homeOf } from "../../../cloud/whereabouts.ts";
import { Failure } from "../../../failure.ts";
import { call, inPageWords } from "./words.ts";

export const deviceCalls = {
  joinAccount: call(z.object({ code: z.string(), server: z.string() }), async ({ dataDir }, { code, server }) => {
    const notes: string[] = [];
    const note = (text: unknown): void => void notes.push(inPageWords(text));
    // The machine has joined by then, and the page must say so.
    function noteFailure(error: unknown): undefined {
      if (!(error instanceof Failure)) throw error;
      note(error);
    }
    const address = server.trim().replace(/^(?=.)(?!\w+:\/\/)/, "https://") || (await homeOf(dataDir));
    if (!address) throw new Failure("Give the server's address too. It came with the code.");
    const { client, kind } = await joinWith(code, { dataDir, server: address }, note);
    const recoveryCode = kind === "invitation" ? await issueCode(client, "recovery").catch(noteFailure) : undefined;
    await catchUp(client, { dataDir }, note).catch(noteFailure);
    return { server: client.url, recoveryCode, notes };
  }),
};
