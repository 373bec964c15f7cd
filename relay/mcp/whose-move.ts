// Whether the next move is the agent's, the player's or autopilot's.
import type { Driver } from "../driver/driver.ts";
import type { Services } from "../services.ts";
import { lastSeen } from "./seen.ts";

export const WAIT = "sts2_get_state with wait returns when the move is yours.";
export const PLAYER_STOPPED =
  "The player has pressed Stop, so you cannot play. Only they can lift it, with Lift Stop under Fight on spirelink's page.";

function isAutopilots({ mode, stall, isBusy, fight, choice }: Driver): boolean {
  if (mode === "advice" || stall) return false;
  return isBusy || mode === "run" || (fight !== undefined && !choice);
}

function isAgents({ fight, choice, isAsked, link }: Driver): boolean {
  if (choice) return choice.decision !== undefined && isAsked;
  // The other links queue a command that the game is not waiting for.
  return fight !== undefined && (isAsked || link?.control !== "direct");
}

/** The game is waiting for the agent, or there is news: a state that it can only watch, or the run's end. */
export function needsAgent({ driver, run }: Services): boolean {
  if (run.results().run) return true;
  if (driver.isBusy || driver.stopped?.isPlayers || isAutopilots(driver)) return false;
  const { fight, choice, stall, isAsked } = driver;
  const seen = lastSeen(driver);
  const isNew = choice ? choice !== seen.choice : fight !== undefined && fight !== seen.fight;
  return (isAsked && isAgents(driver)) || isNew || (stall !== undefined && stall !== seen.stall);
}

/** Undefined if the move is the agent's. */
export function whoseMove({ driver, run, saves }: Services): string | undefined {
  const { link, choice, hold, isBusy } = driver;
  if (!link && saves.save) return "No mod is connected, so only the player can move. This is as the game last saved.";
  if (!link) return "The game is not connected.";
  if (run.results().run && !driver.fight && !choice?.decision)
    return "The run is over. Only the player can start another.";
  if (driver.forbidden) return driver.forbidden;
  if (driver.stopped?.isPlayers) return PLAYER_STOPPED;
  if (isAutopilots(driver)) return `Autopilot is playing. ${WAIT}`;
  if (isBusy) return `The game has not shown the last move yet. ${WAIT}`;
  if (isAgents(driver)) return undefined;
  if (!choice) return `Nothing is waiting for you. A popup or any other screen is the player's to answer. ${WAIT}`;
  const why = choice.decision && choice.holdMs > 0 && !hold ? ", since hold was off" : "";
  return `This is the player's to answer, in the game${why}. ${WAIT}`;
}
