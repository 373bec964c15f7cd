// Bundles the relay and the Worker into dist/, which is all that the package ships.
import { cpSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import writeFileAtomic from "write-file-atomic";

const MAIN = "relay/cli/main.ts";

/** @type {import("esbuild").BuildOptions} */
const common = {
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  outdir: "dist",
  logLevel: "warning",
};

/**
 * esbuild makes a chunk for each set of users that some code has, and a chunk costs half a millisecond to load. With
 * all that loads later counted as a user of `start`, its code comes in a few chunks instead of forty.
 * @type {import("esbuild").Plugin}
 */
const startInOnePiece = {
  name: "start-in-one-piece",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir, importer }) =>
      kind === "dynamic-import" && importer !== resolve(MAIN)
        ? { path: resolve(resolveDir, path), namespace: "later" }
        : undefined,
    );
    onLoad({ filter: /./, namespace: "later" }, ({ path }) => ({
      contents: `import "./relay/cli/start.ts"; export * from ${JSON.stringify(path)};`,
      resolveDir: ".",
    }));
  },
};

const [relay] = await Promise.all([
  build({
    ...common,
    entryPoints: { spirelink: MAIN },
    platform: "node",
    target: "node20.19",
    // Each command, and MCP, loads only when used: that keeps the relay's start and idle memory small.
    splitting: true,
    plugins: [startInOnePiece],
    chunkNames: "chunks/[hash]",
    write: false,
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

// CommonJS packages need `require`, all through one helper of esbuild's. A banner would repeat this in every chunk.
const REQUIRE = 'import{createRequire as __require}from"node:module";const require=__require(import.meta.url);';
const files = (relay.outputFiles ?? []).toSorted((a, b) => (a.path < b.path ? -1 : 1));
const current = new Set(files.map(({ path }) => path));
mkdirSync("dist/chunks", { recursive: true });
// The entry sorts last, so that it never names a chunk that is not there yet.
for (const { path, text } of files)
  writeFileAtomic.sync(path, text.includes("Dynamic require of") ? REQUIRE + text : text, {
    mode: text.startsWith("#!") ? 0o755 : 0o644,
    fsync: false,
  });

// Only stale chunks go: a running relay may still have to load the current ones.
for (const name of readdirSync("dist/chunks")) {
  const path = resolve("dist/chunks", name);
  if (name.endsWith(".js") && !current.has(path)) rmSync(path, { force: true });
}
