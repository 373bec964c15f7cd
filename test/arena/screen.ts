// What the game itself shows and asks, whichever mod passes it on.
import {
  act,
  alter,
  attackHit,
  copyFight,
  enchant,
  FIGHT_RELICS,
  inPlay,
  modifiedBlock,
  newCard,
  newCast,
  newEnemy,
  ON,
  rulesOf,
  SeededContext,
  title,
  trigger,
} from "../../relay/game/index.ts";
import { chooseCards } from "../../relay/planner/choose.ts";

/** A copy to try something on. It meets the luck that the fight itself would. */
function trial(fight, choose = chooseCards) {
  const { context = new SeededContext(0, choose) } = fight;
  return inPlay(fight, new SeededContext(context.seed, choose).follow(context));
}

/** The game's ids are never negative, as the refs of newcomers are. */
export const instanceId = ({ ref }) => (Number(ref) < 0 ? 2 ** 20 - Number(ref) : Number(ref));

export const TARGET_WORDS = {
  enemy: "AnyEnemy",
  all: "AllEnemies",
  random: "RandomEnemy",
  self: "Self",
  ally: "AnyAlly",
  none: "None",
};

/** The card with the numbers beneath its enchantment, which are what a mod reads from its variables. */
export function unenchanted(card) {
  if (!card.enchantment) return card;
  const plain = newCard(card.id, card.upgraded);
  const changed = enchant(plain, card.enchantment.id, card.enchantment.amount);
  const beneath = (field) => card[field] - changed[field] + plain[field];
  return alter(card, { damage: beneath("damage"), block: beneath("block"), replay: beneath("replay") });
}

/** The moves for which the game has a word of its own, by the kind of intent that it stands for. */
const SPECIAL_INTENTS = {
  attack: { DeathBlow: ["EXPLODE_MOVE"] },
  debuff: {
    DebuffStrong: ["SHRINKER_MOVE", "DRAIN_LIFE_MOVE"],
    CardDebuff: ["ADVANCED_GAS_MOVE", "PUPPET_STRINGS_MOVE", "THIEVERY_MOVE", "GRASPING_VINES_MOVE"],
  },
};

export function intentWord({ move }, { type }) {
  const special = Object.entries(SPECIAL_INTENTS[type] ?? {}).find(([, moves]) => moves.includes(move));
  return special?.[0] ?? (type === "status" ? "StatusCard" : title(type));
}

/** One hit of an intent. A cap on what the player takes, such as Intangible's, is in it too. */
export function shownHit(fight, enemy, damage) {
  const copy = trial(fight);
  const hit = attackHit(copy, copy.enemies[fight.enemies.indexOf(enemy)], copy.player, damage);
  trigger(copy, ON.takingDamage, hit);
  return hit.amount;
}

/** The numbers on a card in the hand: with the player's modifiers, and without the target's. */
export function shownNumbers(fight, card) {
  const copy = trial(fight);
  copy.hand = copy.hand.filter((held) => held !== card);
  const nobody = newEnemy({ id: "", hp: 1 });
  const cast = newCast(copy, card, nobody);
  const { extraDamage, extraBlock } = rulesOf(card);
  return {
    damage: attackHit(copy, copy.player, nobody, card.damage + (extraDamage?.(cast) ?? 0), card).amount,
    block: modifiedBlock(copy, copy.player, card.block + (extraBlock?.(cast) ?? 0), card),
  };
}

const attacksOfThree = ({ attacks }) => attacks % 3;
/** Relics that display a count of this turn's plays, which their rows read from the fight. */
const TURN_COUNTERS = {
  ...{ KUNAI: attacksOfThree, KUSARIGAMA: attacksOfThree, ORNAMENTAL_FAN: attacksOfThree, SHURIKEN: attacksOfThree },
  LETTER_OPENER: ({ skills }) => skills % 3,
  BRILLIANT_SCARF: ({ cards, autoPlays }) => (cards - autoPlays < 5 ? cards - autoPlays : null),
};

/** Null where the relic displays no number. Lizard Tail only greys out. */
export function shownCounter(fight, { id, n }) {
  if (id in TURN_COUNTERS) return TURN_COUNTERS[id](fight.thisTurn);
  return FIGHT_RELICS.get(id)?.counts === "run" && id !== "LIZARD_TAIL" ? n : null;
}

/** Gives the answers in turn, each a list of positions among the options, and leaves later questions to `rest`. */
export function chooserOf(answers, rest = chooseCards) {
  const left = [...answers];
  return (fight, question) => left.shift()?.map((at) => question.options[at]) ?? rest(fight, question);
}

/** The selection that the move opens after those already answered, and the state that it opens in. */
export function questionOf(before, move, answers) {
  let asked;
  function note(fight, question) {
    const inHand = question.options.every((card) => fight.hand.includes(card));
    asked ??= { ...question, fight: copyFight(fight), inHand };
    return chooseCards(fight, question);
  }
  act(trial(before, chooserOf(answers, note)), move);
  return asked;
}
