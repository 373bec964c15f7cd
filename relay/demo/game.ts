// A small stand-in for the game: our own forward model, with monsters that follow their usual moves.
import {
  type Action,
  addPower,
  changeCards,
  drink,
  drinks,
  type Enemy,
  endTurn,
  type Fight,
  gainPower,
  intentsOf,
  isOver,
  legalPlays,
  living,
  type Monster,
  newCard,
  newEnemy,
  newFight,
  PILES,
  playCard,
  power,
  putIn,
  roll,
  shuffled,
  spendPower,
  startTurn,
} from "../game/index.ts";

export interface Setup {
  seed: number;
  character: string;
  hp: number;
  /** Card ids. A + marks an upgrade. */
  deck: readonly string[];
  monsters: readonly string[];
  /** Changes to the fight before its first turn starts. */
  prepare?: (fight: Fight) => void;
}

const MOST_ENEMIES = 5;

export class Game {
  readonly fight: Fight;
  /** Each enemy's place in its moves. */
  readonly #places = new Map<string, number>();
  #lastId: number;

  constructor({ seed, character, hp, deck, monsters, prepare }: Setup) {
    this.fight = newFight({ seed, character, turn: 0, player: { hp, maxHp: hp, block: 0, powers: new Map() } });
    // As in the game, no id of one fight is seen in the next.
    this.#lastId = roll(this.fight, 2 ** 30);
    this.fight.draw = shuffled(
      this.fight,
      deck.map((name) => newCard(name.replace("+", ""), name.endsWith("+"))),
    );
    for (const id of monsters) this.spawn(id);
    prepare?.(this.fight);
    startTurn(this.fight);
    this.#nameNewCards();
  }

  spawn(id: string): void {
    const known = this.#monster(id);
    const enemy = newEnemy({
      id,
      ref: String(++this.#lastId),
      hp: known.hp,
      block: known.block ?? 0,
      powers: new Map(Object.entries(known.powers ?? {})),
    });
    // Several of a kind start out of step.
    const place = known.opening ? 0 : this.fight.enemies.filter((other) => other.id === id).length % known.moves.length;
    this.fight.enemies = [...this.fight.enemies, enemy];
    this.#announce(enemy, place);
  }

  /** False if the game would do nothing. */
  apply(command: Action): boolean {
    const { fight } = this;
    if (command.type === "play") {
      if (!legalPlays(fight).some(({ card, target }) => card === command.card && target === command.target))
        return false;
      playCard(fight, command);
    }
    if (command.type === "drink") {
      if (!drinks(fight).some(({ potion, target }) => potion === command.potion && target === command.target))
        return false;
      drink(fight, command);
    }
    if (command.type === "endTurn" || fight.turnOver) {
      endTurn(fight, (_fight, enemy) => this.#act(enemy));
      if (!isOver(fight)) startTurn(fight);
    }
    this.#nameNewCards();
    return true;
  }

  #monster(id: string): Monster {
    const known = monster(id);
    if (!known) throw new Error(`There is no monster ${id} in the table.`);
    return known;
  }

  #announce(enemy: Enemy, place: number): void {
    const known = this.#monster(enemy.id);
    const opening = known.opening?.length ?? 0;
    const next = known.random && place >= opening ? opening + roll(this.fight, known.moves.length) : place;
    this.#places.set(enemy.ref, next);
    enemy.intents = intentsOf(allMoves(known)[next] ?? {});
  }

  /** Everything in a move but its attack, which the forward model has made. */
  #act(enemy: Enemy): void {
    const { fight } = this;
    const known = this.#monster(enemy.id);
    const place = this.#places.get(enemy.ref) ?? 0;
    const move = enemy.intents[0]?.type === "stun" ? {} : (allMoves(known)[place] ?? {});
    enemy.block += move.block ?? 0;
    addPower(enemy, "STRENGTH", move.strength ?? 0);
    for (const [id, n] of Object.entries(move.gains ?? {})) {
      addPower(enemy, id, Math.max(n, -power(enemy, id)));
      // Ritual skips the turn in which it is gained.
      if (id === "RITUAL") addPower(enemy, "STRENGTH", -n);
    }
    for (const [id, n] of Object.entries(move.applies ?? {})) {
      // A new Weak, Vulnerable or Frail skips its first drop.
      const skipsDrop = ["WEAK", "VULNERABLE", "FRAIL"].includes(id) && !power(fight.player, id);
      if (!spendPower(fight.player, "ARTIFACT")) gainPower(fight, id, skipsDrop ? n + 1 : n);
    }
    for (let i = 0; move.adds && i < move.adds[1]; i++) putIn(fight, "discard", newCard(move.adds[0]));
    if (move.summons && living(fight).length < MOST_ENEMIES) this.spawn(move.summons);
    const sleeping = power(enemy, "ASLEEP") + power(enemy, "SLUMBER") > 1;
    this.#announce(enemy, sleeping ? place : placeAfter(known, place));
  }

  #nameNewCards(): void {
    changeCards(this.fight, PILES, (card) => (card.ref >= 0 ? card : { ...card, ref: ++this.#lastId }));
  }
}
