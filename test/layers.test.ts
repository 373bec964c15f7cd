// Holds the source to its layers, and keeps import cycles out of what runs.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";

const ROOT = join(import.meta.dirname, "..");

/** Each imports only from itself and those before it. Names are below relay/, but for db and worker. */
const LAYERS = {
  worker: "db worker",
  game: "game",
  planner: "planner",
  basics: "basics",
  links: "links",
  records: "run replay",
  driver: "driver",
  review: "review",
  access: "access",
  memory: "memory",
  faces: "page cli mcp doctor demo spiretalk port.ts relay.ts services.ts",
  tooling: "tooling tsconfig.json",
};
const GAME_ENTRIES = ["relay/game/index.ts", "relay/game/run/index.ts"];
/** All that the rules of a fight may import from the rest of the game. None is a table. */
const BELOW_THE_RULES = ["relay/game/hash.ts", "relay/game/lists.ts", "relay/game/run/run.ts"];

const isIn = (part, file) => `${file}/`.startsWith(`${part}/`);
const layerOf = (file) =>
  Object.values(LAYERS).findIndex((parts) => parts.split(" ").some((part) => isIn(part, file.replace(/^relay\//, ""))));

const filesIn = (root) =>
  ["db", "worker", "relay"]
    .flatMap((top) => readdirSync(join(root, top), { recursive: true }).map((file) => `${top}/${file}`))
    .map((file) => file.replaceAll("\\", "/"))
    // An editor or the system may leave a hidden file.
    .filter((file) => !file.includes("/.") && statSync(join(root, file)).isFile());
const sourcesIn = (root) => filesIn(root).filter((file) => /\.(tsx?|m?js)$/.test(file));

/** Each [importer, imported], as the compiler finds them. Unlike a bundler, it also follows imports of types. */
function importsIn(root, files) {
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const options =
    "--ignoreConfig --explainFiles --listFilesOnly --noEmit --noLib --allowJs --module preserve --jsx preserve";
  const { stdout, stderr } = spawnSync(process.execPath, [tsc, ...options.split(" "), ...files], {
    ...{ cwd: root, encoding: "utf8", maxBuffer: 2 ** 26 },
  });
  const blocks = stdout.split(/\r?\n(?=\S)/).map((block) => ({ file: block.split(/\r?\n/)[0], block }));
  expect(
    blocks.map(({ file }) => file),
    stderr,
  ).toEqual(expect.arrayContaining(files));
  return blocks
    .flatMap(({ file, block }) => [...block.matchAll(/ from file '([^']+)'/g)].map(([, from]) => [from, file]))
    .filter(([from, to]) => files.includes(from) && /^(db|worker|relay|test)\//.test(to));
}

function faultOf([from, to]) {
  const names = Object.keys(LAYERS);
  if (isIn("test", to)) return "the product imports no test";
  if (layerOf(from) >= 0 && layerOf(to) > layerOf(from))
    return `${names[layerOf(from)]} comes before ${names[layerOf(to)]}`;
  if (!isIn("relay/game", to)) return undefined;
  if (!isIn("relay/game", from)) return GAME_ENTRIES.includes(to) ? undefined : "the game is imported by its index";
  const leavesTheRules = isIn("relay/game/fight", from) && !isIn("relay/game/fight", to);
  return leavesTheRules && !BELOW_THE_RULES.includes(to) ? "the rules import no table" : undefined;
}

function layerFaultsIn(root) {
  const unplaced = filesIn(root)
    .filter((file) => layerOf(file) < 0)
    .map((file) => `${file} is in no layer`);
  const against = importsIn(root, sourcesIn(root)).filter(faultOf);
  return [...unplaced, ...against.map((pair) => `${pair.join(" -> ")}: ${faultOf(pair)}`)].sort();
}

/** At least one cycle from each group of files that import one another. Imports of types are gone by then. */
function cyclesIn(root) {
  const contents = sourcesIn(root)
    .map((file) => `import "./${file}";`)
    .join("\n");
  const { inputs } = buildSync({
    ...{ stdin: { contents, resolveDir: root }, absWorkingDir: root, metafile: true, write: false, outdir: "out" },
    ...{
      bundle: true,
      format: "esm",
      platform: "node",
      packages: "external",
      loader: { ".css": "empty", ".svg": "empty" },
    },
  }).metafile;
  const [cycles, cleared] = [[], new Set()];
  function visit(file, path) {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(" -> "));
    else if (!cleared.has(file)) {
      for (const { path: next, external } of inputs[file].imports) if (!external) visit(next, [...path, file]);
      cleared.add(file);
    }
  }
  visit("<stdin>", []);
  return cycles;
}

test("every file is in a layer, and imports nothing from a later one", () => expect(layerFaultsIn(ROOT)).toEqual([]));

test("no files import one another at run time", () => expect(cyclesIn(ROOT)).toEqual([]));

test("only the planner's thread loads the planner", () => {
  const { inputs } = buildSync({
    ...{ entryPoints: ["relay/cli/main.ts"], absWorkingDir: ROOT, metafile: true, write: false },
    ...{ bundle: true, format: "esm", platform: "node", packages: "external" },
  }).metafile;
  const watched = ["driver/planning/thread.ts", "planner/plan.ts", "planner/selection.ts"];
  expect(watched.filter((file) => `relay/${file}` in inputs)).toEqual(["driver/planning/thread.ts"]);
});

function madeUpTree(files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "layers-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [file, text] of Object.entries({ "db/schema.ts": "", "worker/index.ts": "", ...files })) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  return root;
}

test("each kind of import against the layers is found", () => {
  const root = madeUpTree({
    "worker/index.ts": 'export const load = () => import("../relay/game/index.ts");',
    "relay/game/index.ts": 'import "./fight/turn.ts"; import "./cards/all.ts";',
    "relay/game/cards/all.ts": "export const cards = {};",
    "relay/game/fight/turn.ts": 'export * from "../cards/all.ts";',
    "relay/planner/plan.ts": 'import type { Link } from "../links/link.ts"; import "../game/index.ts";',
    "relay/links/link.ts": 'import "../game/fight/turn.ts"; export type Link = {};',
    "relay/cli/main.ts": 'import "../links/link.ts"; import "../../test/mod.ts";',
    "relay/basics/files/records.ts": 'import "../../links/link.ts";',
    "relay/memory/host/host.ts": 'export const load = () => import("../../cli/main.ts");',
    "relay/extras/new.ts": "",
    "relay/table.json": "{}",
    "test/mod.ts": "",
  });
  expect(layerFaultsIn(root)).toEqual([
    "relay/basics/files/records.ts -> relay/links/link.ts: basics comes before links",
    "relay/cli/main.ts -> test/mod.ts: the product imports no test",
    "relay/extras/new.ts is in no layer",
    "relay/game/fight/turn.ts -> relay/game/cards/all.ts: the rules import no table",
    "relay/links/link.ts -> relay/game/fight/turn.ts: the game is imported by its index",
    "relay/memory/host/host.ts -> relay/cli/main.ts: memory comes before faces",
    "relay/planner/plan.ts -> relay/links/link.ts: planner comes before links",
    "relay/table.json is in no layer",
    "worker/index.ts -> relay/game/index.ts: worker comes before game",
  ]);
});

test("a cycle is found, unless one of its imports is only of types", () => {
  const ring = (last) => ({
    "relay/a.ts": 'import { b } from "./b.ts"; export class A { b = b; }',
    "relay/b.ts": 'export { c as b } from "./c.ts";',
    "relay/c.ts": last,
  });
  expect(cyclesIn(madeUpTree(ring('import { A } from "./a.ts"; export const c = () => new A();')))).toEqual([
    "relay/a.ts -> relay/b.ts -> relay/c.ts -> relay/a.ts",
  ]);
  expect(cyclesIn(madeUpTree(ring('import type { A } from "./a.ts"; export const c = (a: A) => a;')))).toEqual([]);
});
