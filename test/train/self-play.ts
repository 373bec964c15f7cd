// Plays fights in pairs. At some turn one of the two departs from the best line, and both then meet the same luck.
import {
  beforeFight,
  CHARACTERS,
  cardIds,
  ENCHANTMENTS,
  FIGHT_RELICS,
  isOver,
  isStrikeOrDefend,
  meet,
  RELICS,
  randomPotion,
  roll,
  startTurn,
} from "../../relay/game/index.ts";
import { canEnchant, isUpgradable, RUN_RELICS } from "../../relay/game/run/index.ts";
import { afterTurn, Imagination, withLuck } from "../../relay/planner/imagine.ts";
import { describe, MOST_INPUT } from "../../relay/planner/model/inputs.ts";
import { encountersOf } from "../../relay/planner/run/stage.ts";
import { bestLine } from "../../relay/planner/search.ts";
import { beltOf, judge, savingsOf, turnValue } from "../../relay/planner/value.ts";
import { playOut } from "./play-out.ts";
import { fightsOfRun, happens, oneOf } from "./runs.ts";

export const SETTINGS = {
  budget: 60,
  /** The chance, each turn, that the pair parts anew. */
  parting: 0.5,
  /** The share of pairs that never do, so that their decks are compared to the end. */
  lasting: 0.3,
};
const [MOST_TURNS, MOST_HELPS] = [20, 14];
/** How often a fight is played, by its room and act. Runs are lost in hard fights. */
const SHARES = { monster: [0.9, 1, 1], elite: [1.8, 2, 2], boss: [2.4, 2.8, 3.2] };

const scratch = new Float32Array(MOST_INPUT);

function stateOf(after, stakes) {
  const belt = beltOf(after, stakes);
  const input = isOver(after) ? undefined : scratch.slice(0, describe(after, belt, scratch, 0));
  const { hp, maxHp } = after.player;
  return { hp, maxHp, savings: savingsOf(after, belt, stakes), input, next: undefined };
}

/** Another line than the best: the best after a random first move, or one of the next best ends. */
function departure(root, dice) {
  const differs = (worth) => Math.abs(worth - root.best) > 0.01;
  const firsts = root.edges.filter(({ node }) => differs(node.best));
  if (firsts.length > 0 && happens(dice, 0.4)) return bestLine(oneOf(dice, firsts));
  const lines = new Map([[root, []]]);
  for (const [node, line] of lines)
    for (const edge of node.edges) if (!lines.has(edge.node)) lines.set(edge.node, [...line, edge]);
  const ends = [...lines].filter(([node]) => differs(node.value)).sort(([a], [b]) => b.value - a.value);
  // The best lines that leave nothing worth playing are the likeliest rivals.
  const whole = ends.filter(([node]) => !node.next);
  return oneOf(dice, (whole.length > 0 && happens(dice, 0.7) ? whole : ends).slice(0, 5))?.[1] ?? bestLine(root.next);
}

/** From before the draw to after the enemies' turn. */
export function playTurn(before, stakes, budget, dice, firstLine) {
  if (isOver(before)) return before;
  const fight = withLuck(before, before.context.seed);
  startTurn(fight);
  const options = {
    budget: budget * (1 + 0.3 * fight.potions.length),
    answers: 3,
    mayDrink: stakes.mayDrink,
    // The planner always takes a kill that it is sure of.
    value: (state) => turnValue(state, stakes) + (state.phase === "won" ? 2 : 0),
  };
  const played = playOut([fight], options, firstLine).fight;
  const after = afterTurn(played);
  const [asked] = after.context.asked;
  // No search reaches a selection in the enemies' turn, so its answers are tried at random.
  return asked && dice && happens(dice, 0.5) ? afterTurn(played, [oneOf(dice, asked.question.options)]) : after;
}

const STRAY_CARDS = [
  ...cardIds("COLORLESS", "uncommon", "rare"),
  ...cardIds("EVENT", "event", "ancient"),
  ...cardIds("CURSE", "curse"),
];

/** The same climber with one small difference, from which the model learns what cards, relics and potions are worth. */
function variantOf(climber, dice) {
  const { deck, relics, potions, character } = climber;
  const placeWhere = (fits) =>
    oneOf(
      dice,
      [...deck.keys()].filter((place) => fits(deck[place])),
    ) ?? 0;
  const changed = (at, change) => ({ deck: deck.with(at, { ...deck[at], ...change(deck[at]) }) });
  const adding = (ids) => () => ({ deck: [...deck, { id: oneOf(dice, ids), upgraded: happens(dice, 0.3) }] });
  const regraded = () =>
    changed(
      placeWhere((card) => (card.upgraded || isUpgradable(card)) && (!isStrikeOrDefend(card) || happens(dice, 0.3))),
      ({ upgraded }) => ({ upgraded: !upgraded }),
    );
  const enchanted = () => {
    const enchantment = { id: oneOf(dice, [...ENCHANTMENTS.keys()]), amount: 1 + roll(dice, 3) };
    const fits = (card) => canEnchant(card, enchantment.id);
    return changed(placeWhere(fits), (card) => (fits(card) ? { enchantment } : {}));
  };
  const change = oneOf(dice, [
    ...Array(6).fill(adding(cardIds(character, "common", "uncommon", "rare", "ancient"))),
    ...[adding(STRAY_CARDS), regraded, regraded, regraded, enchanted],
    ...Array(2).fill(() => ({ relics: [...relics, anotherRelic(climber, dice)] })),
    () => ({ deck: deck.with(roll(dice, deck.length), deck.at(-1)).slice(0, -1) }),
    () => ({ potions: [...potions, randomPotion(character, (sides) => roll(dice, sides))] }),
  ]);
  return { ...climber, ...change() };
}

