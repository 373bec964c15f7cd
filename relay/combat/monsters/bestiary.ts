// What monsters have been seen to do. Where that departs from the table, as after a patch, at a high ascension or for
// a new monster, it shapes the outlook instead.
import { type Enemy, type Fight, type Intent, living, power } from "../fight.ts";
import { growthOf } from "../powers/enemy.ts";
import { fitsTable, HORIZON, type Threat, threats } from "./moves.ts";

/** One intent of one kind of monster. */
interface Habit {
  intents: readonly Intent[];
  seen: number;
  /** How often each intent has come next. */
  next: Map<Habit, number>;
  followed: number;
  /** In all, by the turns that followed. */
  strengthGained: number;
}

interface Beast {
  habits: Map<string, Habit>;
  departs: boolean;
}

const MOST_HABITS = 30;
const MOST_BEASTS = 500;

const signature = ({ intents }: Enemy): string =>
  intents.map(({ type, damage, hits }) => `${type} ${damage}x${hits}`).join();
const sum = (habit: Habit, of: (intent: Intent) => number): number =>
  habit.intents.reduce((total, intent) => total + of(intent), 0);

export class Bestiary {
  readonly #beasts = new Map<string, Beast>();
  #turn = "";
  /** Each enemy as its latest turn opened, by ref. */
  #opened = new Map<string, { habit: Habit; strength: number }>();

  /** Takes note of a new turn, and gives each enemy its outlook, in place. */
  revise(fight: Fight): void {
    const turn = `${fight.id}/${fight.turn}`;
    if (turn !== this.#turn) this.#note(fight, this.#turn === `${fight.id}/${fight.turn - 1}`);
    this.#turn = turn;
    for (const enemy of living(fight)) {
      const beast = this.#beasts.get(enemy.id);
      const habit = this.#opened.get(enemy.ref)?.habit;
      if (beast?.departs && habit) enemy.threats = project(beast, habit, threats(enemy, fight.turn));
    }
  }

  #note(fight: Fight, followsOn: boolean): void {
    const earlier = this.#opened;
    this.#opened = new Map();
    for (const enemy of living(fight)) {
      const beast = this.#beasts.get(enemy.id) ?? { habits: new Map<string, Habit>(), departs: false };
      const habit = beast.habits.get(signature(enemy)) ?? {
        intents: enemy.intents,
        seen: 0,
        next: new Map(),
        followed: 0,
        strengthGained: 0,
      };
      if (beast.habits.size >= MOST_HABITS || this.#beasts.size >= MOST_BEASTS) continue;
      this.#beasts.set(enemy.id, beast);
      beast.habits.set(signature(enemy), habit);
      beast.departs ||= !fitsTable(enemy);
      habit.seen++;
      const strength = power(enemy, "STRENGTH");
      this.#opened.set(enemy.ref, { habit, strength });

      const last = followsOn ? earlier.get(enemy.ref) : undefined;
      if (!last) continue;
      last.habit.next.set(habit, (last.habit.next.get(habit) ?? 0) + 1);
      last.habit.followed++;
      // The outlook counts Ritual and its like by themselves.
      last.habit.strengthGained += Math.max(0, strength - last.strength - growthOf(enemy));
    }
  }
}

/** Follows the chances of each intent from turn to turn. The table counts for as much as two sightings. */
function project({ habits }: Beast, now: Habit, listed: readonly Threat[]): Threat[] {
  const all = [...habits.values()];
  const sightings = all.reduce((total, habit) => total + habit.seen, 0);
  const trust = sightings / (sightings + 2);
  let chances = new Map([[now, 1]]);
  let strength = 0;
  const mean = (of: (habit: Habit) => number): number =>
    [...chances].reduce((total, [habit, chance]) => total + chance * of(habit), 0);
  return listed.slice(0, HORIZON).map((table) => {
    strength += mean((habit) => habit.strengthGained / Math.max(1, habit.followed));
    // A little of each chance goes to every intent seen, and all of it where nothing has followed yet.
    chances = new Map(
      all.map((next) => [
        next,
        mean((habit) => ((habit.next.get(next) ?? 0) + (0.3 * next.seen) / sightings) / (habit.followed + 0.3)),
      ]),
    );
    const seen: Threat = {
      damage: mean((habit) => sum(habit, ({ damage, hits }) => damage * hits)),
      hits: mean((habit) => sum(habit, ({ type, hits }) => (type === "attack" ? hits : 0))),
      block: table.block,
      strength,
      nuisance: mean((habit) =>
        sum(habit, ({ type }) => (type === "summon" ? 2 : +(type === "debuff" || type === "status"))),
      ),
    };
    const blend = (field: keyof Threat): number => trust * seen[field] + (1 - trust) * table[field];
    return {
      damage: blend("damage"),
      hits: blend("hits"),
      block: table.block,
      strength: blend("strength"),
      nuisance: blend("nuisance"),
    };
  });
}
