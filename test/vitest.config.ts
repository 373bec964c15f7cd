import { defineConfig } from "vitest/config";
import { NO_GAME } from "./support/no-game.ts";

/** A developer's own proxy is kept out of the tests. */
const NO_PROXIES = ["HTTP", "HTTPS", "ALL", "NO"].flatMap((kind) => [`${kind}_PROXY`, `${kind}_PROXY`.toLowerCase()]);
const env = { ...NO_GAME, ...Object.fromEntries(NO_PROXIES.map((name) => [name, ""])) };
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
      { test: { ...common, name: "all", include: ["test/**/*.test.ts"], env } },
      { test: { ...common, name: "sqlite", include: STORING, env: { ...env, WORKER_DATABASE: "sqlite" } } },
    ],
  },
});
