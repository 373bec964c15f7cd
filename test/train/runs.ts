// The fights to train on: those that simulated runs come to, at every Ascension, with decks that the model itself drafts.
import {
  beforeFight,
  CHARACTERS,
  ENCOUNTERS,
  fightCard,
  isJunk,
  isStrikeOrDefend,
  meet,
  randomPotion,
  roll,
  SeededContext,
  shuffled,
} from "../../relay/game/index.ts";
import {
  answer,
  copyState,
  decisionOf,
  encounterOf,
  finishFight,
  legalAnswers,
  MOST_ASCENSION,
  newRun,
} from "../../relay/game/run/index.ts";
import { chooseCards } from "../../relay/planner/choose.ts";

export const oneOf = (dice, items) => items[roll(dice, items.length)];
export const happens = (dice, chance) => roll(dice, 1000) < 1000 * chance;

const [MOST_STEPS, MOST_STRETCHES] = [500, 30];
/** In fights. */
const STRETCH = 2;
const NO_BELT = { potions: [], price: 0 };
/** How far a choice is blurred, as a share of the damage to come. Every card must get its turn. */
const WHIM = 0.025;

export const encountersOf = (act, pool) =>
  [...ENCOUNTERS.values()].filter((row) => row.act === act && row.pool === pool);
const NEXT_ACT = { 1: "HIVE", 2: "GLORY", 3: "GLORY" };

/** The position of the run that seems to take least damage in the fights ahead. */
function strongest(runs, network, dice) {
  const [{ actId, act }] = runs;
  const ahead = [actId, NEXT_ACT[act]].flatMap((id) =>
    ["elite", "boss"].map((pool) => oneOf(dice, encountersOf(id, pool))),
  );
  const costs = runs.map((run) => {
    const before = beforeFight({ ...run, hp: run.maxHp }, "boss");
    const sizes = ahead.map((encounter) => {
      const { damage } = network.estimate(meet(before, encounter, new SeededContext(0, chooseCards)), NO_BELT);
      return Math.log((damage + 10) / run.maxHp) / ahead.length;
    });
    return sizes.reduce((sum, size) => sum + size) + (WHIM * roll(dice, 1000)) / 1000;
  });
  return costs.indexOf(Math.min(...costs));
}

function without(deck, { id, upgraded }) {
  return deck.toSpliced(
    deck.findIndex((card) => card.id === id && card.upgraded === upgraded),
    1,
  );
}

const CHANGES = {
  remove: without,
  transform: without,
  upgrade: (deck, card) => [...without(deck, card), { ...card, upgraded: true }],
};

/** The lower `pickiness` is, the more cards a large deck skips. */
function decide(state, network, pickiness, dice) {
  const { run } = state;
  const { kind, options, purpose, min } = decisionOf(state);
  const legal = legalAnswers(state);
  const open = legal.filter((given) => given !== "leave" && !options[given]?.kills);
  if (open.length === 0) return legal.at(-1);
  const best = (answers, deckAfter) =>
    answers[
      strongest(
        answers.map((given) => ({ ...run, deck: deckAfter(given) })),
        network,
        dice,
      )
    ];
  if (kind === "card_reward") {
    if (legal.includes("leave") && happens(dice, (run.deck.length - 14) / pickiness)) return "leave";
    const cards = open.filter((given) => options[given]);
    if (cards.length > 0 && happens(dice, 0.9)) return best(cards, (given) => [...run.deck, options[given]]);
  }
  if (kind === "cards" && CHANGES[purpose] && (min > 0 || happens(dice, 0.9))) {
    // Players remove curses, Strikes and Defends, and upgrade the rest.
    const isPoor = (given) => isJunk(fightCard(options[given])) || isStrikeOrDefend(options[given]);
    const likely = open.filter((given) => isPoor(given) !== (purpose === "upgrade"));
    const answers = shuffled(dice, likely.length > 0 && happens(dice, 0.9) ? likely : open).slice(0, 8);
    return best(answers, (given) => CHANGES[purpose](run.deck, options[given]));
  }
  if (kind === "rest" && options.includes("SMITH") && happens(dice, 0.65)) return options.indexOf("SMITH");
  if (kind === "map") {
    const wanted = open.filter((given) => ["elite", "rest", "treasure", "shop"].includes(options[given].type));
    if (wanted.length > 0 && happens(dice, 0.7)) return oneOf(dice, wanted);
  }
  if (kind === "shop") {
    const removal = open.find((given) => options[given].kind === "card_removal");
    const relics = open.filter((given) => options[given].kind === "relic");
    if (removal !== undefined && happens(dice, 0.9)) return removal;
    if (relics.length > 0 && happens(dice, 0.8)) return oneOf(dice, relics);
    if (happens(dice, 0.6)) return "leave";
  }
  return oneOf(dice, open);
}

/** A run's HP and potions depend on choices that are not made well here, so they are spread over all that may occur. */
function climberFrom(run, dice) {
  const potions = Array.from({ length: oneOf(dice, [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 3]) }, () =>
    randomPotion(run.character, (sides) => roll(dice, sides)),
  );
  const share = 0.1 + 0.95 * Math.sqrt(roll(dice, 1000) / 1000);
  return {
    ...run,
    hp: Math.max(1, Math.min(run.maxHp, Math.round(share * run.maxHp))),
    potions: potions.map((id) => (happens(dice, 0.1) && oneOf(dice, run.potions)) || id),
    potionSlots: Math.max(run.potionSlots, potions.length),
  };
}

/** Plays on through some fights, which are taken to be won. */
function stretchOf(state, network, pickiness, dice) {
  const fights = [];
  for (let steps = 0; !state.outcome && steps < MOST_STEPS; steps++) {
    const encounter = encounterOf(state);
    if (!encounter) answer(state, decide(state, network, pickiness, dice));
    else if (fights.length === STRETCH) break;
    else {
      fights.push({ run: copyState(state).run, encounter });
      finishFight(state, { ...beforeFight({ ...state.run, hp: state.run.maxHp }, encounter.room), phase: "won" });
    }
  }
  return { state, fights };
}

/** Every fight of one run. Only strong runs get far, so each stretch is tried several times and the best goes on. */
export function fightsOfRun(network, dice) {
  let state = newRun(oneOf(dice, Object.keys(CHARACTERS)), roll(dice, MOST_ASCENSION + 1), roll(dice, 2 ** 30));
  const [pickiness, tries] = [oneOf(dice, [18, 25, 35, 60]), oneOf(dice, [2, 4, 5, 6])];
  const fights = [];
  for (let stretch = 0; !state.outcome && stretch < MOST_STRETCHES; stretch++) {
    const ways = Array.from({ length: tries }, () => {
      const way = copyState(state);
      for (const stream of ["cards", "relics", "shops", "events"]) way.dice[stream].seed = roll(dice, 2 ** 30);
      return stretchOf(way, network, pickiness, dice);
    });
    const best =
      ways[
        strongest(
          ways.map((way) => way.state.run),
          network,
          dice,
        )
      ];
    fights.push(...best.fights.map(({ run, encounter }) => ({ climber: climberFrom(run, dice), encounter })));
    ({ state } = best);
  }
  return fights;
}
