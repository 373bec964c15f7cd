// The status in a player's words, for every face. The browser loads this too, so it imports only types.
import type { Traits } from "../links/link.ts";
import type { Status } from "./status.ts";

export const QUIET: Readonly<Record<Traits["control"], string>> = {
  direct: "The game has stopped answering. It may be loading, or frozen.",
  key: "The mod has gone quiet. The game may be waiting for you, or be in a menu. For fresh advice, press F8 twice.",
  push: "The mod has gone quiet. The game may be waiting for you, or may have closed: this mod cannot say which.",
};

/** A mod that the game has not loaded cannot be told from a game that is closed. */
export const unansweredText = (waiting: string): string =>
  `${waiting} If the game is running, the mod may be too old for this version of it: update the mod.`;

export const PLACES: Readonly<Record<Status["place"], string>> = {
  absent: "Waiting for the game",
  saved: "In a run, by the game's last save",
  unreported: "Waiting for the game to report",
  menu: "At the main menu",
  fight: "In a fight",
  between: "Between fights",
  won: "The run is won",
  lost: "The run is lost",
  over: "The run is over",
};

const PLAYING = {
  advice: "",
  turn: "Playing one turn.",
  autopilot: "Playing every fight, until you press Stop. The choices between them are yours.",
  run: "Playing the whole run, until you press Stop.",
};
const READY = { advice: "", turn: "one turn", autopilot: "every fight", run: "the whole run" };

export const playerText = ({ player, mode, forbidden }: Status): string =>
  forbidden ??
  {
    player: "Advising. You make the moves.",
    key: "Advising. You make the moves, or a key in the game plays the advice.",
    stopped: "Stopped. spirelink only advises, and Shift+F7 plays nothing until you lift Stop or start play.",
    agent: "An assistant is holding the game, and may make moves.",
    relay: PLAYING[mode],
    waiting: `Set to play ${READY[mode]}, and waiting for the game.`,
    paused: `Set to play ${READY[mode]}, and paused for you.`,
  }[player];

export const INTERRUPTED = "spirelink was restarted while it was playing, so autopilot is now off.";

/** Only if the mod's key would do what the page no longer shows, or what was stopped. */
export function heldWarning({ held }: Status): string | undefined {
  const move = held?.move && `"${held.move}"`;
  if (held?.isOutdated)
    return `The plan has changed, but the mod ${move ? `still holds ${move}, which its keys would play` : "holds no move from it"}. Make this move yourself, or press F8 twice to give it the new plan.`;
  return held?.precedesStop ? `The mod was given ${move} before the Stop, and its keys may still play it.` : undefined;
}

const ADVICE = { outdated: "The last advice is out of date.", unsure: "The last advice may be out of date." };

/** All of it but the links, for a face that has only text. */
export const summaryOf = (status: Status): string =>
  [
    `${PLACES[status.place]}.`,
    status.advice === "outdated" || status.advice === "unsure" ? ADVICE[status.advice] : undefined,
    status.wasInterrupted && INTERRUPTED,
    playerText(status),
    heldWarning(status),
  ]
    .filter(Boolean)
    .join(" ");
