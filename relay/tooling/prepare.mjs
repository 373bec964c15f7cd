// Installs what is missing, then builds. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

process.chdir(join(import.meta.dirname, "../.."));

/** @type {(path: string) => { version: string, devDependencies: Record<string, string> }} */
const manifest = (path) => JSON.parse(readFileSync(path, "utf8"));

// npm writes its hidden lockfile last, so an interrupted install lacks it.
const installed =
  existsSync("node_modules/.package-lock.json") &&
  Object.entries(manifest("package.json").devDependencies).every(([name, version]) => {
    const path = `node_modules/${name}/package.json`;
    return existsSync(path) && manifest(path).version === version;
  });

if (!installed) {
  console.error("Installing what spirelink needs (about 500 MB, once)...");
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error("Run this through npm, for example with `npm start`.");
  // The outer command's flags are inherited, so those that would skip or move the install are overridden.
  const flags = ["--ignore-scripts", "--include=dev", "--global=false", "--dry-run=false", "--no-audit", "--no-fund"];
  const { status } = spawnSync(process.execPath, [npm, "ci", ...flags], { stdio: ["ignore", 2, 2] });
  if (status !== 0) {
    console.error("The install failed. Check your internet connection and run the command again.");
    process.exit(1);
  }
}

await import("./build.mjs");
