// What changes by itself, as the page is shown it. Everything else, it asks for.
import { version } from "../../package.json";
import type { RunState } from "../../worker/api/run.ts";
import type { Mode } from "../driver/driver.ts";
import type { Entry } from "../driver/journal.ts";
import type { HostStatus } from "../host/keeper.ts";
import type { Pick as ScreenPick } from "../links/link.ts";
import type { Switchboard } from "../links/switchboard.ts";
import type { Services } from "../services.ts";
import type { LinkChoice, PotionPermission } from "../store/preferences.ts";
import { type FightScene, fightScene } from "./fight-scene.ts";

export interface Snapshot {
  version: string;
  mode: Mode;
  potions: PotionPermission;
  linkChoice: LinkChoice;
  links: Switchboard["links"];
  run: Omit<RunState, "deck" | "relics"> | undefined;
  fight: FightScene | undefined;
  screen:
    | {
        kind: string;
        prompt?: string;
        options: readonly string[];
        finish?: string;
        suggested?: ScreenPick;
        /** A pick made on the page would reach the game. */
        takesPicks: boolean;
      }
    | undefined;
  stall: string | undefined;
  host: HostStatus;
  /** Present in a demo, with the address of the player's own page. */
  demo: { home: string } | undefined;
  /** The latest, oldest first. */
  journal: Omit<Entry, "decision">[];
}

export function snapshotOf({ driver, journal, run, switchboard, host, staging }: Services): Snapshot {
  const { mode, potions, fight, plan, choice, stall, holding } = driver;
  const live = run.live();
  return {
    ...{ version, mode, potions, stall, linkChoice: switchboard.choice, links: switchboard.links },
    host: host.status,
    demo: staging && { home: staging.home },
    run: live && { ...live, ...{ deck: undefined, relics: undefined } },
    fight: fight && plan && fightScene(fight, plan),
    screen: choice && {
      kind: choice.screen,
      prompt: choice.prompt,
      options: choice.options,
      finish: choice.finish,
      suggested: choice.suggested,
      takesPicks: holding && !choice.forbidden,
    },
    journal: journal.entries.filter(({ kind }) => kind !== "advice").slice(-12),
  };
}
