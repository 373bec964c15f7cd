// Fills in what a record does not show. What it does show is never changed.
import {
  amountOf,
  type Creature,
  changePower,
  type Enemy,
  enemyHitDamage,
  type Fight,
  heldBy,
  inPlay,
  kill,
  living,
  MONSTERS,
  moveOf,
  newEnemy,
  newPowers,
  setMove,
  traitsOf,
  without,
} from "../game/index.ts";
import {
  behindDisplay,
  fightCounts,
  monsterCounters,
  openingPowers,
  relicCounters,
  showsCounters,
  turnCounts,
  withCounters,
} from "./counters.ts";
import { type Made, type Place, placesOf, slotsOf } from "./patterns.ts";
import { type Body, fightOf, isDisplayed, type PlayRecord } from "./record.ts";
import { openContext, type Settle } from "./search.ts";

/** What the records so far have told of a fight. */
export interface Earlier {
  /** Where the last record led, if it matched. */
  state?: Fight;
  /** By `enemyKey`. */
  made: Map<string, Made>;
}

export const enemyKey = ({ id, maxHp }: Enemy): string => `${id} ${maxHp}`;

/** Those at which a monster's numbers change. */
const ASCENSIONS = [0, 8, 9];
const PURSES = [999, 0];

/** One record's state before the play. */
export class Past {
  /** The record gives a power's displayed number, where that is not its amount. */
  readonly showsCounters: boolean;
  readonly #record: PlayRecord;
  readonly #earlier: Earlier;
  readonly #written: Fight;
  readonly #after: Fight;
  /** Lists of options, which are slow to work out and the same from one try to the next. */
  readonly #options = new Map<string, readonly unknown[]>();

