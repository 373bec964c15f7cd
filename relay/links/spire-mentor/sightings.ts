// What the mod's messages say about the run.

import { without } from "../../game/index.ts";
import type { Survey } from "../link.ts";
import type { Room, RunFacts, Sighting } from "../sighting.ts";
import { ANCIENTS, RANKS } from "../vocabulary.ts";
import { runOf } from "./run.ts";
import type { RunName } from "./run-name.ts";
import { goodsOn } from "./screens.ts";
import type { Combat, Envelope, Screen } from "./wire.ts";

type FightSeen = Omit<Extract<Sighting, { kind: "fight" }>, "facts">;

const ROOMS: ReadonlyMap<string, Room["kind"]> = new Map([
  ["event", "event"],
  ["shop", "shop"],
  ["rest_site", "rest"],
  ["treasure", "treasure"],
]);

function factsOf({ act, act_name, floor, player_count, run_state: run }: Envelope): RunFacts & { hp: number } {
  const { character, ascension, hp, gold } = run;
  return {
    ...{ character, act, actName: act_name, floor, ascension, players: player_count, hp, maxHp: run.max_hp, gold },
    deck: run.master_deck.map(({ id }) => id),
    relics: run.relics.flatMap(({ id }) => id ?? []),
    potions: run.potions.flatMap(({ id }) => id ?? []),
    potionSlots: run.potions.length,
  };
}

function roomOf({ advice_for, options }: Screen, { map, current_room }: Envelope, wasShop: boolean): Room | undefined {
  // A shop with nothing affordable sends nothing, so the last purchase shows only in the screen after it.
  const kind = wasShop || current_room === "Shop" ? "shop" : ROOMS.get(advice_for);
  const ancient = options.find(({ event_id = "" }) => ANCIENTS.includes(event_id))?.event_id;
  const npc = kind === "shop" ? "MERCHANT" : ancient;
  return kind && { kind: ancient ? "ancient" : kind, npc, column: map?.current?.col, row: map?.current?.row };
}

export class Sightings {
  survey: Survey = {};
  readonly #run: RunName;
  #last: (Envelope & { deck: string[]; prompt?: string }) | undefined;
  /** The deck as this floor began, to which a reloaded save goes back. */
  #savedDeck: string[] = [];
  /** Reported since the last state. */
  #drunk: string[] = [];
  #room: Room | undefined;
  #fight: FightSeen | undefined;

  constructor(run: RunName) {
    this.#run = run;
  }

  fight(envelope: Envelope, { turn, round, enemies, room_type }: Combat): void {
    const facts = this.#see(envelope);
    const rank = RANKS.find((known) => known === room_type?.toLowerCase());
    // By the floor alone, so that a fight which is rewound counts once.
    const id = `floor ${envelope.floor}`;
    this.#fight = { kind: "fight", id, turn: turn ?? round, enemies: enemies.map((enemy) => enemy.id), rank };
    this.#run.sighted({ ...this.#fight, facts });
  }

  screen(envelope: Envelope, screen: Screen): void {
    const facts = this.#see(envelope, screen);
    // A fight's end is reported only to a client that has answered.
    const looting = screen.advice_for === "card_reward" && screen.surface !== "choose_a_card";
    if (looting || screen.advice_for === "map_select") this.#endFight(facts, true);
    const room = roomOf(screen, envelope, this.#room?.kind === "shop");
    this.#run.sighted(room ? { kind: "room", room, entering: !this.#room, facts } : { kind: "facts", facts });
    this.#room = room ?? this.#room;
  }

  drunk(potion: string): void {
    this.#drunk.push(potion);
    this.#run.sighted({ kind: "potion" });
  }

  fightEnded(envelope: Envelope, won: boolean): void {
    this.#endFight(this.#see(envelope), won);
  }

  runEnded(envelope: Envelope | undefined, won: boolean | undefined): void {
    if (envelope) this.#run.sighted({ kind: "facts", facts: this.#see(envelope) });
    this.#run.sighted({ kind: "end", outcome: won === undefined ? "unknown" : won ? "victory" : "death" });
    this.#run.doubt();
    this.rewound();
  }

  /** What comes next does not follow from what came last. */
  rewound(): void {
    this.#last = this.#room = this.#fight = undefined;
    this.survey = {};
  }

  #endFight(facts: RunFacts & { hp: number }, won: boolean): void {
    if (!this.#fight) return;
    this.#run.sighted({ ...this.#fight, facts });
    if (won) this.#run.sighted({ kind: "loot" });
    this.#fight = undefined;
  }

  #see(envelope: Envelope, screen?: Screen): RunFacts & { hp: number } {
    const { seed, floor } = envelope;
    if (this.#last && (seed !== this.#last.seed || floor < this.#last.floor)) {
      this.#run.doubt();
      this.rewound();
    }
    this.#run.seedSeen(seed);
    const facts = factsOf(envelope);
    const { deck = [] } = facts;
    this.#seeRemovals(deck);
    this.#seePotions(floor, facts.potions ?? []);
    if (floor !== this.#last?.floor) {
      this.#savedDeck = deck;
      this.#room = this.#fight = undefined;
    }
    this.survey = { run: runOf(envelope, this.survey.run, !screen || !!screen.combat), ...(screen && goodsOn(screen)) };
    this.#last = { ...envelope, deck, prompt: screen?.prompt_key };
    return facts;
  }

  /** The mod reports a potion only if it is used in a fight, and only while we are there to hear. */
  #seePotions(floor: number, held: string[]): void {
    const accounted = [...held, ...this.#drunk.splice(0)];
    const last = this.#last;
    if (!last || (this.#fight && floor === last.floor)) return;
    const wasAway = floor > last.floor + 1;
    const drinkable = last.run_state.potions.flatMap(({ id, usage }) =>
      id && (wasAway || (usage !== "CombatOnly" && usage !== "Automatic")) ? [id] : [],
    );
    if (without(drinkable, accounted).length > 0) this.#run.sighted({ kind: "potion_gone" });
  }

  #seeRemovals(deck: string[]): void {
    const { deck: before = deck, prompt } = this.#last ?? {};
    const lost = without(before, deck);
    const reloaded = deck.length === this.#savedDeck.length && without(deck, this.#savedDeck).length === 0;
    // A transformed card leaves another in its place.
    const shrank = !reloaded && prompt !== "TO_TRANSFORM" ? Math.max(0, before.length - deck.length) : 0;
    const cause = this.#fight?.enemies.includes("THIEVING_HOPPER") ? "theft" : undefined;
    for (const card of prompt === "TO_REMOVE" ? lost : lost.slice(0, shrank))
      this.#run.sighted({ kind: "removal", card, cause });
  }
}
