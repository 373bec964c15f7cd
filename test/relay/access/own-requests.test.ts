import { expect, test } from "vitest";
import { reloadRefusals } from "../../../relay/access/presence.ts";
import { RefusalBook } from "../../../relay/driver/refusal-book.ts";
import { ancientPush, talkingRelay } from "../../support/talks.ts";

test("a talk in the relay, and the sync that follows it, send that relay no request", async () => {
  const relay = await talkingRelay("host");
  await relay.send(ancientPush("DARV"));
  const asked = [];
  relay.httpServer.on("request", ({ url }) => asked.push(url));

  const talks = await relay.services.conversations();
  expect((await talks.speak("DARV", { line: "1" })).at(-1).reply.text).not.toBe("");
  // As a sync does with a refusal that another machine has learned.
  const book = new RefusalBook(relay.dataDir, expect.unreachable);
  book.keep({ card: "BASH", cause: "energy", situation: "any", thatTurn: "any", at: new Date().toISOString() });
  await book.flush();
  await reloadRefusals(relay.dataDir);

  expect(relay.services.learner.book.all).toMatchObject([{ card: "BASH" }]);
  await relay.get("/health");
  expect(asked).toEqual(["/health"]);
});