  constructor(record: PlayRecord, earlier: Earlier) {
    this.#record = record;
    this.#earlier = earlier;
    this.#written = fightOf(record, "before");
    this.#after = fightOf(record, "after");
    this.showsCounters = isDisplayed(record) && showsCounters(this.#written) && showsCounters(this.#after);
  }

  /** One state that fits the record. */
  state(settle: Settle): Fight {
    const { before, play, format } = this.#record;
    const fight = inPlay(this.#written, openContext(settle, []));
    fight.ascension = settle(
      "ascension",
      this.#kept("ascension", () => this.#ascensions()),
    );
    fight.gold = before.player.gold ?? settle("gold", PURSES);
    if (!before.thisTurn || before.player.guessed) this.#settleTallies(fight, settle);
    this.#settleRelics(fight, settle);
    this.#settlePowers(fight, fight.player, "player", before.player, settle);
    fight.enemies.forEach((enemy, at) => {
      const { ref, id } = enemy;
      const written = before.enemies[at] as Body;
      this.#settlePowers(fight, enemy, ref, written, settle);
      if (!format) {
        // Enemies are listed in the order of their slots.
        const least = (fight.enemies[at - 1]?.slot ?? -1) + 1;
        const slots = this.#kept(`${id} slots`, () => slotsOf(id)).filter((slot) => slot >= least);
        enemy.slot = settle(`${ref} slot`, slots.length > 0 ? slots : [least]);
        enemy.counter = settle(`${ref} counter`, monsterCounters(fight, enemy));
      }
    });
    if (play !== "endTurn") return fight;
    fight.enemies.forEach((enemy, at) => {
      if (enemy.hp > 0 && this.#isOpen(before.enemies[at] as Body))
        Object.assign(enemy, settle(`${enemy.ref} place`, this.places(fight, enemy)));
    });
    if (!format) fight.enemies = [...fight.enemies, ...this.#returning(fight, settle)];
    return fight;
  }

  /** Where in its pattern the enemy can be. */
  places(fight: Fight, enemy: Enemy): readonly Place[] {
    const { move, intents, history, afterStun } = this.#written.enemies.find(({ ref }) => ref === enemy.ref) ?? enemy;
    const bearing = [enemy.ref, fight.ascension, enemy.slot, enemyHitDamage(fight, enemy, 100)];
    return this.#kept(bearing.join(), () => [
      ...(this.#record.format ? [{ move, intents, history, afterStun }] : []),
      ...placesOf(
        fight,
        { ...enemy, move, intents },
        isDisplayed(this.#record),
        this.#earlier.made.get(enemyKey(enemy)),
      ),
    ]);
  }

  #kept<T>(key: string, list: () => readonly T[]): readonly T[] {
    if (!this.#options.has(key)) this.#options.set(key, list());
    return this.#options.get(key) as readonly T[];
  }

  /** Whether the record leaves out, or only guesses, what the game keeps hidden about a creature. */
  #isOpen({ guessed }: Body): boolean {
    return !this.#record.format || guessed === true;
  }

  #ascensions(): readonly number[] {
    const { ascension, otherAscensions = [] } = this.#record;
    if (ascension != null) return [ascension, ...otherAscensions];
    const fitting = ASCENSIONS.filter((level) =>
      this.#written.enemies.every((enemy) => {
        const ends = MONSTERS.get(enemy.id)?.hp.map((end) =>
          amountOf(end, { ...this.#written, ascension: level }, enemy),
        );
        const [least = 0, most = Infinity] = ends ?? [];
        return least <= enemy.maxHp && enemy.maxHp <= most;
      }),
    );
    // After a patch, or a change of form, HP tells nothing.
    return fitting.length > 0 ? fitting : ASCENSIONS;
  }

  #settleTallies(fight: Fight, settle: Settle): void {
    const { state } = this.#earlier;
    const { before } = this.#record;
    if (state && !before.thisTurn) {
      fight.thisCombat = { ...state.thisCombat };
      if (state.turn === fight.turn) fight.thisTurn = { ...state.thisTurn };
    }
    const [turn, whole]: [Record<string, number>, Record<string, number>] = [fight.thisTurn, fight.thisCombat];
    for (const [name, least] of Object.entries(turn))
      turn[name] = settle(
        name,
        this.#kept(name, () => turnCounts(this.#written, before, this.showsCounters, name, least)),
      );
    for (const [name, least] of Object.entries(whole)) whole[name] = settle(`all ${name}`, fightCounts(least));
  }

  #settleRelics(fight: Fight, settle: Settle): void {
    fight.relics = fight.relics.map((relic, at) => {
      const { counter, guessed } = this.#record.before.player.relics[at] ?? {};
      if (counter != null && counter >= 0 && !guessed) return relic;
      const likeliest = (!guessed && heldBy(this.#earlier.state?.relics ?? [], relic.id)) || relic;
      return { ...relic, n: settle(relic.id, relicCounters(fight, likeliest)) };
    });
  }

  #settlePowers(fight: Fight, owner: Creature, name: string, written: Body, settle: Settle): void {
    if (!this.#isOpen(written)) return;
    for (const held of owner.powers) {
      if (written.held?.[`${held.id}_POWER`] && !written.guessed) continue;
      const options =
        this.showsCounters && traitsOf(held).shows ? behindDisplay(fight, owner, held) : withCounters(owner, held);
      const { n, counter } = settle(
        `${name} ${held.id}`,
        written.guessed || options.length === 0 ? [held, ...options] : options,
      );
      changePower(owner, held, n, counter);
    }
  }

  /** An enemy that is there only afterwards may have been lying dead, if it is of a kind that comes back. */
  #returning(fight: Fight, settle: Settle): Enemy[] {
    return without(living(this.#after), living(fight), ({ id }) => id).flatMap(({ id, maxHp, powers, ref, slot }) => {
      const enemy = newEnemy({ id, hp: maxHp, ref, slot: slotsOf(id)[0] ?? slot });
      // It may have had any buff that it comes back with. Its death takes what the rules say.
      const opening = newPowers(openingPowers(fight, enemy));
      enemy.powers = [...opening, ...without(powers, opening, (held) => held.id)];
      const trial = inPlay({ ...fight, relics: [], enemies: [enemy] }, openContext(settle, []));
      const [dead = enemy] = trial.enemies;
      kill(trial, dead);
      if (!dead.returning) return [];
      // Any turn that it must spend doing nothing is over.
      const { after, next } = moveOf(dead) ?? {};
      if (!after && typeof next === "string") setMove(fight, dead, next);
      return settle(`${ref} was dead`, [[dead], []]);
    });
  }
}
