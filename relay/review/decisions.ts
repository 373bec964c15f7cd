// Every decision of a finished run that its file tells enough of.
import type { Floor } from "../links/saves/saved-run.ts";
import type { PastDecision } from "./past-decision.ts";
import type { RebuiltFloor } from "./rebuild.ts";
import { cardRewards } from "./rewards.ts";
import { atAncient, atEvent, atRestSite } from "./rooms.ts";
import { inShop } from "./shop.ts";

function inRoom(here: RebuiltFloor, earlier: readonly RebuiltFloor[]): PastDecision[] {
  const removals = earlier.filter(({ floor }) => floor.room === "shop" && floor.cardsRemoved.length > 0).length;
  switch (here.floor.room) {
    case "ancient":
      return atAncient(here);
    case "event":
      return atEvent(here);
    case "rest":
      return atRestSite(here);
    case "shop":
      return inShop(here, removals);
    default:
      return [];
  }
}

export const decisionsOf = (floors: readonly RebuiltFloor[]): (PastDecision & { floor: Floor })[] =>
  floors.flatMap((here, at) =>
    [...inRoom(here, floors.slice(0, at)), ...cardRewards(here)]
      .filter(({ decision }) => decision.options.length + +decision.canLeave > 1)
      .map((decision) => ({ ...decision, floor: here.floor })),
  );
