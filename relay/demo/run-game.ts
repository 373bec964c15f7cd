// A stand-in for the game: a whole run on our own rules, one screen or one move at a time.
import {
  type Action,
  type Answer,
  act,
  type Card,
  type Chooser,
  copyFight,
  type Decision,
  type Fight,
  type FightInPlay,
  inPlay,
  isLegal,
  isOver,
  type Question,
  type Run,
  SeededContext,
} from "../game/index.ts";
import {
  answer,
  beginFight,
  decisionOf,
  dropPotion,
  encounterOf,
  finishFight,
  legalAnswers,
  type Outcome,
  type RunState,
  usePotion,
} from "../game/run/index.ts";

type LiveFight = FightInPlay<SeededContext>;

/** A selection that is open in a fight. `options`, `min` and `max` are as they were before any pick. */
export interface FightSelection extends Question {
  /** As it is behind the screen, with the card that opened it in no pile. */
  fight: Fight;
  inHand: boolean;
  /** Absent if the fight's start opened it. Its positions are those of `RunGame.fight`. */
  command: Action | undefined;
  /** Positions in `options`. */
  picked: number[];
}

/** The rules cannot wait for a pick, so a move is played afresh, on the same luck, with the picks made so far. */
interface Resolving {
  play(choose: Chooser): LiveFight;
  command?: Action;
  /** For each selection that has been closed. */
  picks: number[][];
}

const unpicked = ({ options, picked }: FightSelection): number[] =>
  [...options.keys()].filter((at) => !picked.includes(at));

export class RunGame {
  /** It changes in place, but not during a fight. */
  readonly state: RunState;
  /** The fight in progress, as it was before the move that is resolving. Each move gives a new object. */
  fight: LiveFight | undefined;
  selection: FightSelection | undefined;
  /** Those that are over, as they ended. */
  readonly fought: Fight[] = [];
  readonly #prepare: ((fight: LiveFight) => void) | undefined;
  #resolving: Resolving | undefined;

  /** `state` comes from `newRun` or `resumeRun`. `prepare` changes each fight once its first turn has begun. */
  constructor(state: RunState, prepare?: (fight: LiveFight) => void) {
    this.state = state;
    this.#prepare = prepare;
    this.#beginAnyFight();
  }

  get outcome(): Outcome | undefined {
    return this.state.outcome;
  }

  /** A copy of the run as the player sees it, in a fight too. */
  get run(): Run {
    const run = structuredClone(this.state.run);
    const fight = this.selection?.fight ?? this.fight;
    if (!fight) return run;
    const { player, gold, potions } = fight;
    return { ...run, hp: player.hp, maxHp: player.maxHp, gold, potions: [...potions] };
  }

  /** The open screen, in a fight or between fights. With none and no outcome, a card can be played. */
  get decision(): Decision | undefined {
    const { selection } = this;
    if (!selection) return decisionOf(this.state);
    const { purpose, inHand, picked } = selection;
    const [min, max] = [Math.max(0, selection.min - picked.length), selection.max - picked.length];
    const options = unpicked(selection).map((at) => {
      const { id, upgraded, enchantment } = selection.options[at] as Card;
      return { id, upgraded, enchantment };
    });
    return { kind: "cards", options, purpose, min, max, canLeave: min === 0, fromPile: !inHand };
  }

  /** False if the game would do nothing. */
  apply(command: Action): boolean {
    const { fight } = this;
    if (!fight || this.selection || !isLegal(fight, command)) return false;
    const play = (choose: Chooser): LiveFight => {
      const after = inPlay(fight, new SeededContext(fight.context.seed, choose).follow(fight.context));
      act(after, command);
      return after;
    };
    this.#resolve({ play, command, picks: [] });
    return true;
  }

  /** Answers `decision`. A selection closes at its last pick, or on leaving. False if the game would do nothing. */
  answer(given: Answer): boolean {
    const [selection, resolving] = [this.selection, this.#resolving];
    if (!selection || !resolving) {
      if (!legalAnswers(this.state).includes(given)) return false;
      answer(this.state, given);
      this.#beginAnyFight();
      return true;
    }
    const { picked, min, max } = selection;
    const pick = given === "leave" ? undefined : unpicked(selection)[given];
    if (given === "leave" ? picked.length < min : pick === undefined) return false;
    if (pick !== undefined) picked.push(pick);
    if (pick === undefined || picked.length >= max)
      this.#resolve({ ...resolving, picks: [...resolving.picks, picked] });
    return true;
  }

  /** Between fights. It throws where the rules do not allow it. */
  usePotion(id: string): void {
    usePotion(this.state, id);
    this.#beginAnyFight();
  }

  /** Likewise. */
  dropPotion(id: string): void {
    dropPotion(this.state, id);
  }

  #beginAnyFight(): void {
    if (!encounterOf(this.state)) return;
    const play = (choose: Chooser): LiveFight => {
      const fight = beginFight(this.state, choose);
      this.#prepare?.(fight);
      return fight;
    };
    this.#resolve({ play, picks: [] });
  }

  #resolve(resolving: Resolving): void {
    const { play, command, picks } = resolving;
    const left = [...picks];
    let opened: FightSelection | undefined;
    const after = play((fight, question) => {
      const { options, min } = question;
      const made = left.shift();
      if (made) return made.map((at) => options[at] as Card);
      const inHand = options.every((card) => fight.hand.includes(card));
      opened ??= { ...question, options: [...options], fight: copyFight(fight), inHand, command, picked: [] };
      return options.slice(0, min);
    });
    this.selection = opened;
    this.#resolving = opened && resolving;
    if (opened) return;
    this.fight = isOver(after) ? undefined : after;
    if (this.fight) return;
    this.fought.push(after);
    finishFight(this.state, after);
    this.#beginAnyFight();
  }
}
