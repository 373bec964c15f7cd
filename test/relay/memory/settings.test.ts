import { expect, test } from "vitest";
import { choiceOf, chosenModel, modelFrom } from "../../../relay/memory/model/choice.ts";
import { countCall, usageToday } from "../../../relay/memory/model/usage.ts";
import { parseServer } from "../../../relay/memory/servers.ts";
import { newFolder } from "../../support/host.ts";

const model = { SPIRELINK_MODEL_URL: "https://models.example/v1", SPIRELINK_MODEL: "parrot" };

test.each(["/", " \r", "/chat/completions", "/chat/completions/ "])("a model's address may end in %j", (end) => {
  const env = {
    SPIRELINK_MODEL_URL: ` ${model.SPIRELINK_MODEL_URL}${end}`,
    SPIRELINK_MODEL: " parrot ",
    SPIRELINK_MODEL_KEY: " k ",
  };
  expect(modelFrom(env)).toEqual({ url: "https://models.example/v1", name: "parrot", key: "k" });
});

test.each([
  [{ SPIRELINK_MODEL_KEY: "secret" }, /SPIRELINK_MODEL_URL is not set/],
  [{ ...model, SPIRELINK_MODEL: " " }, /SPIRELINK_MODEL is not set/],
  [{ ...model, SPIRELINK_MODEL_URL: "secret" }, /plain http/],
  [{ ...model, SPIRELINK_MODEL_URL: "https://me:secret@models.example" }, /plain http/],
  [{ ...model, SPIRELINK_MODEL_KEY: "secret\nkey" }, /Paste it again/],
])("a half-set model is an error that quotes nothing: %j", (env, cause) => {
  expect(() => modelFrom(env)).toThrow(cause);
  expect(() => modelFrom(env)).not.toThrow(/secret/);
});

test("a server is an origin, over HTTPS unless it is on this machine", () => {
  expect(parseServer(" HTTPS://Spire.example/ ")).toBe("https://spire.example");
  expect(parseServer("http://localhost:9")).toBe("http://127.0.0.1:9");
  expect(() => parseServer("http://spire.example")).toThrow(/https/);
  for (const bad of [
    "",
    "spire.example",
    "ftp://spire.example",
    "https://spire.example/a",
    "https://a:b@spire.example",
  ])
    expect(() => parseServer(bad)).toThrow(/^A server's address .* no path/);
});

test.each(["", "/", "/v1", "/api/chat/"])("Ollama's port with the path %j means its own protocol", (path) => {
  expect(modelFrom({ ...model, SPIRELINK_MODEL_URL: `http://localhost:11434${path}` }).url).toBe(
    "http://localhost:11434/api/chat",
  );
});

test("calls that race cannot pass the daily cap, which starts again at the player's midnight", async () => {
  const [dataDir, late, next] = [newFolder(), new Date(2027, 0, 1, 23, 59), new Date(2027, 0, 2)];
  const results = await Promise.allSettled(Array.from({ length: 8 }, () => countCall(dataDir, 3, late)));
  const [first, ...others] = results.flatMap(({ value }) => value ?? []);
  await first({ input: 5, output: 2 });
  expect([others.length, await usageToday(dataDir, late)]).toEqual([2, { calls: 3, input: 5, output: 2 }]);
  await countCall(dataDir, 3, next);
  expect((await usageToday(dataDir, next)).calls).toBe(1);
});

const KEYS = [
  "sk-or-v1-Zq81",
  "sk-Zq81vWm4Tn07xKpL",
  `gsk_${"Zq81".repeat(13)}`,
  `AIza${"Zq81-".repeat(7)}`,
  "Zq81".repeat(8),
];

test.each(KEYS)("a key is refused as a model's name, and not quoted: %s", (key) => {
  const uses = [
    () => choiceOf("openrouter", key),
    () => modelFrom({ ...model, SPIRELINK_MODEL: key }),
    () => chosenModel({ model: { url: model.SPIRELINK_MODEL_URL, name: key }, keys: {} }, {}),
  ];
  for (const use of uses) {
    expect(use).toThrow(/looks like a key/);
    expect(use).toThrow(expect.objectContaining({ full: expect.arrayContaining([{ code: "enter_key" }]) }));
    expect(use).not.toThrow(/Zq81/);
  }
});

test.each(["qwen3:8b", "skywork-o1", "xai-grok-4-fast-reasoning", "meta-llama/Llama-4-Maverick-17B-128E-Instruct-FP8"])(
  "%s is a model's name",
  (name) => expect(choiceOf("openrouter", name).name).toBe(name),
);
