// Installs what is missing, then builds. Plain JavaScript, because it runs before anything is installed.
// It installs only what the build needs, or with --all the tools for testing and deploying too.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

process.chdir(join(import.meta.dirname, "../.."));

/** What goes into the bundles, and what makes them. */
const FOR_BUILDING = [
  ...[
    "@hono/node-server",
    "@hono/zod-validator",
    "@modelcontextprotocol/server",
    "@noble/hashes",
    "@streamparser/json",
  ],
  ...["commander", "drizzle-orm", "env-paths", "esbuild", "hono", "json5", "preact", "tinyexec"],
  ...["open", "p-limit", "proper-lockfile", "proxy-agent", "ps-list", "stubborn-fs", "write-file-atomic", "ws", "zod"],
];
const DRAFT = ".installing";

/** @type {(path: string) => { version: string } & Record<"dependencies" | "devDependencies", Record<string, string>>} */
const manifest = (path) => JSON.parse(readFileSync(path, "utf8"));

const isAll = process.argv.includes("--all");
const { dependencies, devDependencies, ...own } = manifest("package.json");
const tools = Object.fromEntries(
  Object.entries(devDependencies).filter(([name]) => isAll || FOR_BUILDING.includes(name)),
);

// npm writes its hidden lockfile last, so an interrupted install lacks it.
const isInstalled =
  existsSync("node_modules/.package-lock.json") &&
  Object.entries({ ...dependencies, ...tools }).every(([name, version]) => {
    const path = `node_modules/${name}/package.json`;
    return existsSync(path) && manifest(path).version === version;
  });

/** @type {(...args: string[]) => void} */
function npm(...args) {
  const program = process.env.npm_execpath;
  if (!program) throw new Error("Run this through npm, for example with `npm start`.");
  // The outer command's flags are inherited, so those that would skip or move the install are overridden.
  const flags = ["--ignore-scripts", "--include=dev", "--global=false", "--dry-run=false", "--no-audit", "--no-fund"];
  if (spawnSync(process.execPath, [program, ...args, ...flags], { stdio: ["ignore", 2, 2] }).status === 0) return;
  console.error("The install failed. Check your internet connection and run the command again.");
  process.exit(1);
}

/** npm cannot install a part of the devDependencies, so it is given a shorter manifest with the same lockfile. */
function installForBuilding() {
  rmSync(DRAFT, { recursive: true, force: true });
  mkdirSync(DRAFT);
  writeFileSync(join(DRAFT, "package.json"), JSON.stringify({ ...own, dependencies, devDependencies: tools }));
  cpSync("package-lock.json", join(DRAFT, "package-lock.json"));
  // Without it, the optional peers of drizzle-orm would stay.
  npm("install", `--prefix=${DRAFT}`, "--legacy-peer-deps");
  rmSync("node_modules", { recursive: true, force: true });
  renameSync(join(DRAFT, "node_modules"), "node_modules");
  rmSync(DRAFT, { recursive: true });
}

if (!isInstalled) {
  console.error(`Installing what ${isAll ? "the tests need (about 500 MB" : "spirelink needs (about 80 MB"}, once)...`);
  if (isAll) npm("ci");
  else installForBuilding();
}

await import("./build.mjs");
