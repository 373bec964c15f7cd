import { expect, onTestFinished } from "vitest";
import { testRelay } from "../support/relay.ts";
import { MentorMod } from "./spire-mentor.ts";

/** A stand-in mod for one test. It fails the test if it is sent anything that could change the game by itself. */
export async function testMod(options) {
  const mod = await new MentorMod(options).listen(options?.port);
  onTestFinished(async () => {
    await mod.close();
    expect(mod.received.filter(({ action }) => !["ping", "advice", "list_snapshots"].includes(action))).toEqual([]);
  });
  return mod;
}

/** A relay that has chosen Spire Mentor, connected to a stand-in. `mod.play(setup)` then plays a whole fight through it. */
export async function mentorRelay(relayOptions, modOptions) {
  const mod = await testMod(modOptions);
  const relay = await testRelay({ link: "spire-mentor", mentorPort: mod.port, ...relayOptions });
  await expect.poll(() => relay.services.driver.link?.id, { interval: 2 }).toBe("spire-mentor");
  return { mod, relay, driver: relay.services.driver };
}
