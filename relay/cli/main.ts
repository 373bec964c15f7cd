#!/usr/bin/env node
// An old Node cannot even read the rest, so this file imports next to nothing and uses no new syntax.
import { isNodeTooOld, OLDEST_NODE } from "../node-version.ts";

const { node } = process.versions;
if (isNodeTooOld(node)) {
  console.error(
    `spirelink: This is Node.js ${node}, and ${OLDEST_NODE} or later is needed. Get it at https://nodejs.org.`,
  );
  process.exitCode = 1;
} else void import("./run.ts").then(({ run }) => run());
