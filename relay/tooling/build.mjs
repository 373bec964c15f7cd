// Bundles the relay, its two threads, the Worker and the page into dist/.
import { cpSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import writeFileAtomic from "write-file-atomic";
import { licensesOf } from "./licenses.mjs";

/** @type {import("esbuild").BuildOptions} */
const common = {
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  outdir: "dist",
  logLevel: "warning",
  metafile: true,
};

/** @type {import("esbuild").BuildOptions} */
const forNode = {
  ...common,
  platform: "node",
  target: "node20.19",
  // The second runs PAC scripts, which the relay never asks for.
  external: ["libsql", "pac-proxy-agent"],
  // CommonJS packages expect these two.
  banner: { js: 'import{createRequire as __require}from"node:module";const require=__require(import.meta.url);' },
  define: { __filename: "import.meta.filename" },
  write: false,
};

const [relay, threads, ...others] = await Promise.all([
  // Each command, and MCP, loads only when used: that keeps the relay's start and idle memory small.
  build({ ...forNode, entryPoints: { spirelink: "relay/cli/main.ts" }, splitting: true, chunkNames: "chunks/[hash]" }),
  build({
    ...forNode,
    entryPoints: {
      "chunks/database": "relay/memory/database/main.ts",
      "chunks/planner": "relay/driver/planning/main.ts",
    },
  }),
  build({ ...common, entryPoints: { worker: "worker/index.ts" }, conditions: ["workerd", "worker"] }),
  build({
    ...common,
    entryPoints: ["main.tsx", "index.html", "icon.svg"].map((name) => `relay/page/client/${name}`),
    loader: { ".html": "copy", ".svg": "copy" },
    outdir: "dist/page",
    target: "es2023",
  }),
]);
cpSync("db/migrations", "dist/migrations", { recursive: true, filter: (path) => !path.endsWith("meta") });
// On Windows ps-list runs a program that it looks for beside its own code. SQLite is built only for x64 there.
cpSync("node_modules/ps-list/vendor", "dist/chunks/vendor", {
  recursive: true,
  // The name has the version, and a running program cannot be replaced.
  force: false,
  filter: (path) => !path.endsWith("x86.exe"),
});

const bundled = [relay, threads, ...others].flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
writeFileAtomic.sync("dist/licenses.txt", licensesOf(bundled), { fsync: false });

// A relay may be running from these files. The entry sorts last, so that it never names a chunk that is not there yet.
const files = [relay, threads]
  .flatMap(({ outputFiles = [] }) => outputFiles)
  .sort((a, b) => (a.path < b.path ? -1 : 1));
mkdirSync("dist/chunks", { recursive: true });
for (const { path, text } of files)
  writeFileAtomic.sync(path, text, { mode: text.startsWith("#!") ? 0o755 : 0o644, fsync: false });
for (const name of readdirSync("dist/chunks")) {
  const path = resolve("dist/chunks", name);
  if (name.endsWith(".js") && !files.some((file) => file.path === path)) rmSync(path, { force: true });
}
