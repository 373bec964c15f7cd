import { expect, test } from "vitest";
import { callModel } from "../../worker/api/model.ts";
import { quirkIn, requestFor } from "../../worker/api/model-request.ts";
import { PROVIDERS } from "../../worker/api/providers.ts";
import { listen, startModel } from "../support/model.ts";

const key = "sk-Zq81vWm4Tn07xKpL";
const prompt = { messages: [{ role: "user", content: "Hello" }], temperature: 0.9, maxTokens: 1500 };
const ask = ({ url }, limits) => callModel({ url, name: "parrot", key }, prompt, { pauseMs: 0, ...limits });
const complaint = (status, message, code) => [status, { error: { message: `${message} ${key} sk-Zq8***xKpL`, code } }];

test("the call is an unstreamed chat completion, tried again after a fault", async () => {
  const model = await startModel([503, {}], "Hi.");
  expect((await ask(model)).content).toBe("Hi.");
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
  ["moderation", complaint(403, "Your input was flagged"), /moderation blocked.*input was flagged/, 1],
  ["a region", complaint(403, "Country, region, or territory not supported"), /your region/, 1],
  ["no credit, as a 403", complaint(403, "Your team doesn't have any credits yet"), /no credit/, 1],
  ["a key's own limit", complaint(403, "Key limit exceeded"), /spending limit/, 1],
  ["another 403", complaint(403, "Members only"), /denied access.*Members only/, 1],
  ["a data policy", complaint(404, "No endpoints found matching your data policy"), /data policy rules out/, 1],
  ["a list of faults", [422, { detail: [{ loc: ["body", "x"], msg: `Too odd ${key}` }] }], /body.x: Too odd/, 1],
  ["a rate limit inside a 200", complaint(200, "Slow", 429), /rate limit.*HTTP 429/, 2],
  [
    "a fault inside a choice",
    [200, { choices: [{ message: { content: "Ha" }, error: { code: 502 } }] }],
    /HTTP 502/,
    2,
  ],
  [
    "reasoning alone",
    [200, { choices: [{ message: { content: "", reasoning: "Hm." } }] }],
    /on reasoning.*another model/,
    2,
  ],
  ["a rate limit", complaint(429, "Slow"), /rate limit/, 2],
  ["a fault", complaint(500, "Oops"), /HTTP 500/, 2],
  ["another refusal", complaint(400, "The prompt is rude"), /The prompt is rude/, 1],
  ["a parameter refused twice", complaint(400, "temperature is odd"), /temperature is odd/, 2],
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

const disabled = { thinking: { type: "disabled" } };

test.each([
  [
    "openrouter",
    "any",
    { reasoning: { exclude: true, effort: "none" } },
    { reasoning: { exclude: true, effort: "low" } },
  ],
  ["openai", "gpt-5.4-mini", { reasoning_effort: "none" }, {}],
  ["openai", "o4-mini", { reasoning_effort: "none" }, {}],
  ["openai", "gpt-4.1", {}],
  ["gemini", "gemini-3.5-flash", { reasoning_effort: "low", max_tokens: 3548 }, { max_tokens: 3548 }],
  ["gemini", "gemma-3", {}],
  ...["deepseek", "moonshot", "zhipu"].map((id) => [id, "any", disabled, {}]),
  ...["siliconflow", "dashscope"].map((id) => [id, "any", { enable_thinking: false }, {}]),
  ...["anthropic", "xai", "mistral", "groq"].map((id) => [id, "any", {}]),
])("thinking is off at %s for %s, and gives way to a refusal", (id, name, off, fallback) => {
  const model = { url: PROVIDERS.get(id).url, name };
  const plain = { model: name, messages: prompt.messages, temperature: 0.9, max_tokens: 1500 };
  expect(requestFor(model, prompt, [])).toEqual({ url: `${model.url}/chat/completions`, body: { ...plain, ...off } });
  expect(quirkIn("Unknown field", model, [])).toBe(fallback && "thinking");
  expect(requestFor(model, prompt, ["thinking"]).body).toEqual({ ...plain, ...fallback });
});

test("a known provider gets one system message, then alternating turns", () => {
  const messages = ["system", "user", "user", "assistant", "user", "system"].map((role, at) => ({
    role,
    content: `${at}`,
  }));
  const { body } = requestFor({ url: PROVIDERS.get("mistral").url, name: "any" }, { ...prompt, messages }, []);
  expect(body.messages.map(({ role, content }) => `${role} ${content}`)).toEqual([
    "system 0",
    "user 1\n\n2",
    "assistant 3",
    "user 4\n\n5",
  ]);
});

test("a named parameter is renamed or dropped, and the change is handed back to be remembered", async () => {
  const model = await startModel(
    complaint(400, "Use max_completion_tokens, not max_tokens"),
    complaint(422, "temperature must be 1"),
    "Hi.",
  );
  const { quirks } = await ask(model);
  await ask(model, { quirks });
  const accepted = { model: "parrot", messages: prompt.messages, max_completion_tokens: 1500 };
  expect(model.requests.slice(2).map(({ body }) => body)).toEqual([accepted, accepted]);
});

test("Ollama is spoken to in its own protocol, with a context that fits, and without `think` if it refuses that", async () => {
  const answer = { message: { content: "Hi.", thinking: "Hm." }, prompt_eval_count: 7, eval_count: 2 };
  const server = await startModel([400, { error: "cannot think" }], [200, answer]);
  const model = { url: server.url.replace("/v1", "/api/chat"), name: "parrot" };
  expect(await callModel(model, prompt)).toEqual({
    content: "Hi.",
    tokens: { input: 7, output: 2 },
    quirks: ["thinking"],
  });
  const body = {
    model: "parrot",
    messages: prompt.messages,
    stream: false,
    options: { num_predict: 1500, temperature: 0.9, num_ctx: 8192 },
  };
  expect(server.requests.map((request) => [request.path, request.body])).toEqual([
    ["/api/chat", { ...body, think: false }],
    ["/api/chat", body],
  ]);
  const long = { ...prompt, messages: [{ role: "user", content: "龍".repeat(9000) }] };
  expect(requestFor(model, long, []).body.options.num_ctx).toBe(16_384);
});
