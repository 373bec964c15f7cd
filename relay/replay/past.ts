// Fills in what a record does not show. Nothing that it does show is ever open to question.
import {
  amountOf,
  CARD_IDS,
  type Creature,
  changePower,
  copyEnemy,
  ENCOUNTERS,
  type Enemy,
  enemyHitDamage,
  FIGHT_RELICS,
  type Fight,
  type Held,
  inPlay,
  intentsOf,
  kill,
  MONSTERS,
  moveOf,
  newCard,
  newEnemy,
  newPowers,
  power,
  setMove,
  shownAmount,
  traitsOf,
  without,
} from "../game/index.ts";
import { intentText } from "./outcome.ts";
import { placesOf } from "./patterns.ts";
import { fightOf, isDisplayed, type PlayRecord, type State } from "./record.ts";
import { openContext, type Settle, upTo } from "./search.ts";

/** What the records so far have told of a fight. */
export interface Earlier {
  /** Where the last record led, if it matched. */
  state: Fight | undefined;
  /** By `enemyKey` and round, the moves of which an enemy made one. */
  made: Map<string, Map<number, readonly string[]>>;
}

export const enemyKey = ({ id, maxHp }: Enemy): string => `${id} ${maxHp}`;

/** Those at which a monster's numbers change. */
const ASCENSIONS = [0, 8, 9];
/** No counter that comes round again goes higher. */
const MOST_COUNTED = 10;
const MOST_CARDS = 30;
/** Of one kind of thing, more than the records before have shown. */
const MOST_UNSEEN = 3;

/** Relics whose counter tells what has been played this turn. */
const COUNTED_BY = {
  attacks: ["KUNAI", "KUSARIGAMA", "ORNAMENTAL_FAN", "SHURIKEN"],
  skills: ["LETTER_OPENER"],
  cards: ["BRILLIANT_SCARF"],
} as const;

/** What the counter can be, on the powers that show nothing of it. */
const POWER_COUNTERS: Readonly<Record<string, (owner: Creature) => readonly number[]>> = {
  POSSESS_SPEED: (owner) => upTo(power(owner, "DEXTERITY")).reverse(),
  POSSESS_STRENGTH: (owner) => upTo(power(owner, "STRENGTH")).reverse(),
  SKITTISH: ({ hp, maxHp }) => upTo(+(hp < maxHp)),
  SURROUNDED: () => [0, 1],
  THE_BOMB: () => [false, true].map((upgraded) => newCard("THE_BOMB", upgraded).n),
  TORIC_TOUGHNESS: () => upTo(MOST_CARDS),
};

/** The same, for monsters. */
const MONSTER_COUNTERS: Readonly<Record<string, (enemy: Enemy, fight: Fight) => readonly number[]>> = {
  AEONGLASS: (_enemy, { turn }) => [Math.floor((turn - 1) / 3)],
  AXEBOT: (enemy) => [2 - power(enemy, "STOCK")],
  FABRICATOR: () => upTo(4),
  GREMLIN_MERC: (enemy, { turn }) => upTo(Math.min(999, power(enemy, "THIEVERY") * (turn - 1))).reverse(),
};

/** The options that fit. If none does, as after a patch, the record has nothing to say about them. */
function fitting<T>(options: readonly T[], fits: (option: T) => boolean): readonly T[] {
  const left = options.filter(fits);
  return left.length > 0 ? left : options;
}

function openingPowers(fight: Fight, enemy: Enemy): Record<string, number> {
  const opening = Object.entries(MONSTERS.get(enemy.id)?.powers ?? {});
  return Object.fromEntries(opening.map(([id, n]) => [id, amountOf(n, fight, enemy)]));
}

const cardAmounts = new Map<string, readonly number[]>();

/** What up to two cards give of a power. */
function amountsFromCards(id: string): readonly number[] {
  if (!cardAmounts.has(id)) {
    const each = CARD_IDS.flatMap((card) => [false, true].flatMap((up) => newCard(card, up).gains?.[id] ?? []));
    cardAmounts.set(id, [...new Set([...each, ...each.flatMap((one) => each.map((other) => one + other))])]);
  }
  return cardAmounts.get(id) ?? [];
}

