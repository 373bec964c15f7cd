// What each link makes of seeded fights, beside their true state.
import { describe, expect, test } from "vitest";
import { Game } from "../../../relay/demo/game.ts";
import { copyFight, inOrder, isOver } from "../../../relay/game/index.ts";
import { FightTracker } from "../../../relay/links/communication-mod/tracker.ts";
import { CombatState } from "../../../relay/links/communication-mod/wire.ts";
import { Fights } from "../../../relay/links/spire-mentor/fights.ts";
import { Combat, Envelope } from "../../../relay/links/spire-mentor/wire.ts";
import { FollowedFight } from "../../../relay/links/sts2mcp/fights.ts";
import { Names } from "../../../relay/links/sts2mcp/names.ts";
import { State } from "../../../relay/links/sts2mcp/wire.ts";
import { lineText } from "../../../relay/planner/explain.ts";
import { planTurn } from "../../../relay/planner/plan.ts";
import { combatPush } from "../../arena/communication-mod.ts";
import { round } from "../../arena/fights.ts";
import { instanceId } from "../../arena/screen.ts";
import { combatRequest } from "../../arena/spire-mentor-state.ts";
import { combatId, stateBody } from "../../arena/sts2mcp-state.ts";

const listener = { witnessed() {}, fightOver() {} };

/** `follow` gives a function from the true fight, and the command known to have led to it, to the fight seen. */
const LINKS = {
  "spire-mentor": {
    showsEnchantment: () => true,
    refOf: (_fight, enemy) => instanceId(enemy),
    follow() {
      const fights = new Fights(listener);
      let last;
      return (fight, _opens, taken) => {
        const request = combatRequest(fight);
        if (taken?.type === "play") fights.reported({ action: "ai_play", card: last.hand[taken.card] });
        last = fights.observe(Combat.parse(request), Envelope.parse(request), taken).fight;
        return last;
      };
    },
  },
  sts2mcp: {
    // Only as numbers and keywords in a card's text.
    showsEnchantment: (id) => ["SHARP", "NIMBLE", "STEADY"].includes(id),
    refOf: combatId,
    follow() {
      const names = new Names();
      const followed = new FollowedFight(listener, names);
      return (fight, _opens, taken) => {
        const state = State.parse(stateBody(fight));
        names.learn(state);
        followed.taken = taken;
        return followed.observe(state, state.player);
      };
    },
  },
  "communication-mod": {
    showsEnchantment: () => false,
    refOf: (_fight, enemy) => instanceId(enemy),
    follow() {
      const tracker = new FightTracker();
      return (fight, opens, taken) => tracker.observe(CombatState.parse(combatPush(fight, opens)), taken).fight;
    },
  },
};
const WAYS = {
  "from its start": { joinsAt: 0, told: true },
  "played by hand": { joinsAt: 0, told: false },
  "joined late": { joinsAt: 7, told: true },
};
const QUICKLY = { effort: 0.05 };
const MOST_DECISIONS = 40;

function play(link, { joinsAt, told }, setup, tally) {
  const deck = setup.deck.map((card) =>
    link.showsEnchantment(card.enchantment?.id) ? card : { ...card, enchantment: undefined },
  );
  const game = new Game({ ...setup, deck });
  const { fight } = game;
  let [see, turn, taken] = [link.follow(), 0, undefined];
  for (let decision = 0; decision < MOST_DECISIONS && !isOver(fight); decision++) {
    if (decision === joinsAt) [see, taken] = [link.follow(), undefined];
    const seen = see(fight, fight.turn > turn, told ? taken : undefined);
    turn = fight.turn;
    const enemies = seen.enemies.map(({ ref }) =>
      fight.enemies.find((enemy) => String(link.refOf(fight, enemy)) === ref),
    );
    const unlisted = inOrder(fight).filter((enemy) => !enemies.includes(enemy));
    const { command, forecast, steps } = planTurn(seen, QUICKLY);
    if (decision >= joinsAt) {
      tally.moves += enemies.length;
      tally.rightMoves += enemies.filter(({ move }, at) => move === seen.enemies[at].move).length;
      tally.forecasts++;
      tally.certain += +forecast.certain;
      // A forecast stays certain beside the true state only if it holds there.
      const truth = copyFight({ ...fight, enemies: [...enemies, ...unlisted] });
      if (forecast.certain && !planTurn({ ...seen, alternatives: [truth] }, QUICKLY).forecast.certain)
        tally.wrong.push(`${setup.character} against ${setup.monsters}, decision ${decision}: ${lineText({ steps })}`);
    }
    taken = command;
    game.apply(
      command.type === "play" ? { ...command, target: fight.enemies.indexOf(enemies[command.target]) } : command,
    );
  }
}

describe.each(Object.keys(LINKS))("through %s", (link) => {
  // Each way has its own share of the encounters, with the characters in turn.
  test.each(Object.keys(WAYS))("a fight %s has its true moves, and no false certainty", { timeout: 60_000 }, (way) => {
    const tally = { moves: 0, rightMoves: 0, forecasts: 0, certain: 0, wrong: [] };
    const offset = Object.keys(WAYS).indexOf(way);
    for (const setup of round(1).filter((_, at) => at % 46 === 8 * offset)) play(LINKS[link], WAYS[way], setup, tally);
    expect(tally.wrong).toEqual([]);
    expect(tally.rightMoves / tally.moves).toBeGreaterThan(0.99);
    expect(tally.certain / tally.forecasts).toBeGreaterThan(way === "joined late" ? 0.1 : 0.4);
  });
});
