/** What the planner trades against one HP, and how it pictures the turns to come. */
export const WEIGHTS = {
  /** Each point of enemy HP left. */
  enemyHp: 0.0588,
  /** Each enemy left alive. */
  enemyAlive: 0.633,
  maxHp: 2.5,
  /** Each point of damage that an effect is only guessed to be worth. */
  hunch: 0.35,
  /** Each point of Osty's HP, or of block that outlasts the turn. */
  cushion: 0.779,
  /** How much a turn counts beside the one before it. */
  patience: 0.858,
  /** The share of a deck's damage, and of its block, that a later turn delivers. */
  offence: 0.983,
  defence: 1.07,
  /** How well a hand is played when there is not the energy for all of it: 0 is perfectly, 1 at random. */
  shortfall: 0.576,
  /** How uncertain the turn of a kill is, as a share of one turn's damage. */
  killSpread: 0.724,
  /** How widely a hand's block varies. */
  blockSpread: 3.78,
  /** What each point of a later attack costs even when it can be blocked, since blocking takes energy. */
  tempo: 0.147,
  /** Damage gained for each point of block that a later turn does not need. */
  spare: 0.34,
  /** The share of later turns in which a card that is gone after one play is still in the deck. */
  fleeting: 0.378,
  /** What a minion's HP counts for, beside its leader's. */
  minion: 0.398,
  /** Each turn spent in the Sandpit's reach. */
  sandpit: 22.5,
  /** Each stack of Slippery, in HP. */
  slippery: 5.33,
  /** Each point of block that an enemy will gain. */
  enemyBlock: 0.408,
  /** Each debuff or status to come, in points of attack. */
  nuisance: 2.56,
  /** What a later turn gains from each kind of lasting effect, beside its face value. */
  vulnerable: 0.63,
  weak: 0.21,
  strength: 1.14,
  dexterity: 0.951,
  enemyStrength: 0.893,
  poison: 1.11,
  doom: 0.726,
  powerDamage: 1.1,
  powerBlock: 0.876,
  powerTempo: 1.51,
  growth: 1.03,
  orbPassive: 0.897,
  orbEvoke: 0.906,
  star: 2.96,
  retained: 0.272,
  /** What is gained by drawing before other plays, which a sampled draw order hides. */
  drawFirst: 0.232,
};

export type Weights = typeof WEIGHTS;
