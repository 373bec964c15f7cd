// What a link sees of the run.

export interface RunFacts {
  character?: string;
  /** From 1. A link that gives the act and floor need send no map. */
  act?: number;
  actName?: string;
  /** Counted from the foot of the Spire. */
  floor?: number;
  ascension?: number;
  players?: number;
  hp?: number;
  maxHp?: number;
  gold?: number;
  deck?: string[];
  relics?: string[];
  potions?: string[];
  potionSlots?: number;
}

export interface Room {
  kind: "ancient" | "event" | "shop" | "rest" | "treasure";
  npc?: string;
  /** What a shop has on sale. */
  special?: string;
  column?: number;
  row?: number;
}

/**
 * Something seen of the run. Sightings outside a fight may come slightly out of order. Any may be repeated but
 * `potion`, `potion_gone` and `removal`.
 */
export type Sighting =
  /**
   * The mod's own name for the run, best sent ahead of the state that it came with. Another name is another run. With
   * none, a floor that falls begins one. `start` tells runs of one name apart, and may become known only later. `key`
   * is from `runKey`, for a link that knows both the seed and the start, and is the same through every link.
   */
  | { kind: "run"; name: string; start?: number; key?: string }
  | { kind: "map"; act: number; layout: string }
  | { kind: "room"; room: Room; entering: boolean; facts: RunFacts }
  | { kind: "facts"; facts: RunFacts }
  | {
      kind: "fight";
      id: string;
      turn: number;
      enemies: string[];
      /** monster, elite or boss, where the mod says. */
      rank?: string;
      facts: RunFacts & { hp: number };
    }
  /** The fight is won. A higher floor says so too. */
  | { kind: "loot" }
  /** One was used, by us or by the player. */
  | { kind: "potion" }
  /** One is gone, and the link cannot tell whether it was used or thrown away. */
  | { kind: "potion_gone" }
  | { kind: "removal"; card: string; cause?: "theft" }
  /** Ahead of the last screen's facts or after them. What trails in afterwards is ignored. */
  | { kind: "end"; outcome: "victory" | "death" | "unknown" };
