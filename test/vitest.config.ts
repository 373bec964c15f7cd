import { defineConfig } from "vitest/config";
import { NO_GAME } from "./support/no-game.ts";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    env: NO_GAME,
    // The default leaves a core idle, which on a small machine is half of it.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
