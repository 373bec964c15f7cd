// What the saves' record of a floor tells. It comes once the floor is left, and in part once its fight is won.
import type { FightReport, RunState } from "../../worker/api/run.ts";
import type { RoomType } from "../game/index.ts";
import type { Floor } from "../links/saves/saved-run.ts";
import { isFirstElite } from "./beside-saves.ts";
import { identify } from "./fights.ts";
import { isFirstDeed } from "./floors.ts";
import { type Happening, isFirst, type Progress, withFacts } from "./progress.ts";

export type Standing = Pick<Floor, "act" | "floor"> & Partial<Pick<Floor, "hp" | "maxHp" | "gold">>;
type Room = NonNullable<RunState["room"]>;

const standingOf = ({ act, floor }: Standing, { hp, maxHp, gold }: Partial<Standing> = {}): Standing => ({
  ...{ act, floor, hp, maxHp, gold },
});

/** Its key is the one that a mod with floors gives it. Undefined until a fight is over, or an unknown room is known. */
export function roomOf(type: RoomType | "event" | "fight", floor: number, ancient?: string): Room | undefined {
  if (type === "ancient") return { key: `ancient:${ancient ?? floor}`, kind: type, npc: ancient };
  if (["monster", "elite", "boss", "unknown"].includes(type)) return undefined;
  return { key: `${type}:${floor}`, kind: type, npc: type === "shop" ? "MERCHANT" : undefined };
}

export const recordedRoom = ({ room, encounter, floor, event }: Floor): Room | undefined =>
  roomOf(encounter ? "fight" : room, floor, event);

export function stepOnto(progress: Progress, standing: Standing, room: Room | undefined): Happening[] {
  const run = withFacts({ ...progress.run, room, floorInAct: undefined }, standing);
  Object.assign(progress, { run, floor: run.floor, place: undefined, fight: undefined, deeds: undefined });
  if (!room || !isFirst(progress, room.key)) return [];
  return [{ kind: room.kind === "fight" ? "fight_started" : "room_entered", run }];
}

/** The run as it stood then. Through a mod with no floors, a floor would count as one room more. */
function runAt({ run }: Progress, standing: Standing): RunState {
  if (run.floor === undefined) return { ...run, act: standing.act };
  return withFacts({ ...run, room: run.floor === standing.floor ? run.room : undefined }, standing);
}

/** With the HP and gold that the floor before was left with, since the Ancient heals. */
export function enterAct(progress: Progress, at: Standing, before: Floor | undefined): Happening[] {
  const { saved } = progress;
  if (!saved || at.act <= saved.act) return [];
  progress.saved = { ...saved, act: at.act };
  const { hp, gold } = before ?? progress.run;
  return [{ kind: "act_entered", run: { ...runAt(progress, standingOf(at)), hp, gold } }];
}

/** How low HP fell on the way is not recorded. */
export function fightOf({ monsters, room, damage, hp }: Floor, before: Floor | undefined): FightReport {
  const { enemy, rank } = identify(monsters);
  return {
    ...{ enemy, rank: room === "elite" || room === "boss" ? room : rank },
    ...{ lowestHp: Math.min(hp, before?.hp ?? hp), flawless: damage === 0, hurt: damage > 0 },
  };
}

function seeWin(progress: Progress, floor: Floor, before: Floor | undefined): Happening[] {
  const fight = fightOf(floor, before);
  if (!isFirst(progress, `won:${floor.floor}:${fight.rank}`)) return [];
  if (fight.rank === "elite") isFirstElite(progress, floor.act);
  return [{ kind: "fight_won", fight, run: runAt(progress, standingOf(floor, floor)) }];
}

function seeDeeds(progress: Progress, floor: Floor): Happening[] {
  const { room, monsters, potionsUsed, cardsRemoved, goldSpent } = floor;
  const cause = monsters.includes("THIEVING_HOPPER") ? "theft" : undefined;
  const deeds: Happening[] = [
    // In an Ancient's room, it may have been drunk before the deal was made.
    ...potionsUsed.map(() => ({ kind: room === "ancient" ? "potion_gone" : "potion_used" })),
    ...cardsRemoved.map(({ id: card }) => ({ kind: "card_removed", card, cause })),
  ];
  const names = deeds.map(({ kind, card }) => card ?? kind);
  const news = deeds.filter((_deed, at) => isFirstDeed(progress, floor.floor, names.slice(0, at + 1)));
  // A mod has told of what was spent before the saves were followed.
  const amount = room === "shop" ? goldSpent - (progress.shops?.[floor.floor]?.spent ?? 0) : 0;
  if (amount !== 0 && isFirst(progress, `spent:${floor.floor}`)) news.push({ kind: "purchase", amount });
  if (floor.isUnread && isFirst(progress, `unread:${floor.floor}`))
    news.push({ kind: "link_changed", observes: ["acts"] });
  return news.map((deed) => ({ ...deed, run: runAt(progress, standingOf(floor, floor)) }));
}

/** `here` is the floor that the player is on, and `isWon` whether any fight on it has been won. */
export function seeFloors(progress: Progress, floors: readonly Floor[], here: number, isWon: boolean): Happening[] {
  const { floor: from = here, shown = 0 } = progress.saved ?? {};
  return floors.slice(Math.max(0, Math.min(from, here) - 1)).flatMap((floor) => {
    const [before, isLeft] = [floors[floor.floor - 2], floor.floor < here];
    const happened = enterAct(progress, floor, before);
    if (floor.floor > shown) {
      const room = recordedRoom(floor);
      // A character cannot be visited once the player has left the room.
      happened.push(
        ...stepOnto(progress, standingOf(floor, before), room && isLeft ? { ...room, npc: undefined } : room),
      );
    }
    happened.push(...seeDeeds(progress, floor));
    // A mod tells of a fight better, unless it was away.
    const tellsWin = floor.floor > shown || (isLeft && floor.room === "elite" && isFirstElite(progress, floor.act));
    return floor.encounter && (isLeft || isWon) && tellsWin
      ? [...happened, ...seeWin(progress, floor, before)]
      : happened;
  });
}
