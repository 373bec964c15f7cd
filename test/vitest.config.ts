import { defineConfig } from "vitest/config";
import { NO_GAME } from "./support/no-game.ts";

const common = { testTimeout: 60_000, hookTimeout: 60_000, expect: { poll: { timeout: 20_000 } } };
/** The Worker's tests that use a database. */
const STORING = ["accounts", "bin", "copy", "curves", "openapi", "past", "routes"].map(
  (name) => `test/worker/${name}.test.ts`,
);

export default defineConfig({
  test: {
    // The default leaves a core idle, which on a small machine is half of it.
    maxWorkers: "100%",
    projects: [
      { test: { ...common, name: "all", include: ["test/**/*.test.ts"], env: NO_GAME } },
      { test: { ...common, name: "sqlite", include: STORING, env: { ...NO_GAME, WORKER_DATABASE: "sqlite" } } },
    ],
  },
});
