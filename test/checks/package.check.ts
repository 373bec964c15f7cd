// The packed tarball, installed outside the checkout, with an empty cache folder.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { x } from "tinyexec";
import { expect, onTestFinished, test } from "vitest";
import { post } from "../../relay/links/communication-mod/stand-in.ts";
import { newFolder } from "../support/host.ts";
import { combat, playCard } from "../support/pushes.ts";

test("start, host, talk and a dry deploy run from the tarball, which is one package", async () => {
  const home = newFolder();
  mkdirSync(home);
  writeFileSync(join(home, "package.json"), "{}");
  const packed = await x("npm", ["pack", "--silent", "--pack-destination", home], { throwOnError: true });
  await x("npm", ["install", `./${packed.stdout.trim()}`], { throwOnError: true, nodeOptions: { cwd: home } });
  expect(readdirSync(join(home, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["spirelink"]);

  const bin = join(home, "node_modules/spirelink/dist/spirelink.js");
  const cache = join(home, "cache");
  const options = {
    cwd: home,
    env: { ...process.env, XDG_CACHE_HOME: cache, LOCALAPPDATA: cache, SPIRELINK_MODEL_URL: "", SPIRELINK_MODEL: "" },
  };
  async function serve(...args) {
    const child = spawn(process.execPath, [bin, ...args, "--port", "0", "--data-dir", "data"], options);
    const closed = once(child, "close");
    onTestFinished(() => child.kill() && closed);
    let output = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (output += data));
    await expect.poll(() => output, { timeout: 240_000 }).toContain("running at");
    return { url: /http:\/\/127\.0\.0\.1:\d+/.exec(output)[0], output };
  }

  const host = await serve("host");
  expect((await fetch(`${host.url}/health`)).status).toBe(200);
  const relay = await serve("start", "--autopilot");
  expect(JSON.parse(await post(relay.url, combat({ hand: "STRIKE:1" })))).toEqual(playCard(0, 0));

  const talk = x(process.execPath, [bin, "talk", "tanx", "--json", "--data-dir", "data"], {
    stdin: "1\n",
    nodeOptions: options,
  });
  const replies = (await talk).stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(replies).toMatchObject([{ linesLeft: 3 }, { linesLeft: 2 }]);

  const deploy = await x(process.execPath, [bin, "deploy", "--dry-run", "--data-dir", "data"], {
    nodeOptions: options,
  });
  expect([deploy.exitCode, deploy.stdout]).toEqual([0, expect.stringContaining("dry run passed")]);
});
