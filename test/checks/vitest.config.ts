// Checks that `npm test` leaves out, because they need reference data or the network.
import { defineConfig } from "vitest/config";

export default defineConfig({ test: { include: ["test/checks/*.check.ts"], testTimeout: 300_000 } });
