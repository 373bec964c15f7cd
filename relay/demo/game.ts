// A stand-in for the game: one seeded fight on our own rules.
import {
  type Action,
  act,
  beforeFight,
  type DeckCard,
  ENCOUNTERS,
  type Encounter,
  type FightInPlay,
  isLegal,
  roll,
  SeededContext,
  startFight,
  withoutUpgrade,
  withRef,
} from "../game/index.ts";
import { chooseCards } from "../planner/choose.ts";

export interface Setup {
  seed: number;
  character: string;
  hp: number;
  /** An id stands for the plain card, and a + after it marks an upgrade. */
  deck: readonly (string | DeckCard)[];
  /** An encounter's id, or a list of monsters. */
  monsters: string | readonly string[];
  ascension?: number;
  gold?: number;
  relics?: readonly string[];
  potions?: readonly string[];
  /** Changes to the fight once the monsters have come, before anything else happens. */
  prepare?: (fight: FightInPlay) => void;
}

const deckCard = (card: string | DeckCard): DeckCard =>
  typeof card === "string" ? { id: withoutUpgrade(card), upgraded: card.endsWith("+") } : card;

function encounterOf(monsters: Setup["monsters"]): Encounter {
  if (typeof monsters !== "string") return { room: "monster", monsters, lineup: () => monsters.map((id) => ({ id })) };
  const encounter = ENCOUNTERS.get(monsters);
  if (!encounter) throw new Error(`There is no encounter ${monsters} in the tables.`);
  return encounter;
}

export class Game {
  /** It changes in place. Selections are answered by its context's `choose`. */
  readonly fight: FightInPlay<SeededContext>;

  constructor(setup: Setup) {
    const { seed, character, hp, ascension = 0, gold = 99, relics = [], potions = [] } = setup;
    const encounter = encounterOf(setup.monsters);
    const climber = {
      ...{ character, ascension, hp, maxHp: hp, gold, potions: [...potions], potionSlots: 3 },
      deck: setup.deck.map(deckCard),
      relics: relics.map((id) => ({ id })),
    };
    const before = beforeFight(climber, encounter.room);
    // As in the game, no card or enemy has an id that was seen in the fight before.
    const firstRef = roll({ seed }, 2 ** 29);
    before.draw = before.draw.map((card) => withRef(card, firstRef + card.ref));
    before.arrivals = firstRef;
    function prepare(fight: FightInPlay): void {
      encounter.prepare?.(fight);
      setup.prepare?.(fight);
    }
    this.fight = startFight(before, { lineup: encounter.lineup, prepare }, new SeededContext(seed, chooseCards));
  }

  /** False if the game would do nothing. */
  apply(command: Action): boolean {
    if (!isLegal(this.fight, command)) return false;
    act(this.fight, command);
    return true;
  }
}
