import { cpSync, mkdirSync } from "node:fs";
import { isAbsolute, join, relative } from "node:path";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { x } from "tinyexec";
import { expect, test } from "vitest";
import { DIST, newFolder, spirelink } from "../support/host.ts";
import { combat } from "../support/pushes.ts";
import { connectMcp, testRelay } from "../support/relay.ts";

test("two clients launched from the printed configuration, in another folder, share one relay", async () => {
  const [relay, installed, elsewhere] = [await testRelay(), newFolder(), newFolder()];
  cpSync(DIST, join(installed, "dist"), { recursive: true });
  cpSync(join(DIST, "../package.json"), join(installed, "package.json"));
  mkdirSync(join(elsewhere, "deeper"), { recursive: true });
  const printed = await x(
    process.execPath,
    ["dist/spirelink.js", "mcp", "--config", "--data-dir", relative(installed, relay.dataDir)],
    { nodeOptions: { cwd: installed } },
  );
  expect([printed.exitCode, printed.stderr]).toEqual([0, ""]);
  const { command, args } = JSON.parse(printed.stdout).mcpServers.spirelink;
  expect([command, args[0], args.at(-1)].map(isAbsolute)).toEqual([true, true, true]);
  expect(args[0]).toContain("é ");

  const launch = () => connectMcp(new StdioClientTransport({ command, args, cwd: join(elsewhere, "deeper") }));
  const [first, second] = await Promise.all([launch(), launch()]);
  await relay.send(combat({ hand: "STRIKE:1" }));
  for (const { tool } of [first, second]) expect((await tool("sts2_get_plan")).steps[0].card).toBe("Strike");
  await first.tool("sts2_autopilot", { enabled: true });
  await first.client.close();
  expect((await second.tool("sts2_status")).mode).toBe("autopilot");
});

test("a backslash in a path is escaped, and a port that was named is kept", async () => {
  const dataDir = join(newFolder(), "C\\new");
  const { stdout } = await spirelink(["mcp", "--config", "--port", "1", "--data-dir", dataDir]);
  expect(JSON.parse(stdout).mcpServers.spirelink.args.slice(1)).toEqual(["mcp", "--data-dir", dataDir, "--port", "1"]);
});
