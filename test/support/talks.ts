// A relay whose characters can talk, for the page's tests.
import { writeModelSettings } from "../../relay/memory/model/choice.ts";
import { status } from "./pushes.ts";
import { testRelay } from "./relay.ts";

/** Tags that a browser would run, written so that the Worker's tidying does not take them out first. */
export const MARKUP = "<img/src=x onerror=alert(1)><script async>alert(2)</script x><b class>bold</b x>";
export const LONG_WORD = "Donaudampfschifffahrt".repeat(6);

/** Elements that only markup from a model or a player could have made. */
export const injected = (page) => page.locator("main :is(img, script), main b:text-is('bold')").count();

export const chooseModel = (dataDir, { url }, dailyCap = 200) =>
  writeModelSettings(dataDir, { model: { url, name: "parrot" }, keys: {}, dailyCap });

export async function talkingRelay(server, model, dailyCap) {
  const relay = await testRelay({ server });
  if (model) await chooseModel(relay.dataDir, model, dailyCap);
  return relay;
}

/** A model's answer that never comes. */
export function stalling() {
  const stall = (response) => {
    stall.response = response.on("close", () => (stall.isClosed = true));
  };
  stall.answer = (content) => stall.response.end(JSON.stringify({ choices: [{ message: { content } }] }));
  return stall;
}

export const mapPush = (Act) => ({
  Trigger: "MapGenerated",
  Act,
  AllRooms: [{ RoomType: "Monster", Column_X: 1, Row_Y: 1 }],
});
export const ancientPush = (EventId, more) => ({ Trigger: "Event", EventId, Status: status(0, more) });
