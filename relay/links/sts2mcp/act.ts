// The act's map, and the player's place on it. The mod shows both only while the map is open.
import { ENCOUNTERS, type MapRoom, type Place, type RoomType, type Run } from "../../game/index.ts";
import { roomTypeOf } from "../between-fights.ts";
import { RANKS } from "../vocabulary.ts";
import { type Block, inFight, type Point, type State } from "./wire.ts";

type Room = Place & { type: RoomType };

export const roomOf = ({ col: column, row, type }: Point): Room => ({ column, row, type: roomTypeOf(type) });

/** The mark on the map that most often hides each kind of state. */
const MARKS: Readonly<Record<string, RoomType>> = {
  ...{ monster: "monster", elite: "elite", boss: "boss", shop: "shop", rest_site: "rest", treasure: "treasure" },
  ...{ event: "unknown", fake_merchant: "unknown" },
};

/** The room that the player has walked into by themselves, unless several would look the same. */
function entered({ state_type }: State, exits: readonly Room[]): Room | undefined {
  if (exits.length === 1) return exits[0];
  if (!Object.hasOwn(MARKS, state_type)) return undefined;
  const marked = (mark: RoomType | undefined): Room[] => exits.filter(({ type }) => type === mark);
  const exact = marked(MARKS[state_type]);
  const likely = exact.length > 0 ? exact : marked("unknown");
  return likely.length === 1 ? likely[0] : undefined;
}

export class Act {
  #map: MapRoom[] | undefined;
  #bosses: string[] = [];
  /** The floor on which the map was last open, and where it led from there. */
  #opened: { floor: number; at: Place | undefined; exits: Room[] } | undefined;
  /** The room that the player has set out for since. */
  #bound: Place | undefined;
  #at: Place | undefined;
  #isFighting = false;

  get known(): Pick<Run, "actId" | "map" | "at" | "bosses"> {
    const at = this.#at && { column: this.#at.column, row: this.#at.row };
    const lastCleared = (at?.row ?? -1) - +this.#isFighting;
    const beaten = this.#map?.filter(({ type, row }) => type === "boss" && row <= lastCleared).length;
    const actId = ENCOUNTERS.get(this.#bosses[0] ?? "")?.act;
    return { actId, map: this.#map, at, bosses: this.#bosses.slice(beaten) };
  }

  setsOutFor(place: Place): void {
    this.#bound = place;
  }

  see(state: State, floor: number): void {
    this.#isFighting = inFight(state) || RANKS.includes(state.state_type);
    if (state.map) this.#seeMap(state.map, floor);
    const opened = this.#opened;
    if (!opened) return;
    const climbed = floor - opened.floor;
    if (climbed === 1) this.#bound ??= entered(state, opened.exits);
    this.#at = [opened.at, this.#bound][climbed];
    // One fork goes on showing a shop while the map is open over it, and lists the map's exits there.
    if (state.shop?.next_options.length) this.#open(floor, this.#at, state.shop.next_options);
  }

  #open(floor: number, at: Place | undefined, exits: readonly Point[]): void {
    const same = this.#opened?.floor === floor ? this.#opened : undefined;
    if (!same) this.#bound = undefined;
    this.#opened = { floor, at, exits: exits.length > 0 ? exits.map(roomOf) : (same?.exits ?? []) };
  }

  #seeMap({ nodes, boss, bosses, current_position, next_options }: Block<"map">, floor: number): void {
    this.#bosses = (bosses?.length ? bosses : [boss]).flatMap((encounter) => encounter?.id ?? []);
    this.#map = nodes.map((node) => ({ ...roomOf(node), next: node.children.map(([to]) => to) }));
    const at = current_position && roomOf(current_position);
    // The map lingers once a room is chosen, and may show the new place before the floor is counted.
    const from = this.#opened?.floor === floor ? this.#opened.at : undefined;
    if (from && at && at.row > from.row) this.#bound = at;
    else this.#open(floor, at, next_options);
  }
}
