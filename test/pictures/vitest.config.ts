// The pictures are taken under Vitest, since they are staged as the page's tests are.
import { defineConfig } from "vitest/config";
import { NO_GAME } from "../support/no-game.ts";

/** A developer's own model is kept out of them. */
const NO_MODEL = { SPIRELINK_MODEL: "", SPIRELINK_MODEL_URL: "", SPIRELINK_MODEL_KEY: "" };

export default defineConfig({
  test: { include: ["test/pictures/take.ts"], env: { ...NO_GAME, ...NO_MODEL }, testTimeout: 180_000 },
});
