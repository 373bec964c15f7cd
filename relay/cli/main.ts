#!/usr/bin/env node
// An old Node cannot even read the rest, so this file imports next to nothing and uses no new syntax.
import { isNodeTooOld, OLDEST_NODE } from "./node-version.ts";

const { node } = process.versions;
const args = process.argv.slice(2);
const gameAt = args[0] === "start" ? args.indexOf("--") + 1 : 0;

// Before anything is checked, because the game must start whatever is wrong.
if (gameAt > 0 && gameAt < args.length)
  void import("./with-game.ts").then(({ startWithGame }) =>
    startWithGame(args.slice(0, gameAt - 1), args.slice(gameAt)),
  );
else if (isNodeTooOld(node)) {
  console.error(
    `spirelink: This is Node.js ${node}, and ${OLDEST_NODE} or later is needed. Get it at https://nodejs.org.`,
  );
  process.exitCode = 1;
} else void import("./run.ts").then(({ run }) => run());
