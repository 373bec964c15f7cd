/** Times in ms. None has been measured against the game. Tests change them. */
export const PACES = {
  /** Between reads: with no game, while the state is changing, in a fight, and elsewhere in a run. */
  absent: 2000,
  changing: 75,
  fight: 250,
  room: 500,
  /** Between reads in a shop, if reading opens its wares. */
  shop: 15_000,
  /** Between reads once they keep failing. */
  fault: 5000,
  /** A state is settled once it has held for this long, and for this many reads. */
  settle: 300,
  steadyReads: 3,
  /** The same, when something suggests that the game has more to show. */
  linger: 1500,
  /** The same for the map, which stays in view while the chosen room loads. */
  travel: 4000,
  /** For a command to show, and for the game to come back to the player after one. */
  effect: 4000,
  turn: 30_000,
  /** Reads fail for a moment when the room changes. This long is a fault. */
  failing: 2000,
  /** An answer that is this late puts what was last read in doubt. */
  late: 2000,
  /** For an answer. The mod waits for a frame of the game, however long that takes. */
  request: 5000,
};
