// Finds wrangler and Miniflare, its local runtime. They are far too large to ship,
// so outside a checkout they are installed once.
import { existsSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { x } from "tinyexec";
import { devDependencies } from "../../package.json";
import { createOnce } from "../cloud/create-once.ts";
import { Failure, messageOf } from "../failure.ts";
import { CACHE_DIR } from "../store/folders.ts";
import type { Say } from "../terminal.ts";
import { onStopSignal } from "./signals.ts";

const VERSION = devDependencies.wrangler;

export const loadRuntime = async (say: Say): Promise<typeof import("miniflare")> =>
  createRequire(await findWrangler(say))("miniflare");

/** Gives the path of its manifest. */
export async function findWrangler(say: Say): Promise<string> {
  const cached = join(CACHE_DIR, `wrangler-${VERSION}-${process.platform}-${process.arch}`);
  let wrangler = pinnedWrangler(import.meta.filename);
  if (!wrangler) {
    await createOnce(cached, (draft) => install(draft, say)).catch((error: unknown) => {
      throw new Failure(`Could not install wrangler, which runs the Worker: ${messageOf(error)}`);
    });
    wrangler = pinnedWrangler(join(cached, "package.json"));
  }
  if (!wrangler) throw new Failure(`The copy of wrangler in ${cached} is damaged. Delete that folder and try again.`);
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
  const { exitCode, stderr } = await Promise.resolve(npm).finally(forget);
  if (npm.killed) throw new Error("it was interrupted.");
  if (exitCode !== 0) throw new Error(`npm failed. Check the network and try again.\n${stderr.trim()}`);
}
