// The one account of how things stand with the game. The page, /health, `doctor` and MCP all tell it, and work none of it out.
import type { LinkId, LinkStatus, Traits, Whereabouts } from "../links/link.ts";
import type { LinkManager } from "../links/link-manager.ts";
import type { Results } from "../run/results.ts";
import type { Held } from "./decider.ts";
import type { Driver } from "./driver.ts";
import { type Mode, RESTARTED } from "./permission.ts";
import { QUIET, unansweredText } from "./status-text.ts";

export interface LinkReport {
  traits: Traits;
  /** `quiet` is connected, but silent for longer than it should be. `off` has a fault, and the player does not use it. */
  state: LinkStatus["state"] | "quiet" | "off";
  text: string;
  /** In ms since 1970. */
  heardAt: number | undefined;
  inCommand: boolean;
}

export interface Status {
  links: LinkReport[];
  /** `absent`: no mod is connected. `saved`: none is, but the saves show a run. `over` is an end that is neither won nor lost. */
  place: "absent" | "saved" | Whereabouts | "won" | "lost";
  /** When the game last saved the run in progress, in ms since 1970. */
  savedAt: number | undefined;
  /** Of the last plan or ranking. It is `unsure` while the link is quiet. */
  advice: "none" | "current" | "outdated" | "unsure";
  noAdvice: string | undefined;
  mode: Mode;
  /**
   * Who makes the next move. `key` is the player, or a key that plays the advice, and `stopped` is the same with a Stop
   * in force. The relay is `waiting` for the game, or has `paused` for the player.
   */
  player: "player" | "key" | "stopped" | "agent" | "relay" | "waiting" | "paused";
  isStopped: boolean;
  /** It is the player's own Stop, which binds agents too. */
  isStoppedByPlayer: boolean;
  /** The relay was playing when it last closed, and has been told nothing since. */
  wasInterrupted: boolean;
  held: Held | undefined;
  stall: string | undefined;
  /** Why spirelink may not play here, as in co-op. */
  forbidden: string | undefined;
}

interface Sources {
  driver: Driver;
  linkManager: LinkManager;
  results: Results;
  savedAt: number | undefined;
  matters(link: LinkId): boolean;
}

function reportsOf({ linkManager, driver, matters }: Sources): LinkReport[] {
  return linkManager.links.map(({ traits, status: { state, text }, contact: { heardAt, isQuiet }, inCommand }) => {
    const report = { traits, state, text, heardAt, inCommand };
    if (state === "connected" && isQuiet) return { ...report, state: "quiet", text: QUIET[traits.control] };
    if (state === "fault" && !matters(traits.id)) return { ...report, state: "off" };
    return state === "waiting" && !heardAt && !driver.link ? { ...report, text: unansweredText(text) } : report;
  });
}

function placeOf({ linkManager, results, savedAt }: Sources): Status["place"] {
  const contact = linkManager.links.find(({ inCommand }) => inCommand)?.contact;
  if (!contact) return savedAt === undefined ? "absent" : "saved";
  // The saves may see an end of which the mod says nothing.
  const isOver = contact.whereabouts === "over" || (contact.isQuiet && results.run);
  return isOver ? (results.run ?? (results.fight === "lost" ? "lost" : "over")) : contact.whereabouts;
}

function adviceOf({ planned, choice, hasMovedOn }: Driver, isQuiet: boolean): Status["advice"] {
  if (!planned && !choice?.decision) return "none";
  return hasMovedOn ? "outdated" : isQuiet ? "unsure" : "current";
}

function playerOf(
  { mode, hold, stall, stopped }: Driver,
  links: LinkReport[],
  place: Status["place"],
): Status["player"] {
  const isHeard = links.some(({ inCommand, state }) => inCommand && state === "connected");
  const isInRun = !["menu", "over", "won", "lost"].includes(place);
  if (mode !== "advice") return stall ? "paused" : isHeard && isInRun ? "relay" : "waiting";
  if (hold && !stopped?.isPlayers) return "agent";
  return links.some(({ traits }) => traits.control === "key") ? (stopped ? "stopped" : "key") : "player";
}

export function statusOf(sources: Sources): Status {
  const { driver, savedAt } = sources;
  const { mode, stopped, held, stall, forbidden, noAdvice } = driver;
  const [links, place] = [reportsOf(sources), placeOf(sources)];
  const isQuiet = links.some(({ inCommand, state }) => inCommand && state === "quiet");
  return {
    ...{ links, place, savedAt, mode, held, stall, forbidden, noAdvice },
    advice: adviceOf(driver, isQuiet),
    player: playerOf(driver, links, place),
    isStopped: stopped !== undefined,
    isStoppedByPlayer: stopped?.isPlayers === true,
    wasInterrupted: stopped?.why === RESTARTED,
  };
}