/** One record's state before the play. What is slow to work out is kept from one try to the next. */
export class Past {
  readonly #record: PlayRecord;
  readonly #earlier: Earlier;
  readonly #written: Fight;
  readonly #after: Fight;
  readonly #places = new Map<string, readonly Enemy[]>();

  constructor(record: PlayRecord, earlier: Earlier) {
    this.#record = record;
    this.#earlier = earlier;
    this.#written = fightOf(record, "before");
    this.#after = fightOf(record, "after");
  }

  /** One state that fits the record. */
  state(settle: Settle): Fight {
    const { before, play } = this.#record;
    const fight = inPlay(this.#written, openContext(settle, []));
    fight.ascension = this.#record.ascension ?? settle("ascension", this.#ascensions());
    fight.gold = before.player.gold ?? settle("gold", [999, 0]);
    if (!before.thisTurn || before.player.guessed) this.#tallies(fight, settle);
    this.#relics(fight, settle);
    this.#powers(fight, fight.player, before.player, settle);
    fight.enemies.forEach((enemy, at) => {
      const written = before.enemies[at] as State["enemies"][number];
      this.#powers(fight, enemy, written, settle);
      if (!this.#record.format) enemy.slot = settle(`${enemy.ref} slot`, this.#slots(enemy, fight.enemies[at - 1]));
      const counters = this.#isOpen(written) ? MONSTER_COUNTERS[enemy.id]?.(enemy, fight) : undefined;
      if (counters) enemy.counter = settle(`${enemy.ref} counter`, counters);
    });
    if (play !== "endTurn") return fight;
    fight.enemies = fight.enemies.map((enemy, at) =>
      enemy.hp > 0 && (this.#isOpen(before.enemies[at]) || !enemy.move)
        ? copyEnemy({ ...enemy, ...settle(`${enemy.ref} place`, this.places(fight, enemy)) })
        : enemy,
    );
    if (!this.#record.format) fight.enemies = [...fight.enemies, ...this.#returning(fight, settle)];
    return fight;
  }

  /** Where in its pattern the enemy can be, given the intents that it shows. Their damage is made a base. */
  places(fight: Fight, enemy: Enemy): readonly Pick<Enemy, "move" | "intents" | "history" | "afterStun">[] {
    const { move: named, intents } = this.#written.enemies.find(({ ref }) => ref === enemy.ref) ?? enemy;
    const perHit = (base: number): number => enemyHitDamage(fight, enemy, base);
    const key = [enemy.ref, fight.ascension, enemy.counter, enemy.slot, perHit(100)].join();
    const known = this.#places.get(key);
    if (known) return known.map(placeOf);

    const displayed = isDisplayed(this.#record);
    const shown = intentText(intents, displayed ? undefined : perHit);
    const kinds = intentText(intents, () => 0);
    const anywhere = Object.keys(MONSTERS.get(enemy.id)?.moves ?? {}).map((move) => ({ ...enemy, move }));
    const [reached, rest] = [
      placesOf(fight, enemy, this.#earlier.made.get(enemyKey(enemy)) ?? new Map()),
      anywhere,
    ].map((places) =>
      places
        .filter(({ move }) => !named || !displayed || move === named)
        .map((place) => ({ ...place, intents: intentsOf(fight, place, place.move ?? "") })),
    ) as [Enemy[], Enemy[]];
    const isExact = (place: Enemy): boolean => intentText(place.intents, perHit) === shown;
    const isAlike = (place: Enemy): boolean =>
      Boolean(named && displayed) || intentText(place.intents, () => 0) === kinds;
    const baseOf = (damage: number): number =>
      displayed ? (upTo(999).find((base) => perHit(base) >= damage) ?? damage) : damage;
    const asShown = (place: Enemy): Enemy => ({
      ...place,
      intents: intents.map((intent) => ({ ...intent, damage: intent.type === "attack" ? baseOf(intent.damage) : 0 })),
    });
    const places = [
      reached.filter(isExact),
      rest.filter(isExact),
      // The game outranks the tables, whose numbers may be another version's.
      reached.filter(isAlike).map(asShown),
      rest.filter(isAlike).map(asShown),
    ].find((found) => found.length > 0) ?? [asShown({ ...enemy, move: undefined })];
    const all = this.#record.format && enemy.move ? [enemy, ...places] : places;
    this.#places.set(key, all);
    return all.map(placeOf);
  }

  /** Whether the record leaves out, or only guesses, what the game keeps hidden about a creature. */
  #isOpen(written: { guessed?: boolean } | undefined): boolean {
    return !this.#record.format || written?.guessed === true;
  }

  #ascensions(): readonly number[] {
    return fitting(ASCENSIONS, (ascension) =>
      this.#written.enemies.every((enemy) => {
        const range = MONSTERS.get(enemy.id)?.hp.map((end) => amountOf(end, { ...this.#written, ascension }, enemy));
        const [least = 0, most = Infinity] = range ?? [];
        return least <= enemy.maxHp && enemy.maxHp <= most;
      }),
    );
  }

  #tallies(fight: Fight, settle: Settle): void {
    const { state } = this.#earlier;
    const { player, thisTurn } = this.#record.before;
    if (state && !thisTurn) {
      fight.thisCombat = { ...state.thisCombat };
      if (state.turn === fight.turn) fight.thisTurn = { ...state.thisTurn };
    }
    const counters = [fight.player, ...fight.enemies].flatMap(({ powers }) => powers).filter(isTurnCounter(fight));
    const fits = (name: string, count: number): boolean => {
      const relics: readonly string[] = COUNTED_BY[name as keyof typeof COUNTED_BY] ?? [];
      const counted = { ...fight, thisTurn: { ...fight.thisTurn, cards: count } };
      return (
        player.relics.every(
          ({ id, counter }) => !relics.includes(id) || counter == null || count % 3 === counter % 3,
        ) &&
        (name !== "cards" || !isDisplayed(this.#record) || counters.every((one) => shownAmount(counted, one) === one.n))
      );
    };
    for (const [scope, tally] of Object.entries({ turn: fight.thisTurn, fight: fight.thisCombat })) {
      const counts: Record<string, number> = tally;
      for (const [name, least] of Object.entries(counts)) {
        const near = upTo(MOST_UNSEEN).map((more) => least + more);
        const options = [near, upTo(MOST_CARDS)].map((some) => some.filter((n) => scope === "fight" || fits(name, n)));
        counts[name] = settle(`${name} this ${scope}`, options.find((some) => some.length > 0) ?? near);
      }
    }
  }

  #relics(fight: Fight, settle: Settle): void {
    fight.relics = fight.relics.map((relic, at) => {
      const { counter, guessed } = this.#record.before.player.relics[at] ?? {};
      const { counts, follows } = FIGHT_RELICS.get(relic.id) ?? {};
      if (!counts || (counter != null && counter >= 0 && !guessed)) return relic;
      if (follows) return { ...relic, n: +follows(fight) };
      const last = guessed ? relic : this.#earlier.state?.relics.find(({ id }) => id === relic.id);
      return { ...relic, n: settle(relic.id, [...new Set([last?.n ?? 0, ...upTo(MOST_COUNTED)])]) };
    });
  }

  #powers(fight: Fight, owner: Creature | Enemy, written: State["player"] | State["enemies"][number], settle: Settle) {
    if (!this.#isOpen(written)) return;
    const told: Record<string, number | undefined> =
      "id" in written
        ? {
            HARDENED_SHELL: written.hpLostThisTurn,
            SKITTISH: written.flinched === undefined ? undefined : +written.flinched,
          }
        : {};
    const readings = (held: Held): readonly Held[] => {
      const at = (n: number, counters: readonly number[]): Held[] =>
        counters.map((counter) => ({ ...held, n, counter }));
      const counter = told[held.id];
      if (counter !== undefined) return at(held.n, [counter]);
      if (!traitsOf(held).shows) return at(held.n, POWER_COUNTERS[held.id]?.(owner) ?? []);
      if (!isDisplayed(this.#record)) return at(held.n, upTo(MOST_COUNTED - 1));
      const given = "id" in owner ? [openingPowers(fight, owner)[held.id] ?? []].flat() : amountsFromCards(held.id);
      const all = [...given, Math.max(1, held.n)].map((n) =>
        at(n, upTo(Math.min(999, Math.max(n, held.n, MOST_COUNTED)))).filter(
          (one) => shownAmount(fight, one) === held.n,
        ),
      );
      const listed = all.slice(0, -1).flatMap((alike) => alike.slice(0, 1));
      return listed.length > 0 ? listed : all.flat().slice(0, 1);
    };
    for (const held of owner.powers) {
      const options = readings(held);
      if (options.length === 0) continue;
      const question = `${"ref" in owner ? owner.ref : "player"} ${held.id}`;
      const { n, counter } = settle(question, this.#record.format ? [held, ...options] : options);
      changePower(owner, held, n, counter);
    }
  }

  /** Enemies are listed in the order of their slots. */
  #slots({ id }: Enemy, previous: Enemy | undefined): readonly number[] {
    const least = (previous?.slot ?? -1) + 1;
    const slots = slotsOf(id).filter((slot) => slot >= least);
    return slots.length > 0 ? slots : [least];
  }

  /** Each enemy that is there only afterwards may have been lying dead, if it is of a kind that comes back. */
  #returning(fight: Fight, settle: Settle): Enemy[] {
    const alive = ({ enemies }: Fight): Enemy[] => enemies.filter(({ hp }) => hp > 0);
    return without(alive(this.#after), alive(fight), ({ id }) => id).flatMap(({ id, maxHp, powers, ref, slot }) => {
      const dead = newEnemy({ id, hp: maxHp, ref, slot: slotsOf(id)[0] ?? slot });
      // Its death took all but these from it, and it cannot have gained any since.
      const opening = newPowers(openingPowers(fight, dead));
      dead.powers = [...opening, ...without(powers, opening, (held) => held.id)];
      const scratch = inPlay({ ...fight, relics: [], enemies: [dead] }, openContext(settle, []));
      const [killed = dead] = scratch.enemies;
      kill(scratch, killed);
      if (!killed.returning || (fight.turn === 1 && !maxHp)) return [];
      const later = copyEnemy(killed);
      const { next } = moveOf(killed) ?? {};
      if (typeof next === "string" && !moveOf(killed)?.after) setMove(fight, later, next);
      return settle(`${ref} was dead`, [[later], []]);
    });
  }
}

const placeOf = ({
  move,
  intents,
  history,
  afterStun,
}: Enemy): Pick<Enemy, "move" | "intents" | "history" | "afterStun"> => ({ move, intents, history, afterStun });

/** Whether the number on a power follows the cards played this turn. */
const isTurnCounter =
  (fight: Fight) =>
  (held: Held): boolean => {
    const at = (cards: number): number => shownAmount({ ...fight, thisTurn: { ...fight.thisTurn, cards } }, held);
    return traitsOf(held).shows !== undefined && at(0) !== at(1);
  };

const MOST_SLOT = 4;
const slotsById = new Map<string, readonly number[]>();

function slotsOf(id: string): readonly number[] {
  if (!slotsById.has(id)) {
    const slots = [...ENCOUNTERS.values()].flatMap(({ monsters, lineups }) => {
      const own = lineups.flat().flatMap(({ ids, slot = 0 }) => (ids.includes(id) ? [slot] : []));
      const isSummoned = monsters.includes(id) && (own.length === 0 || (monsters.length === 1 && Math.min(...own) > 0));
      return isSummoned ? upTo(MOST_SLOT) : own;
    });
    slotsById.set(
      id,
      [...new Set(slots)].sort((a, b) => a - b),
    );
  }
  return slotsById.get(id) ?? [];
}