function anotherRelic({ relics, character }, dice) {
  const isOpen = (id) => !Object.hasOwn(CHARACTERS, RELICS.get(id)?.pool) || RELICS.get(id).pool === character;
  const lacking = [...FIGHT_RELICS.keys()].filter((id) => isOpen(id) && !relics.some((relic) => relic.id === id));
  const id = oneOf(dice, lacking);
  return { id, counter: RUN_RELICS.get(id)?.starts };
}

export const stakesOf = (start, model, thrift) => ({ model, start, mayDrink: () => true, thrift, isLastFight: false });

export const opening = (climber, encounter, seed) =>
  meet(beforeFight(climber, encounter.room), encounter, new Imagination(seed, false));

const HELPS = [
  ({ deck }, dice) => ({ deck: deck.map((card) => (happens(dice, 0.3) ? { ...card, upgraded: true } : card)) }),
  ({ deck }, dice) => ({ deck: deck.filter((card) => !isStrikeOrDefend(card) || happens(dice, 0.5)) }),
  ({ deck, character }, dice) => ({ deck: [...deck, { id: oneOf(dice, cardIds(character, "rare")), upgraded: true }] }),
  ({ hp, maxHp }) => ({ hp: Math.min(maxHp, hp + 15) + 8, maxHp: maxHp + 8 }),
  (climber, dice) => ({ relics: [...climber.relics, anotherRelic(climber, dice)] }),
];

/** A hopeless fight teaches little, so most get some help. */
function helped(climber, encounter, model, dice) {
  const wanted = roll(dice, 100) / 110;
  const chanceOf = (one) => {
    const start = opening(one, encounter, 0);
    return judge(start, stakesOf(start, model, 0)).win;
  };
  let best = { climber, chance: chanceOf(climber) };
  for (let tries = 0; tries < MOST_HELPS && best.chance < wanted; tries++) {
    const other = { ...best.climber, ...oneOf(dice, HELPS)(best.climber, dice) };
    const chance = chanceOf(other);
    if (chance > best.chance) best = { climber: other, chance };
  }
  return best.climber;
}

/** Gives the fight's record, as targets.ts reads it. */
function playFight(climber, encounter, model, dice) {
  const seed = roll(dice, 2 ** 30);
  const fights = [0, 1].map(() => opening(variantOf(climber, dice), encounter, seed));
  const parting = happens(dice, SETTINGS.lasting) ? 0 : SETTINGS.parting;
  const stakes = stakesOf(fights[0], model, oneOf(dice, [0, 0.5, 0.5, 1, 1, 1, 1, 1.5]));
  const [states, pairs] = [fights.map((fight) => stateOf(fight, stakes)), []];
  const play = (from, firstLine) => {
    fights.push(playTurn(fights[from], stakes, SETTINGS.budget, dice, firstLine));
    return states.push(stateOf(fights.at(-1), stakes)) - 1;
  };
  const goesOn = (at) => !isOver(fights[at]);

  for (let [turn, pair] = [1, [0, 1].filter(goesOn)]; turn <= MOST_TURNS && pair.length > 0; turn++) {
    const next = pair.map((at) => (states[at].next = play(at)));
    // A state with no twin is paired with itself.
    pairs.push([pair[0], pair.at(-1)]);
    const open = next.filter(goesOn);
    if (open.length === 0 || (open.length === 2 && !happens(dice, parting))) pair = open;
    else {
      const kept = oneOf(dice, open);
      pair = [kept, play(pair[next.indexOf(kept)], (root) => departure(root, dice))].filter(goesOn);
    }
  }
  return { states, pairs };
}

/** Plays the fights of some runs, and gives their records. */
export function selfPlay(model, runs, dice) {
  const records = [];
  for (let run = 0; run < runs; run++) {
    for (const { climber, encounter } of fightsOfRun(model, dice)) {
      for (let share = SHARES[encounter.room][climber.act - 1]; happens(dice, share); share--) {
        // A deck that is played twice meets another of the same kind.
        const other = oneOf(dice, encountersOf([encounter.act], encounter.pool)) ?? encounter;
        records.push(
          playFight(other.room === "boss" ? helped(climber, other, model, dice) : climber, other, model, dice),
        );
      }
    }
  }
  return records;
}
