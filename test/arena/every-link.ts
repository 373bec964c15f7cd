// The same fight through any link, and its forecast beside the one made on the true state.

import { inOrder } from "../../relay/game/index.ts";
import { planTurn } from "../../relay/planner/plan.ts";
import { seenFight } from "../../relay/planner/seen.ts";
import { playFight, throughSocket } from "./arena.ts";

/** `certain` is left out: a link that cannot see block is right to doubt. */
export const figuresOf = ({ damage, block, hpLost, wins, dies }) => ({ damage, block, hpLost, wins, dies });

export const truePlan = (fight, options) => planTurn(seenFight({ ...fight, enemies: inOrder(fight) }), options);
export const trueFigures = (fight, options) => figuresOf(truePlan(fight, options).forecast);

/** Each plays a fight with a relay on autopilot. `watch` is given the true state once the relay has decided on it. */
export const PLAY_THROUGH = {
  "spire-mentor": ({ mod }, setup, watch, options) => Object.assign(mod, options).play(setup, watch),
  sts2mcp({ mod }, setup, watch, options) {
    mod.onPost = async () => void (await watch(mod.game.fight));
    return mod.play(setup, options);
  },
  "communication-mod": ({ relay }, setup, watch) =>
    playFight(setup, async (fight, opensTurn) => {
      const command = await throughSocket(relay.url)(fight, opensTurn);
      await watch(fight);
      return command;
    }),
};
