// What the network should have said of each state of a played fight, judged by the states that followed.
// A record is { states, pairs }. A state is { hp, maxHp, savings, input, next }, and has no input once the fight is over.
import { RUN } from "../../relay/planner/lasting.ts";
import { WEIGHT_COUNT, WORK } from "../../relay/planner/model/network.ts";

/** How far a target rests on later turns, and not on the estimate for the next one. */
export const REACH = { state: 0.7, gap: 0.4 };

export const worthOf = ({ win, hp, kept }) => hp + RUN * win + kept;
const blend = (own, later, reach) => own + reach * (later - own);

function estimateOf({ hp, maxHp, savings, input }, network) {
  if (!input) return hp > 0 ? { win: 1, hp, kept: savings } : { win: 0, hp: 0, kept: 0 };
  network.floats.set(input, WEIGHT_COUNT + WORK.input);
  const estimate = network.run(WEIGHT_COUNT, { hp, maxHp });
  return { win: estimate.win, hp: estimate.hp, kept: estimate.kept * savings };
}

/** Gives examples: two states, a target for each, and a target for the gap between their worths. */
export function examplesOf({ states, pairs }, network) {
  const estimates = states.map((state) => estimateOf(state, network));
  const targets = [];
  for (let at = states.length - 1; at >= 0; at--) {
    const { next } = states[at];
    if (next === undefined) continue;
    const [own, later = own] = [estimates[next], targets[next]];
    const part = (name) => blend(own[name], later[name], REACH.state);
    targets[at] = { win: part("win"), hp: part("hp"), kept: part("kept") };
  }

  const examples = [];
  let following;
  for (const pair of pairs.toReversed()) {
    const [first, second] = pair.map((at) => states[at].next);
    const own = worthOf(estimates[first]) - worthOf(estimates[second]);
    const goesOn = following?.pair[0] === first && following.pair[1] === second;
    following = { pair, gap: goesOn ? blend(own, following.gap, REACH.gap) : own };
    examples.push({ states: pair.map((at) => states[at]), targets: pair.map((at) => targets[at]), gap: following.gap });
  }
  return examples;
}
