// What a link that gives floors sees of a run. Act 2 begins on floor 18, and act 3 on floor 34.
const factsAt = (floor, more) => ({
  ...{ character: "IRONCLAD", act: floor < 18 ? 1 : floor < 34 ? 2 : 3, floor },
  ...{ hp: 60, maxHp: 80, gold: 200, ...more },
});
const room = (floor, room, more) => ({ kind: "room", room, entering: true, facts: factsAt(floor, more) });

export const named = (name) => ({ kind: "run", name });
export const at = (floor, more) => ({ kind: "facts", facts: factsAt(floor, more) });
export const ancient = (floor, npc, more) => room(floor, { kind: "ancient", npc }, more);
export const shop = (floor, gold, more) => room(floor, { kind: "shop", npc: "MERCHANT" }, { gold, ...more });
export const rest = (floor) => room(floor, { kind: "rest" });
export const fight = (floor, { id = "a", turn = 1, enemy = "MAWLER", rank = "monster", ...more } = {}) => ({
  ...{ kind: "fight", id, turn, enemies: [enemy], rank },
  facts: factsAt(floor, more),
});
export const LOOT = { kind: "loot" };
export const POTION = { kind: "potion" };
export const removal = (card, cause) => ({ kind: "removal", card, cause });
export const end = (outcome) => ({ kind: "end", outcome });
