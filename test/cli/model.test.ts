import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { changeModel } from "../../relay/memory/model/setup.ts";
import { newFolder, spirelink } from "../support/host.ts";

const KEYS = { openai: "sk-Zq81vWm4first", "https://llm.example/v1": "sk-Zq81vWm4second" };
const [FIRST, SECOND] = Object.values(KEYS);

/** A folder with both keys, and the second's model chosen. */
async function withKeys() {
  const dataDir = newFolder();
  for (const [provider, key] of Object.entries(KEYS))
    await changeModel(dataDir, { model: { provider, name: "parrot", key } });
  function keysOnDisk() {
    const files = readdirSync(dataDir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const text = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8")).join();
    return Object.values(KEYS).filter((key) => text.includes(key));
  }
  return { keysOnDisk, model: (...args) => spirelink(["model", ...args, "--data-dir", dataDir], { input: "" }) };
}

test("choosing no model forgets every key, and says so", async () => {
  const { model, keysOnDisk } = await withKeys();
  expect((await model("off")).stdout).toMatch(/api\.openai\.com is forgotten.*llm\.example is forgotten.*No model/s);
  expect(keysOnDisk()).toEqual([]);
  expect(JSON.parse((await model("off", "--json")).stdout)).toMatchObject({ model: null, keyed: [], forgotten: [] });
});

test("another model or cap keeps the keys, and their origins are listed", async () => {
  const { model, keysOnDisk } = await withKeys();
  const { stdout } = await model("ollama", "parrot", "--cap", "off");
  expect(stdout).toContain("Saved keys: https://api.openai.com, https://llm.example.");
  expect([stdout.includes("Zq81"), keysOnDisk()]).toEqual([false, [FIRST, SECOND]]);
});

test.each([
  [" OpenAI ", "https://api.openai.com", SECOND],
  ["https://api.openai.com", "https://api.openai.com", SECOND],
  ["https://llm.example/v1", "https://llm.example", FIRST],
])("--forget-key %s forgets that key alone, and keeps the model", async (typed, origin, left) => {
  const { model, keysOnDisk } = await withKeys();
  expect(JSON.parse((await model("--forget-key", typed, "--json")).stdout)).toMatchObject({
    model: { url: "https://llm.example/v1", hasKey: left === SECOND },
    forgotten: [origin],
  });
  expect(keysOnDisk()).toEqual([left]);
});

test.each([["groq"], [""], [FIRST]])("--forget-key %j names the origins to choose from, and no key", async (typed) => {
  const { model, keysOnDisk } = await withKeys();
  const { code, stderr } = await model("--forget-key", typed);
  expect([code, stderr.includes("Zq81"), keysOnDisk()]).toEqual([1, false, [FIRST, SECOND]]);
  expect(stderr).toContain("https://api.openai.com, https://llm.example");
});
