/** What the planner trades against one HP, and how it pictures the turns to come. */
export const WEIGHTS = {
  /** Each point of enemy HP left. */
  enemyHp: 0.0726,
  /** Each enemy left alive. */
  enemyAlive: 0.377,
  maxHp: 2.5,
  /** Each point of damage that an effect is only guessed to be worth. */
  hunch: 0.35,
  /** Each point of Osty's HP, or of block that outlasts the turn. */
  cushion: 0.956,
  /** How much a turn counts beside the one before it. */
  patience: 0.919,
  /** The share of a deck's damage, and of its block, that a later turn delivers. */
  offence: 1.12,
  defence: 1.37,
  /** How well a hand is played when there is not the energy for all of it: 0 is perfectly, 1 at random. */
  shortfall: 0.648,
  /** How uncertain the turn of a kill is, as a share of one turn's damage. */
  killSpread: 0.469,
  /** How widely a hand's block varies. */
  blockSpread: 3.65,
  /** What each point of a later attack costs even when it can be blocked, since blocking takes energy. */
  tempo: 0.124,
  /** Damage gained for each point of block that a later turn does not need. */
  spare: 0.272,
  /** The share of later turns in which a card that is gone after one play is still in the deck. */
  fleeting: 0.915,
  /** What a minion's HP counts for, beside its leader's. */
  minion: 0.463,
  /** Each turn spent in the Sandpit's reach. */
  sandpit: 8.64,
  /** Each stack of Slippery, in HP. */
  slippery: 5.57,
  /** Each point of block that an enemy will gain. */
  enemyBlock: 1,
  /** Each debuff or status to come, in points of attack. */
  nuisance: 1.84,
  /** What a later turn gains from each kind of lasting effect, beside its face value. */
  vulnerable: 0.305,
  weak: 0.298,
  strength: 1.02,
  dexterity: 0.642,
  enemyStrength: 0.69,
  poison: 1.02,
  doom: 0.7,
  powerDamage: 1.11,
  powerBlock: 1.42,
  powerTempo: 0.986,
  growth: 1.21,
  orbPassive: 1.14,
  orbEvoke: 0.428,
  star: 3.37,
  retained: 0.363,
  /** What is gained by drawing before other plays, which a sampled draw order hides. */
  drawFirst: 0.151,
};

export type Weights = typeof WEIGHTS;
