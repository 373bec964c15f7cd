// What a link sees of the run.

export interface RunFacts {
  character?: string;
  hp?: number;
  maxHp?: number;
  gold?: number;
  deck?: string[];
  relics?: string[];
  potions?: string[];
}

export interface Room {
  kind: "ancient" | "event" | "shop" | "rest" | "treasure";
  npc?: string;
  /** What a shop has on sale. */
  special?: string;
  column?: number;
  row?: number;
}

/** Something seen of the run. Sightings outside a fight may come slightly out of order. */
export type Sighting =
  | { kind: "map"; act: number; layout: string }
  | { kind: "room"; room: Room; entering: boolean; facts: RunFacts }
  | { kind: "facts"; facts: RunFacts }
  | { kind: "fight"; id: string; turn: number; enemies: string[]; facts: RunFacts & { hp: number } }
  | { kind: "loot" };
