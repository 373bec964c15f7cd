// Checks that `npm test` leaves out, because they need reference data or the network.
import { defineConfig } from "vitest/config";
import { NO_GAME } from "../support/no-game.ts";

export default defineConfig({
  test: { include: ["test/checks/*.check.ts"], env: NO_GAME, testTimeout: 300_000, hookTimeout: 120_000 },
});
