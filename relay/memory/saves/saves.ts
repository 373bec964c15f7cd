// The game's own saves, as the faces see them: `Services.saves`. Nothing here holds a Steam id or what lies ahead.

import type { Message } from "../../basics/message.ts";
import type { Run } from "../../game/index.ts";
import type { Choice } from "../../links/link.ts";
import type { CurrentRoom } from "../../links/saves/saved-run.ts";
import type { RunAdvice } from "../../planner/run/advice.ts";
import type { ReviewOptions } from "../../review/review.ts";
import type { Review } from "../../review/reviewed.ts";

export interface FoundProfile {
  /** Such as "Profile 1 (modded)". */
  name: string;
  path: string;
  runs: number;
  hasRunInProgress: boolean;
}

export interface Found {
  /** The folders that were looked in. */
  places: string[];
  profiles: FoundProfile[];
  /** Finished runs. One that is in several profiles counts once. */
  runs: number;
}

/** A file that could not be read, or only in part. */
export interface Problem {
  /** Its name, with no folder. */
  file: string;
  /** For the player. It names the file. */
  text: string;
}

/** It holds paths, so it is only for callers with the secret. */
export interface SavesStatus {
  consent: "unasked" | "given" | "refused";
  /** What is being followed, once it has been looked at. */
  found?: Found;
  /** Present while finished runs are being brought into the account. It counts files. */
  importing?: { done: number; total: number };
  /** How many runs have joined the account since the saves were first followed by this relay. */
  added: number;
  /** Why some runs have to wait. They are tried again. */
  paused?: Message;
  problems: Problem[];
}

/** A screen that the saves imply, or that the player has typed in. Only the player can answer it, in the game. */
export interface Ranked {
  choice: Choice;
  advice: RunAdvice;
}

export interface RunInProgress {
  /** As last saved, with an Ancient's healing added. What has happened in the room since then is not known. */
  run: Run;
  room: CurrentRoom | undefined;
  /** The planner has yet to answer. */
  isPending: boolean;
  /** At a rest site: what to do there, and which card to upgrade if the player smiths. */
  rest?: Ranked;
  upgrade?: Ranked;
  /** The next room, with the route to the boss. Absent at the boss. */
  route?: Ranked;
}

export type OfferKind = "card" | "gift";

/** Something that could be on offer. A gift is any relic. */
export interface Completion {
  kind: OfferKind;
  /** `rank` takes it as it is. It has a + if one was typed. */
  name: string;
}

/** Every change is announced through the journal's watchers. What goes wrong is a `Failure`, in a player's words. */
export interface Saves {
  readonly status: SavesStatus;
  /** Absent while a mod that shows the screens is in command, since that gives better advice. */
  readonly current: RunInProgress | undefined;
  /** The gifts that the player last had ranked, until the game saves again, as it does once one is taken. */
  readonly typedGifts: Ranked | undefined;
  /** Looks in the usual places, or in the folder named. It needs no consent, since it opens no run. */
  find(folder?: string): Promise<Found>;
  /** Gives consent for those places, unless they hold no saves. The import goes on afterwards, in `status`. */
  follow(folder?: string): Promise<Found>;
  /** Refuses, or takes consent back. The runs that have joined the account stay. */
  off(): Promise<void>;
  /** Takes up any change of consent and looks at the files at once. It resolves when all that follows is done. */
  look(): Promise<void>;
  /** Goes through the finished run with that key, if its file is on this machine. */
  review(key: string, options?: ReviewOptions): Promise<Review>;
  /** The likeliest first: this character's cards or, at an Ancient, that Ancient's gifts. Any text will do, even none. */
  complete(text: string, kind?: OfferKind): Promise<Completion[]>;
  /** Ranks cards, or else gifts, for the run in progress. A name may be cut short, and a + marks an upgrade. */
  rank(names: readonly string[], kind?: OfferKind): Promise<Ranked>;
  close(): Promise<void>;
}
