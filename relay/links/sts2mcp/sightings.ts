// What settled states say about the run.
import { LAST_ACT } from "../../../worker/api/run.ts";
import { without } from "../../game/index.ts";
import type { Whereabouts } from "../link.ts";
import type { Room, RunFacts, Sighting } from "../sighting.ts";
import { ANCIENTS, RANKS } from "../vocabulary.ts";
import { inFight, isAway, isPopup, monsterId, type Profile, type State } from "./wire.ts";

/** What can follow a fight only if it was won. "Combat ended" is also shown before one starts. */
const AFTER_A_WIN = ["rewards", "card_reward", "map", "event"];

function roomOf({ state_type, event, shop }: State): Room | undefined {
  if (event?.is_ancient)
    return { kind: "ancient", npc: ANCIENTS.includes(event.event_id) ? event.event_id : undefined };
  if (state_type === "event" || state_type === "fake_merchant") return { kind: "event" };
  if (state_type === "shop")
    return { kind: "shop", npc: "MERCHANT", special: shop?.items.find(({ on_sale }) => on_sale)?.card_id };
  if (state_type === "rest_site") return { kind: "rest" };
  return state_type === "treasure" ? { kind: "treasure" } : undefined;
}

/** Undefined under a popup, which leaves the game where it was. */
export function whereaboutsOf(state: State): Whereabouts | undefined {
  if (isAway(state)) return "menu";
  if (state.state_type === "game_over") return "over";
  if (inFight(state)) return "fight";
  if (isPopup(state)) return undefined;
  return state.state_type === "unknown" || RANKS.includes(state.state_type) ? "unreported" : "between";
}

export class SightingReader {
  readonly #profile: () => Promise<Profile>;
  /** The run being watched, with the profile's record from before its end. */
  #run: { record: Profile; floor: number; metArchitect: boolean } | undefined;
  #fight: { floor: number; potions: string[] } | undefined;
  #room: string | undefined;
  #ended = false;

  constructor(profile: () => Promise<Profile>) {
    this.#profile = profile;
  }

  /** The game was closed or left the run, so a fight that was on has not been won. */
  lostSight(): void {
    this.#fight = this.#room = this.#run = undefined;
  }

  async see(state: State, known: Pick<RunFacts, "character" | "deck">): Promise<Sighting[]> {
    const { state_type: type, run, player, battle } = state;
    if (isAway(state)) this.lostSight();
    if (type === "game_over") return this.#end(state);
    // A win also takes all HP.
    if (!run || !player || (player.hp <= 0 && !battle)) return [];
    this.#ended = false;
    if (!this.#run || run.floor < this.#run.floor) {
      this.lostSight();
      this.#run = { record: await this.#profile(), floor: run.floor, metArchitect: false };
    }
    this.#run.floor = run.floor;
    this.#run.metArchitect ||= state.event?.event_id === "THE_ARCHITECT";

    const potions = player.potions.map(({ id }) => id);
    const facts = {
      ...known,
      ...run,
      players: state.players ?? 1,
      hp: player.hp,
      maxHp: player.max_hp,
      gold: player.gold,
      relics: player.relics.map(({ id }) => id),
      potions,
      potionSlots: player.max_potion_slots,
    };
    const seen = this.#followFight(state, run.floor, facts);
    const room = roomOf(state);
    if (battle && inFight(state)) {
      this.#fight = { floor: run.floor, potions };
      const [id, rank] = [`${run.act}-${run.floor}`, RANKS.find((rank) => rank === type)];
      // A fight is known by the enemies and the rank of its first sighting, which a selection screen may lack.
      if (rank)
        seen.push({ kind: "fight", id, turn: battle.round, enemies: battle.enemies.map(monsterId), rank, facts });
    } else if (room) {
      const key = `${run.floor}/${room.kind}`;
      seen.push({ kind: "room", room, entering: key !== this.#room, facts });
      this.#room = key;
    } else seen.push({ kind: "facts", facts });
    return seen;
  }

  #followFight(state: State, floor: number, facts: RunFacts & { potions: string[] }): Sighting[] {
    const fight = this.#fight;
    if (!fight) return [];
    if (floor > fight.floor) {
      this.#fight = undefined;
      return [{ kind: "loot" }];
    }
    const used = without(fight.potions, facts.potions).map((): Sighting => ({ kind: "potion" }));
    fight.potions = facts.potions;
    if (inFight(state) || !AFTER_A_WIN.includes(state.state_type)) return used;
    this.#fight = undefined;
    return [...used, { kind: "facts", facts }, { kind: "loot" }];
  }

  async #end({ run }: State): Promise<Sighting[]> {
    if (this.#ended) return [];
    this.#ended = true;
    const [before, now] = [this.#run?.record, await this.#profile()];
    const rose = (tally: keyof NonNullable<Profile>): boolean => Boolean(before && now && now[tally] > before[tally]);
    const won = rose("total_wins") || (this.#run?.metArchitect && !rose("total_losses"));
    const died = rose("total_losses") || this.#fight !== undefined || (run?.act ?? LAST_ACT) < LAST_ACT;
    this.lostSight();
    return [{ kind: "end", outcome: won ? "victory" : died ? "death" : "unknown" }];
  }
}
