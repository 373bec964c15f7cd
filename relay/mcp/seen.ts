// What an agent was last shown. Its indices refer to that, and the player may have moved since.

import { Failure } from "../basics/failure.ts";
import type { Driver } from "../driver/driver.ts";
import { screenText } from "../driver/screen-text.ts";
import type { Action } from "../game/index.ts";

type Seen = Partial<Pick<Driver, "fight" | "choice" | "stall">>;

const SEEN = new WeakMap<Driver, Seen>();

export const lastSeen = (driver: Driver): Seen => SEEN.get(driver) ?? {};

export function markSeen(driver: Driver): void {
  SEEN.set(driver, { fight: driver.fight, choice: driver.choice, stall: driver.stall });
}

export function requireSameFight(driver: Driver, command: Action): void {
  const [then, now] = [lastSeen(driver).fight, driver.fight];
  if (!then || !now) return;
  const [card, target] = [
    command.type === "play" ? command.card : -1,
    command.type === "endTurn" ? -1 : command.target,
  ];
  const [was, is] = [then, now].map(({ id, turn, hand, enemies }) =>
    [id, turn, hand[card]?.id, hand[card]?.upgraded, enemies[target]?.ref].join(),
  );
  if (was !== is) throw new Failure("The fight has changed since you last read it. Nothing was sent.");
}

export function requireSameScreen(driver: Driver, index: number | undefined): void {
  const [then, now] = [lastSeen(driver).choice, driver.choice];
  if (!then || !now) return;
  const [was, is] = [then, now]
    .map(screenText)
    .map(({ kind, options, finish }) => [kind, index === undefined ? finish : options[index]].join());
  if (was !== is) throw new Failure("The screen has changed since you last read it. Nothing was sent.");
}
