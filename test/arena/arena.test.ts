import { expect, test } from "vitest";
import { testRelay } from "../support/relay.ts";
import { playAll, throughSocket, total } from "./arena.ts";
import { CHARACTERS, round } from "./fights.ts";
import { greedy } from "./greedy.ts";

test.each(Object.keys(CHARACTERS))(
  "through the socket, the %s never stalls and loses less HP than greedy",
  async (character) => {
    const setups = round(7)
      .filter((setup) => setup.character === character)
      .filter((_, at) => at % 4 === 0);
    const planned = await playAll(setups, throughSocket((await testRelay({ autopilot: true })).url));
    const baseline = await playAll(setups, greedy);
    expect(planned.flatMap((result) => result.stalls)).toEqual([]);
    expect(total(planned, (result) => result.hpLost)).toBeLessThan(0.85 * total(baseline, (result) => result.hpLost));
  },
);
