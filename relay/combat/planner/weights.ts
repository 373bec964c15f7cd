/** What the planner trades against one HP, and how it pictures the turns to come. */
export const WEIGHTS = {
  /** Each point of enemy HP left. */
  enemyHp: 0.12,
  /** Each enemy left alive. */
  enemyAlive: 0.5,
  maxHp: 2.5,
  /** Each point of damage that an effect is only guessed to be worth. */
  hunch: 0.35,
  /** Each point of Osty's HP, or of block that outlasts the turn. */
  cushion: 0.7,
  /** How much a turn counts beside the one before it. */
  patience: 0.92,
  /** The share of a deck's damage, and of its block, that a later turn delivers. */
  offence: 1,
  defence: 1,
  /** How well a hand is played when there is not the energy for all of it: 0 is perfectly, 1 at random. */
  shortfall: 0.8,
  /** How uncertain the turn of a kill is, as a share of one turn's damage. */
  killSpread: 0.4,
  /** How widely a hand's block varies. */
  blockSpread: 4,
  /** What each point of a later attack costs even when it can be blocked, since blocking takes energy. */
  tempo: 0.15,
  /** Damage gained for each point of block that a later turn does not need. */
  spare: 0.3,
  /** The share of later turns in which a card that is gone after one play is still in the deck. */
  fleeting: 0.6,
  /** What a minion's HP counts for, beside its leader's. */
  minion: 0.5,
  /** Each turn spent in the Sandpit's reach. */
  sandpit: 12,
  /** Each stack of Slippery, in HP. */
  slippery: 5,
  /** Each point of block that an enemy will gain. */
  enemyBlock: 1,
  /** Each debuff or status to come, in points of attack. */
  nuisance: 2,
  /** What a later turn gains from each kind of lasting effect, beside its face value. */
  vulnerable: 0.5,
  weak: 0.25,
  strength: 1,
  dexterity: 1,
  enemyStrength: 1,
  poison: 1,
  doom: 0.85,
  powerDamage: 1,
  powerBlock: 1,
  powerTempo: 1,
  growth: 1,
  orbPassive: 1,
  orbEvoke: 0.5,
  star: 2,
  retained: 0.3,
  /** What is gained by drawing before other plays, which a sampled draw order hides. */
  drawFirst: 0.2,
};

export type Weights = typeof WEIGHTS;
