// What an agent is shown of the game. A read has all of it, and an action's answer leaves out what has not changed.
import type { Driver } from "../driver/driver.ts";
import type { Status } from "../driver/status.ts";
import { heldWarning, summaryOf } from "../driver/status-text.ts";
import type { Results } from "../run/results.ts";
import type { RunTracker } from "../run/tracker.ts";
import type { Services } from "../services.ts";
import { fightView, inventoryView } from "./fight-views.ts";
import { playerView } from "./run-views.ts";
import { choiceView, undescribed } from "./screen-views.ts";
import { lastSeen, markSeen } from "./seen.ts";
import { suggestion, swapNote } from "./swaps.ts";
import { textLines, textsView } from "./text-views.ts";
import { whoseMove } from "./whose-move.ts";

/** The texts that have been given since the last read. */
const TOLD = new WeakMap<Driver, Set<string>>();
const MOST_TOLD = 2000;

function newTexts(driver: Driver, isRead: boolean): readonly string[] | undefined {
  const { choice, texts } = driver;
  const earlier = TOLD.get(driver);
  const told = earlier && !isRead && earlier.size < MOST_TOLD ? earlier : new Set<string>();
  const offered = choice && texts ? undescribed(choice, texts.offered) : [];
  const lines = textsView(textLines([...offered, ...(texts?.inPlay ?? [])]).filter((line) => !told.has(line)));
  for (const line of lines ?? []) told.add(line);
  TOLD.set(driver, told);
  return lines;
}

export function resultView(run: RunTracker): Results | undefined {
  const results = run.results();
  return (results.fight ?? results.run) && results;
}

export function statusView(status: Status): object {
  const { links, place, advice, isStopped, held } = status;
  const link = links.find(({ inCommand }) => inCommand);
  return {
    link: link?.traits.name ?? links.map(({ traits, text }) => `${traits.name}: ${text}`),
    quiet: link?.state === "quiet" ? link.text : undefined,
    heardAt: link?.heardAt && new Date(link.heardAt).toISOString(),
    ...{ place, advice, stopped: isStopped || undefined, modHolds: held?.move, summary: summaryOf(status) },
  };
}

/** Why what an agent is shown may not be what the game has. */
export function warningOf(status: Status): string | undefined {
  const quiet = status.links.find(({ inCommand, state }) => inCommand && state === "quiet");
  const moved = status.advice === "outdated" ? "The game has moved on from this state." : undefined;
  return quiet?.text ?? moved ?? heldWarning(status);
}

export const screenView = (driver: Driver): object | undefined =>
  driver.choice && choiceView(driver.choice, suggestion(driver), driver.texts?.offered);

export function situation(services: Services, after: "read" | "action"): Record<string, unknown> {
  const { driver } = services;
  const { fight, choice, holding, stall } = driver;
  const then = lastSeen(driver).fight;
  const isWhole = after === "read" || then?.id !== fight?.id || then?.turn !== fight?.turn;
  markSeen(driver);
  return {
    result: resultView(services.run),
    fight: fight ? { ...fightView(fight), ...(isWhole && inventoryView(fight)) } : null,
    player: !fight && choice?.decision && choice.run ? playerView(choice.run) : undefined,
    screen: screenView(driver),
    texts: (fight ?? choice) && newTexts(driver, after === "read"),
    holding,
    stall,
    warning: warningOf(services.status(true)),
    note: whoseMove(services) ?? swapNote(driver),
  };
}
