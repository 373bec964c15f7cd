import { expect, test } from "vitest";
import { callModel } from "../../worker/api/model.ts";
import { listen, startModel } from "../support/model.ts";

const key = "sk-Zq81vWm4Tn07xKpL";
const prompt = { messages: [{ role: "user", content: "Hello" }], temperature: 0.9, maxTokens: 1500 };
const ask = ({ url }, limits) => callModel({ url, name: "parrot", key }, prompt, { pauseMs: 0, ...limits });
const complaint = (status, message, code) => [status, { error: { message: `${message} ${key} sk-Zq8***xKpL`, code } }];

test("the call is an unstreamed chat completion, tried again after a fault", async () => {
  const model = await startModel([503, {}], "Hi.");
  expect(await ask(model)).toBe("Hi.");
  expect(model.requests[1]).toMatchObject({
    path: "/v1/chat/completions",
    headers: { authorization: `Bearer ${key}` },
  });
  expect(model.requests[1].body).toEqual({
    model: "parrot",
    messages: prompt.messages,
    temperature: 0.9,
    max_tokens: 1500,
  });
});

test.each([
  ["a bad key", complaint(401, "Who?"), /refused your key/, 1],
  ["a bad key, as a 400", complaint(400, "API key not valid"), /refused your key/, 1],
  ["no credit", complaint(402, "Pay"), /no credit/, 1],
  ["no credit, as a 429", complaint(429, "Pay", "insufficient_quota"), /no credit/, 2],
  ["an unknown model", complaint(404, "No"), /Unknown model: "parrot"/, 1],
  ["an unknown model, as a 400", complaint(400, "parrot is not a valid model ID"), /Unknown model/, 1],
  ["a rate limit", complaint(429, "Slow"), /rate limit/, 2],
  ["a fault", complaint(500, "Oops"), /HTTP 500/, 2],
  ["another refusal", complaint(400, "temperature is unsupported"), /temperature is unsupported/, 1],
  ["an empty reply", " \n", /empty reply/, 2],
  ["an endless reply", "x".repeat(20_001), /over 20000 characters/, 1],
  ["a web page", (response) => response.end("<html>"), /OpenAI-compatible/, 1],
  ["a dead network", (response) => response.destroy(), /Could not reach/, 2],
])("%s is named, without the key", async (_name, answer, cause, calls) => {
  const model = await startModel(answer);
  const { message } = await ask(model).catch((error) => error);
  expect(message).toMatch(cause);
  expect(message).not.toMatch(/Zq8|xKpL/);
  expect(model.requests).toHaveLength(calls);
});

test("a model that stalls times out, and is not asked again", async () => {
  const model = await startModel(() => {}, "Too late.");
  await expect(ask(model, { timeoutMs: 200 })).rejects.toThrow(/timed out/);
  expect(model.requests.length).toBeLessThanOrEqual(1);
});

test("the key does not follow a redirect", async () => {
  const elsewhere = await listen((response) => response.end());
  const model = await startModel((response) => response.writeHead(307, { location: elsewhere.url }).end());
  await expect(ask(model)).rejects.toThrow(/redirects/);
  expect(elsewhere.requests).toEqual([]);
});
