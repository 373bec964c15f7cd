// Finds wrangler, which only `deploy` needs. It is far too large to ship, so outside a checkout it is installed once.
import { existsSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { x } from "tinyexec";
import { devDependencies } from "../../../package.json";
import { IS_DOWNLOAD } from "../../basics/command-line.ts";
import { Failure, messageOf } from "../../basics/failure.ts";
import { createOnce } from "../../basics/files/create-once.ts";
import { CACHE_DIR } from "../../basics/files/folders.ts";
import { onStopSignal } from "../../basics/signals.ts";
import { type Say, working } from "../../basics/terminal.ts";

const VERSION = devDependencies.wrangler;
const CACHED = join(CACHE_DIR, `wrangler-${VERSION}-${process.platform}-${process.arch}`);

const NPM_FAILED = IS_DOWNLOAD
  ? "it needs npm, which this download lacks. Install Node.js from https://nodejs.org or, if you have it, check the network."
  : "npm failed. Check the network and try again.";

/** The same as in wrangler.toml. */
export const COMPATIBILITY_DATE = "2026-04-26";

/** Gives the path of its manifest. */
export async function findWrangler(say: Say): Promise<string> {
  let wrangler = pinnedWrangler(import.meta.filename);
  if (!wrangler) {
    await createOnce(CACHED, (draft) => install(draft, say)).catch((error: unknown) => {
      throw new Failure(`Could not download wrangler, Cloudflare's tool for deploying: ${messageOf(error)}`);
    });
    wrangler = pinnedWrangler(join(CACHED, "package.json"));
  }
  if (!wrangler) throw new Failure(`The copy of wrangler in ${CACHED} is damaged. Delete that folder and try again.`);
  return wrangler;
}

/** The manifest of the wrangler that a file can import, if it is the version that we test with. */
function pinnedWrangler(file: string): string | undefined {
  const folders = createRequire(file).resolve.paths("wrangler") ?? [];
  return folders
    .map((folder) => join(folder, "wrangler", "package.json"))
    .find((manifest) => existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).version === VERSION);
}

async function install(folder: string, say: Say): Promise<void> {
  say(`Installing wrangler ${VERSION} into ${CACHE_DIR} (about 210 MB, once)...`);
  await writeFile(join(folder, "package.json"), JSON.stringify({ dependencies: { wrangler: VERSION } }));
  // Settings inherited from an outer npm must not move the install, skip it or leave out workerd's binary.
  const flags = ["--prefix=.", "--global=false", "--dry-run=false", "--include=optional", "--ignore-scripts"];
  const npm = x("npm", ["install", ...flags, "--no-audit", "--no-fund", "--loglevel=error"], {
    nodeOptions: { cwd: folder },
  });
  const forget = onStopSignal(() => npm.kill("SIGKILL"));
  const { exitCode, stderr } = await working(Promise.resolve(npm))
    .catch((error: unknown) => ({ exitCode: 1, stderr: messageOf(error) }))
    .finally(forget);
  if (npm.killed) throw new Error("it was interrupted.");
  if (exitCode !== 0) throw new Error(`${NPM_FAILED}\n${stderr.trim()}`);
}
