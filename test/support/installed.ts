import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { DIST, newFolder } from "./host.ts";

/** The built files outside the checkout, as a player has them: with SQLite, and an npm that only fails. Not for Windows. */
export function installed() {
  const home = newFolder();
  // npm is looked for there before it is beside Node.
  const [bin, dist, dataDir] = ["node_modules/.bin", "dist", "data"].map((name) => join(home, name));
  mkdirSync(bin, { recursive: true });
  cpSync(DIST, dist, { recursive: true });
  symlinkSync(join(DIST, "../node_modules/libsql"), join(home, "node_modules/libsql"));
  writeFileSync(join(home, "package.json"), '{"type":"module"}');
  function addProgram(name, script) {
    writeFileSync(join(bin, name), script);
    chmodSync(join(bin, name), 0o755);
  }
  addProgram("npm", "#!/bin/sh\necho 'npm error network ETIMEDOUT' >&2; exit 1");
  const env = {
    ...process.env,
    HOME: home,
    XDG_CACHE_HOME: home,
    NODE_PATH: "",
    npm_config_offline: "true",
    PATH: bin + delimiter + process.env.PATH,
  };
  const command = [process.execPath, join(dist, "spirelink.js"), "start", "--port", "0", "--data-dir", dataDir];

  /** `wrap` gives the command line that runs it. */
  async function start(wrap = (words) => words) {
    const [program, ...args] = wrap(command);
    const child = spawn(program, args, { env });
    const closed = once(child, "close");
    onTestFinished(() => child.kill() && closed);
    let output = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (output += data));
    await expect.poll(() => output).toContain("Ctrl-C");
    return {
      url: output.match(/http:[\d/.:]+/)[0],
      link: output.match(/http:\S+/)[0],
      child,
      closed,
      output: () => output,
    };
  }
  return { home, dist, dataDir, env, addProgram, start };
}
