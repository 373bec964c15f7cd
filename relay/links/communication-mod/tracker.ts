// Follows a fight from push to push. The mod hides block, Osty, orbs' charges, relics' counters and most upgrades.
import type { Command } from "../../game/index.ts";
import type { SeenFight } from "../../planner/seen.ts";
import type { Board, ShownCreature } from "../board/board.ts";
import { BoardTracker } from "../board/tracker.ts";
import type { Transition } from "../link.ts";
import { Catalog, wireCards } from "./catalog.ts";
import type { CombatState } from "./wire.ts";

/** Only the patched build shows block. */
const creatureOf = (wire: CombatState["Player"] | CombatState["Enemies"][number]): ShownCreature => ({
  hp: wire.CurrentHp,
  maxHp: wire.MaxHp,
  block: wire.Block ?? wire.CurrentBlock,
  powers: wire.Powers.map(({ PowerId: id, Amount: amount }) => ({ id, amount })),
});

const opensTurn = ({ Trigger }: CombatState): boolean => Trigger === "OnTurnStarted";

function boardOf(fightId: string, state: CombatState, catalog: Catalog): Board {
  const { Player } = state;
  return {
    fightId,
    turn: state.TurnNumber,
    opensTurn: opensTurn(state),
    player: creatureOf(Player),
    energy: Player.Energy,
    maxEnergy: Player.MaxEnergy,
    stars: Player.Stars,
    gold: Player.Gold,
    relics: Player.Relics.map(({ RelicId: id }) => ({ id })),
    potions: Player.Potions?.filter((id) => id !== null) ?? [],
    potionSlots: Player.MaxPotions,
    orbs: Player.Orbs.map((id) => ({ id })),
    orbSlots: Player.OrbSlots,
    osty: "hidden",
    ...catalog.read(state),
    enemies: state.Enemies.map((enemy) => ({
      ...creatureOf(enemy),
      ref: enemy.InstanceId,
      id: enemy.MonsterId,
      intents: enemy.Intents.map(({ Type: type, Damage: base, Hits: hits }) => ({ type, base, hits })),
    })),
  };
}

/** Nothing announces a fight, but all its ids are new. */
function continues(last: CombatState, state: CombatState): boolean {
  const names = new Map(wireCards(last).map((card) => [card.Card_ID, card.Card_Name]));
  return (
    state.Enemies.some(({ InstanceId }) => last.Enemies.some((enemy) => enemy.InstanceId === InstanceId)) ||
    wireCards(state).some((card) => names.get(card.Card_ID) === card.Card_Name)
  );
}

const newFightId = (state: CombatState): string =>
  `${state.Enemies[0]?.InstanceId}-${Math.min(...wireCards(state).map((card) => card.Card_ID))}`;

export class FightTracker {
  readonly #witnessed: Transition[] = [];
  readonly #tracker = new BoardTracker({ witnessed: (transition) => this.#witnessed.push(transition) });
  #last: { state: CombatState; id: string } | undefined;
  #catalog = new Catalog();
  /** The last turn whose opening push has been seen. */
  #openedTurn = 0;

  /** `sent` is our answer to the push before. `transition` is given if a single command lies between the two. */
  observe(state: CombatState, sent: Command | undefined): { fight: SeenFight; transition?: Transition } {
    const turn = state.TurnNumber;
    const last = this.#last && continues(this.#last.state, state) ? this.#last : undefined;
    // A turn that comes round again is a fight begun afresh.
    const afresh = !last || turn < last.state.TurnNumber || (opensTurn(state) && turn === this.#openedTurn);
    if (afresh) {
      this.#tracker.forget();
      this.#catalog = new Catalog();
    }
    if (afresh || opensTurn(state)) this.#openedTurn = opensTurn(state) ? turn : 0;
    const id = last?.id ?? newFightId(state);
    this.#last = { state, id };
    // The mod does not say whether it took a command.
    const taken = sent?.type === "endTurn" && turn === last?.state.TurnNumber ? undefined : sent;
    const fight = this.#tracker.observe(boardOf(id, state, this.#catalog), taken);
    return { fight, transition: this.#witnessed.pop() };
  }
}
