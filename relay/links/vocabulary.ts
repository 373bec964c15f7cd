// The game's own words, which every mod passes on unchanged.
import { type Intent, ORB_TYPES, type OrbType, type Room, type Target } from "../game/index.ts";

export const ANCIENTS = ["NEOW", "DARV", "NONUPEIPE", "OROBAS", "PAEL", "TANX", "TEZCATARA", "VAKUU"];

const ROOMS: readonly Room[] = ["monster", "elite", "boss"];
export const RANKS: readonly string[] = ROOMS;

export const roomOf = (word: string | undefined): Room | undefined =>
  ROOMS.find((room) => room === word?.toLowerCase());

export const TARGETS: ReadonlyMap<string, Target> = new Map([
  ["AnyEnemy", "enemy"],
  ["AllEnemies", "all"],
  ["RandomEnemy", "random"],
  ["Self", "self"],
  ["AnyAlly", "ally"],
  ["None", "none"],
  ["AllAllies", "self"],
  ["AnyPlayer", "self"],
  ["Osty", "self"],
  ["TargetedNoCreature", "self"],
]);

const INTENTS: ReadonlyMap<string, string> = new Map([
  ["DeathBlow", "attack"],
  ["DebuffStrong", "debuff"],
  ["CardDebuff", "debuff"],
  ["StatusCard", "status"],
]);

export function intentOf(type: string, damage: number, hits: number): Intent {
  // A kind of intent that is new to us still hurts if it has damage.
  return { type: damage > 0 ? "attack" : (INTENTS.get(type) ?? type.toLowerCase()), damage, hits };
}

export const powerId = (id: string): string => id.replace(/_POWER$/, "");

export const orbTypeOf = (id: string): OrbType | undefined =>
  ORB_TYPES.find((type) => id.toUpperCase().startsWith(type));
