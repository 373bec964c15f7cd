// A data folder, used through the built commands.
import { expect } from "vitest";
import { newFolder, spirelink } from "./host.ts";

/** With no server, it uses the one that its folder remembers. */
export function machine(server, dataDir = newFolder()) {
  const run = (args, options) =>
    spirelink([...args, ...(server ? ["--server", server] : []), "--data-dir", dataDir], options);
  async function ok(...args) {
    const { code, stdout, stderr } = await run(args, { input: "" });
    expect([code, code && stderr]).toEqual([0, 0]);
    return stdout;
  }
  const json = async (...args) => JSON.parse(await ok(...args, "--json"));
  const darv = async () => (await json("memory")).characters.DARV;
  const notes = async () => (await darv()).notes.map(({ text }) => text);
  return { dataDir, notes, run, ok, json, darv, code: async () => (await ok("pair")).trimEnd().split("\n").at(-1) };
}

export const failure = (text) => ({ code: 1, stdout: "", stderr: expect.stringMatching(text) });
