import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mentorRelay } from "../arena/spire-mentor-relay.ts";
import { REFERENCE } from "./reference.ts";

const folder = `${REFERENCE}/samples/spire-mentor`;
const sample = (name) => JSON.parse(readFileSync(`${folder}/${name}`, "utf8"));
const requests = readdirSync(folder).filter((name) => name !== "exchange.json");

test.each(requests)("%s is understood, and only a fight's decision gets a move", async (name) => {
  const { mod, relay } = await mentorRelay({ autopilot: true });
  const request = sample(name);
  const { best } = await mod.ask(request);
  expect(best !== undefined).toBe(Boolean(request.hand ?? request.combat));
  expect(relay.told("problem")).toEqual([]);
  expect((await relay.services.linkManager.survey()).run.deck).toHaveLength(request.run_state.master_deck.length);
  await expect.poll(() => relay.services.run.live()?.floor).toBe(request.floor);
});

test("the sample turn kills the attacker, and its numbers are read as base or final", async () => {
  const { mod, driver } = await mentorRelay();
  await mod.ask(sample("combat.json"));
  expect(driver.fight.hand.map(({ damage, cost }) => [damage, cost])).toMatchObject([
    [6, 1],
    [10, 2],
    [0, 0],
    [5, "X"],
  ]);
  expect(driver.plan.forecast).toMatchObject({ kills: ["Toadpole 1"], hpLost: 0 });
});

test("the sample selection shows Osty and the orb", async () => {
  const { mod, driver } = await mentorRelay();
  expect((await mod.ask(sample("card_select_osty_orb.json"))).best).toEqual({
    action: "choose",
    index: 0,
    label: "Strike",
  });
  expect(driver.choice.behind.fight).toMatchObject({ ostyHp: 6, orbs: [{ type: "LIGHTNING" }] });
});

test("the sample exchange ends the run", async () => {
  const events = [];
  const { mod } = await mentorRelay({ onRunEvent: (event) => events.push(event) });
  await mod.ask(sample("combat.json"));
  mod.send(...sample("exchange.json").flatMap(({ from, message }) => (from === "mod" ? [message] : [])));
  await expect.poll(() => events.at(-1)).toMatchObject({ kind: "run_ended", outcome: "death" });
});
