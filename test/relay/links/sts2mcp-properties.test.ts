// The link's reading of a state, without its socket, over many states.
import { expect, test } from "vitest";
import { Answers } from "../../../relay/driver/planning/answers.ts";
import { screenText } from "../../../relay/driver/screen-text.ts";
import { living } from "../../../relay/game/index.ts";
import { FollowedFight } from "../../../relay/links/sts2mcp/fights.ts";
import { Names } from "../../../relay/links/sts2mcp/names.ts";
import { Screens } from "../../../relay/links/sts2mcp/screens.ts";
import { SightingReader } from "../../../relay/links/sts2mcp/sightings.ts";
import { Surveyor } from "../../../relay/links/sts2mcp/surveyor.ts";
import { isPlayersMove, State } from "../../../relay/links/sts2mcp/wire.ts";
import { planTurn } from "../../../relay/planner/plan.ts";
import { seenFight } from "../../../relay/planner/seen.ts";
import { playFight } from "../../arena/arena.ts";
import { CHARACTERS, setupFor } from "../../arena/fights.ts";
import { cardsBody, stateBody } from "../../arena/sts2mcp.ts";
import { stage } from "../../support/fight.ts";

const QUICK = { effort: 0.1 };
const follow = (names) => new FollowedFight({ witnessed() {} }, names);

test.each(Object.keys(CHARACTERS))("as %s, every forecast is the one made on the true state", async (character) => {
  for (const monsters of [["BYGONE_EFFIGY"], ["SKULKING_COLONY"], ["TOADPOLE", "TOADPOLE"]]) {
    const names = new Names();
    const followed = follow(names);
    await playFight(setupFor(character, 0, monsters, 1), (fight) => {
      const state = State.parse(stateBody(fight));
      names.learn(state);
      const { command, forecast } = planTurn(seenFight({ ...fight, enemies: living(fight) }), QUICK);
      expect(planTurn(followed.observe(state, state.player), QUICK), `${monsters}`).toMatchObject({
        command,
        forecast,
      });
      followed.taken = command;
      return { ...command, target: fight.enemies.indexOf(living(fight)[command.target]) };
    });
  }
});

function pathsIn(value, path = []) {
  const inner = value && typeof value === "object" ? Object.keys(value) : [];
  return [path, ...inner.flatMap((key) => pathsIn(value[key], [...path, key]))];
}

function withValue(body, path, value) {
  const copy = structuredClone(body);
  path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
  return copy;
}

const WILD = [undefined, null, -1, 0, 2 ** 31 - 1, 1.5, "", "X", "constructor", "999999x999", true, [], [null], {}];
const fight = stage({
  ...{ hand: "WHIRLWIND DEFEND", draw: "BASH", relics: "PEN_NIB", potions: ["FIRE_POTION"], orbs: "DARK" },
  ...{ ostyHp: 3, ostyMaxHp: 3, stars: 1, powers: { STRENGTH: 1 } },
  enemies: [{ attack: 5, hits: 2, powers: { HARDENED_SHELL: 9, SLOW: 1 } }],
});
const FIGHT = stateBody(fight);
const cards = cardsBody(fight, ["BASH"]);
const point = { index: 0, col: 1, row: 1, type: "Shop", children: [[1, 2]] };
const SCREENS = {
  hand_select: { mode: "simple_select", prompt: "2", cards, selected_cards: [{ name: "Bash" }], can_confirm: true },
  card_select: { screen_type: "select", cards, can_confirm: false, min_select: 1, max_select: 2 },
  card_reward: { cards, alternatives: [{ option_id: "REROLL" }] },
  crystal_sphere: { clickable_cells: [{ x: 1, y: 1 }], revealed_items: [{ x: 1, y: 1, width: 1, height: 1 }] },
  map: { current_position: point, next_options: [{ ...point, leads_to: [point] }], nodes: [point], boss: { id: "B" } },
  shop: { items: [{ index: 0, category: "card", price: 1, is_stocked: true, can_afford: true, card_id: "BASH" }] },
  event: {
    event_id: "NEOW",
    is_ancient: true,
    options: [{ index: 0, title: "Go", option_key: "NEOW.pages.A.options.B" }],
  },
  rewards: { items: [{ index: 0, type: "gold", gold_amount: 1 }], can_proceed: true },
};

test("no value in any field can crash the link: a state is either refused or used", async () => {
  const cases = [
    ...pathsIn(FIGHT).map((path) => [FIGHT, path]),
    ...Object.entries(SCREENS).flatMap(([type, screen]) =>
      pathsIn(screen, [type]).map((path) => [{ ...FIGHT, state_type: type, [type]: screen }, path]),
    ),
  ].filter(([, path]) => path.length > 0);
  const crashes = [];
  const plain = State.parse(FIGHT);
  // Most fields are never read, and give the same state again.
  const used = new Set();
  for (const [body, path] of cases) {
    for (const value of WILD) {
      const { data: state } = State.safeParse(withValue(body, path, value));
      if (!state || used.has(JSON.stringify(state))) continue;
      used.add(JSON.stringify(state));
      try {
        const names = new Names();
        const followed = follow(names);
        followed.observe(plain, plain.player);
        names.learn(state);
        const surveyor = new Surveyor(names);
        const screens = new Screens(surveyor);
        surveyor.see(state);
        screens.see(state);
        await new SightingReader(async () => undefined).see(state, {});
        const screen = screens.of(state);
        const behind = screen && state.player && followed.behind(state, state.player);
        new Answers().to({ kind: "screen", decision: screen?.decision, behind }, QUICK, () => false);
        if (screen) screenText({ ...screen, run: surveyor.run });
        if (isPlayersMove(state)) planTurn(followed.observe(state, state.player), QUICK);
      } catch (error) {
        crashes.push(`${path.join(".")} = ${JSON.stringify(value)}: ${error}`);
      }
    }
  }
  expect(crashes).toEqual([]);
  expect(used.size).toBeGreaterThan(300);
});
