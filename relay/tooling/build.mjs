// Bundles the relay and the Worker into dist/, which is all that the package ships.
import { cpSync, readdirSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";

/** @type {import("esbuild").BuildOptions} */
const common = {
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  outdir: "dist",
  metafile: true,
  logLevel: "warning",
};

const [relay] = await Promise.all([
  build({
    ...common,
    entryPoints: { spirelink: "relay/cli/main.ts" },
    platform: "node",
    target: "node20.19",
    // Each command, and MCP, loads only when used: that keeps the relay's start and idle memory small.
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
    banner: { js: 'import{createRequire as __require}from"node:module";const require=__require(import.meta.url);' },
    define: { __filename: "import.meta.filename" },
    alias: { "@modelcontextprotocol/server/_shims": "./relay/tooling/mcp-shims.ts" },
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

// Only stale chunks go: a running relay may still have to load the current ones.
const current = new Set(Object.keys(relay.metafile?.outputs ?? {}).map((path) => resolve(path)));
for (const name of readdirSync("dist/chunks")) {
  const path = resolve("dist/chunks", name);
  if (!current.has(path)) rmSync(path);
}
