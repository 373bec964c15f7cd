import type { Traits } from "../link.ts";
import type { LinkKind } from "../link-manager.ts";
import type { Waits } from "./link.ts";

const TRAITS: Traits = {
  id: "spire-mentor",
  name: "Spire Mentor",
  control: "key",
  cue: "In the game, press F6 to play one move, Shift+F7 to let spirelink play on in fights, or F7 for the whole run (twice, if it is on already).",
  potions: true,
  choices: true,
  reads: ["map", "rewards", "shop", "deck"],
  // Left out: HP on entering an act, which may first be shown after the Ancient's healing.
  observes: ["acts", "elites", "gold", "potions", "removals", "purchases"],
};

/** With no port, the mod is looked for where its settings file says, or else in its usual places. */
export const spireMentorKind = (port: number | undefined, waits?: Partial<Waits>): LinkKind => ({
  traits: TRAITS,
  needsChoosing: true,
  open: async (listener) => (await import("./link.ts")).openMentor(listener, port, waits),
});
