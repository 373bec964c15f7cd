// Whole runs through the stand-in for each build of STS2MCP.
import { expect, test, vi } from "vitest";
import { RunGame } from "../../../relay/demo/run-game.ts";
import { newPower } from "../../../relay/game/index.ts";
import { newRun, resumeRun, steps } from "../../../relay/game/run/index.ts";
import { linkedRelay } from "../../arena/sts2mcp-relay.ts";
import { HASTY } from "../../support/planner.ts";

/** So that the run is short, and surely reaches its end. */
function weaken({ player, enemies }) {
  for (const enemy of enemies) enemy.hp = Math.min(enemy.hp, 5);
  player.block = 100;
  // Some bosses come back with all their HP.
  player.powers = [...player.powers.filter(({ id }) => id !== "STRENGTH"), newPower("STRENGTH", 300)];
}

const names = (deck) => deck.map(({ id, upgraded }) => id + upgraded).sort();

/** Plays until the run ends or play stalls. Each screen comes beside the truth at that moment. */
async function played(state, build, options) {
  const linked = await linkedRelay({ planner: HASTY, paces: { effect: 500 }, ...options });
  const { mod, driver } = linked;
  const game = new RunGame(state, weaken);
  const screens = [];
  const offered = driver.offered.bind(driver);
  vi.spyOn(driver, "offered").mockImplementation((choice) => {
    if (choice.decision && !choice.behind) screens.push({ ...choice, truth: { run: game.run, ...game.decision } });
    offered(choice);
  });
  mod.playRun(game, build);
  driver.play("run");
  await expect.poll(() => driver.mode !== "run" || driver.stall !== undefined, { timeout: 100_000 }).toBe(true);
  return { ...linked, game, screens };
}

test.each([
  ["0.4.0", "IRONCLAD", 0, 1],
  ["zephreo", "SILENT", 10, 3],
  ["cat", "DEFECT", 0, 3],
])(
  "through %s, a run of %s at Ascension %i is played from act %i to the Architect",
  async (build, character, ascension, act) => {
    const run = { ...newRun(character, ascension, 1).run, hp: 300, maxHp: 300, floor: act === 1 ? 0 : 33 };
    const start = resumeRun(run, 1, [{ do: "act", act }]);
    const { mod, relay, events, game, screens } = await played(start, build, { potions: "useful" });
    expect([relay.told("stall"), relay.told("problem"), mod.missteps, game.outcome]).toEqual([[], [], [], "won"]);
    expect(events.filter(({ kind }) => kind === "run_ended")).toMatchObject([{ outcome: "victory" }]);

    for (const { run, decision, truth } of screens) {
      const where = `floor ${run.floor}, ${decision.kind}`;
      // The map is first opened after the Ancient.
      if (truth.run.at.row > 0) expect([run.at, run.bosses], where).toEqual([truth.run.at, truth.run.bosses]);
      if (truth.run.at.row > 0) expect(run.map, where).toHaveLength(truth.run.map.length);
      if (build !== "0.4.0") expect([names(run.deck), run.deckInferred], where).toEqual([names(truth.run.deck), false]);
      if (truth.kind === "event" && !/^(CONTINUE$|REVEAL)/.test(decision.options[0]?.id ?? "REVEAL"))
        expect(decision.options, where).toMatchObject(truth.options.map(({ id }) => ({ id })));
    }
  },
  120_000,
);

test("under plain autopilot no step is taken between fights, not even the Ancient's dialogue", async () => {
  const { mod, driver } = await linkedRelay({ autopilot: true, planner: HASTY });
  mod.playRun(new RunGame(newRun("IRONCLAD", 0, 1)), "0.4.0");
  await expect.poll(() => driver.suggested).toBe(0);
  await mod.readAgain();
  expect(mod.posts).toEqual([]);
});

const ROOMS = {
  "a pick of five": [steps.remove(5)],
  "a pick of up to three": [steps.transform(3, "upTo")],
  "two cards of eight": [steps.takeCards(2, 2, steps.repeat(8, {}))],
  bundles: [{ do: "bundles", packs: steps.repeat(2, steps.repeat(3, {})) }],
  "the Crystal Sphere": [{ do: "event", id: "CRYSTAL_SPHERE" }],
  "the Fake Merchant": [{ do: "event", id: "FAKE_MERCHANT" }],
  "the Trial": [{ do: "event", id: "TRIAL" }],
};

test.each(Object.keys(ROOMS).flatMap((name) => ["0.4.0", "cat"].map((build) => [name, build])))(
  "%s is played to its end through %s",
  async (name, build) => {
    // With no map, the run stops after the room.
    const run = { ...newRun("IRONCLAD", 0, 1).run, gold: 200, map: undefined, at: undefined };
    const { mod, relay, game } = await played(resumeRun(run, 1, ROOMS[name]), build);
    expect([relay.told("stall"), mod.missteps, game.outcome]).toEqual([[], [], "stopped"]);
  },
);
