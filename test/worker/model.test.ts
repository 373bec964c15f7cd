import { beforeEach, describe, expect, test, vi } from "vitest";
import { callModel } from "../../worker/api/model.ts";
import { requestFor } from "../../worker/api/model-request.ts";
import { PROVIDERS } from "../../worker/api/providers.ts";
import { postTo, WORKERS_AI_QUIRKS, WORKERS_AI_URL } from "../../worker/services/workers-ai.ts";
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
    3,
  ],
  ["a rate limit", complaint(429, "Slow"), /rate limit/, 2],
  ["a fault", complaint(500, "Oops"), /HTTP 500/, 2],
  ["another refusal", complaint(400, "The prompt is rude"), /The prompt is rude/, 1],
  ["a parameter refused twice", complaint(400, "temperature is odd"), /temperature is odd/, 2],
  ["an empty reply", " \n", /empty reply/, 2],
  ["an endless reply", "x".repeat(20_001), /over 20000 characters/, 1],
  ["a web page", (response) => response.end("<html>"), /OpenAI-compatible/, 1],
  ["a dead network", (response) => response.destroy(), /Could not reach.*the connection failed/, 2],
  ["a retired model", complaint(410, "Gone"), /has retired "parrot"/, 1],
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

const said = { choices: [{ message: { content: "Hi." } }] };
const thought = { choices: [{ message: { content: "", reasoning_content: "Hm." }, finish_reason: "length" }] };
const [SPEAKS, THINKS, REFUSES] = [
  { status: 200, body: said },
  { status: 200, body: thought },
  { status: 400, body: { error: "Unknown field" } },
];

/** Calls a server that answers by the fields that it is sent beside the usual ones, and remembers between calls. */
function server(url, name, answer) {
  const [sent, memory] = [[], { quirks: [] }];
  async function post(_url, { body: { model: _model, messages: _messages, temperature: _temperature, ...fields } }) {
    sent.push(fields);
    return answer(fields);
  }
  const remember = (quirks) => (memory.quirks = quirks);
  return { sent, memory, call: () => callModel({ url, name }, prompt, { post, quirks: memory.quirks, remember }) };
}

const [usual, more] = [{ max_tokens: 1500 }, { max_tokens: 3548 }];
const effort = (reasoning_effort) => ({ reasoning_effort, ...(reasoning_effort === "low" ? more : usual) });
const routed = (effort) => ({ reasoning: { exclude: true, effort } });

test.each([
  ["openrouter", "any", [{ ...routed("none"), ...usual }, { ...routed("low"), ...more }, more]],
  ["openai", "o4-mini", [effort("none"), effort("minimal"), effort("low"), more]],
  ["gemini", "gemini-3.5-flash", [effort("low"), more]],
  ...["deepseek", "moonshot", "zhipu"].map((id) => [id, "any", [{ thinking: { type: "disabled" }, ...usual }, usual]]),
  ...["siliconflow", "dashscope"].map((id) => [id, "any", [{ enable_thinking: false, ...usual }, usual]]),
  ...["openai", "gemini", "anthropic", "xai", "mistral", "groq"].map((id) => [id, "other", [usual]]),
])("at %s, for %s, each switch that is refused gives way to the next", async (id, name, expected) => {
  const { call, sent, memory } = server(PROVIDERS.get(id).url, name, () => REFUSES);
  await expect(call()).rejects.toThrow(/Unknown field/);
  expect(sent).toEqual(expected);
  // No change helped, so the fault was not in any of them.
  expect(memory.quirks).toEqual([]);
});

const CUSTOM = "https://models.example/v1";
/** Refuses every field but these. */
const strict = (names, isOff) => (fields) =>
  Object.keys(fields).some((name) => !["max_tokens", ...names].includes(name))
    ? REFUSES
    : isOff(fields)
      ? SPEAKS
      : THINKS;
const lenient = (isOff) => (fields) => (isOff(fields) ? SPEAKS : THINKS);
const takes = (...efforts) => {
  const answer = strict(["reasoning_effort"], ({ reasoning_effort }) => reasoning_effort);
  return (fields) => ([undefined, ...efforts].includes(fields.reasoning_effort) ? answer(fields) : REFUSES);
};

test.each([
  ["llama.cpp", CUSTOM, lenient((sent) => sent.chat_template_kwargs?.enable_thinking === false), 2],
  ["LM Studio", CUSTOM, lenient((sent) => sent.reasoning_effort === "none"), 2],
  ["a strict vLLM", CUSTOM, strict(["chat_template_kwargs"], (sent) => sent.chat_template_kwargs), 3],
  ["a gateway to DeepSeek", CUSTOM, strict(["thinking"], (sent) => sent.thinking?.type === "disabled"), 5],
  ["a gateway to Qwen", CUSTOM, strict(["enable_thinking"], (sent) => sent.enable_thinking === false), 6],
  ["a gateway to OpenRouter", CUSTOM, strict(["reasoning"], (sent) => sent.reasoning?.effort === "none"), 7],
  ["a gateway to o3", CUSTOM, takes("low"), 9],
  ["a model that ignores every switch", CUSTOM, lenient((sent) => sent.max_tokens > 3000), 3],
  ["a model that refuses every switch", CUSTOM, strict([], (sent) => sent.max_tokens > 3000), 10],
  ["GPT-5", PROVIDERS.get("openai").url, takes("minimal", "low"), 2],
  ["o3", PROVIDERS.get("openai").url, takes("low"), 3],
  ["gpt-oss in Ollama", PROVIDERS.get("ollama").url, lenient((sent) => sent.think === "low"), 2],
])("%s is brought to speak, and then asked that way at once", async (_name, url, answer, calls) => {
  const { call, sent } = server(url, "gpt-5", answer);
  expect((await call()).content).toBe("Hi.");
  expect(sent).toHaveLength(calls);
  await call();
  expect(sent.slice(calls)).toEqual([sent[calls - 1]]);
});

test.each([
  ["in a field", thought],
  ["at the start of the reply", { choices: [{ message: { content: "<think>Hm, the climber" } }] }],
  ["only counted", { choices: [{ message: {} }], usage: { completion_tokens_details: { reasoning_tokens: 1500 } } }],
  ["not shown at all", { choices: [{ message: { content: "" }, finish_reason: "length" }] }],
])("thoughts that are %s bring a switch, and a model that never speaks is given up on", async (_name, body) => {
  const { call, sent } = server(CUSTOM, "any", () => ({ status: 200, body }));
  await expect(call()).rejects.toThrow(/on reasoning/);
  expect(sent).toMatchObject([usual, effort("none"), effort("low")]);
  await expect(call()).rejects.toThrow(/on reasoning/);
  expect(sent).toHaveLength(4);
});

test("a model that thinks and then speaks is heard, and gets a switch next time", async () => {
  const body = { choices: [{ message: { content: "Hi.", reasoning: "Hm." } }] };
  const { call, sent } = server(CUSTOM, "any", () => ({ status: 200, body }));
  for (let times = 0; times < 3; times++) expect((await call()).content).toBe("Hi.");
  expect(sent.map(({ reasoning_effort }) => reasoning_effort)).toEqual([undefined, "none", "none"]);
});

test("tokens that were spent on thought are counted", async () => {
  const usage = { prompt_tokens: 100, completion_tokens: 1500 };
  const model = await startModel(
    [200, { ...thought, usage }],
    [200, { ...said, usage: { ...usage, completion_tokens: 9 } }],
  );
  expect((await ask(model)).tokens).toEqual({ input: 200, output: 1509 });
});

describe("Retry-After", () => {
  const NOW = "Thu, 31 Dec 2026 12:00:00 GMT";
  beforeEach(() => {
    vi.useFakeTimers({ now: new Date(NOW) });
    return () => vi.useRealTimers();
  });
  async function waitsFor(status, retryAfter, limits) {
    const times = [];
    const post = async () => (times.push(Date.now() - Date.parse(NOW)) > 1 ? SPEAKS : { status, retryAfter });
    const call = callModel({ url: CUSTOM, name: "any" }, prompt, { post, ...limits }).catch(({ message }) => message);
    await vi.runAllTimersAsync();
    return [times, await call];
  }

  test.each([
    [429, "7", 7000],
    [429, " 0.5", 500],
    [429, "20", 20_000],
    [503, "Thu, 31 Dec 2026 12:00:09 GMT", 9000],
    [503, "Thu Dec 31 12:00:09 2026", 9000],
    [429, "Thu, 31 Dec 2026 11:00:00 GMT", 0],
    [429, "soon", 2000],
    [429, "-5", 2000],
  ])("on a %i, %j is waited out", async (status, retryAfter, ms) => {
    expect(await waitsFor(status, retryAfter)).toMatchObject([[0, ms], { content: "Hi." }]);
  });

  test.each([
    ["21", "21 seconds"],
    ["600", "10 minutes"],
    ["Fri, 01 Jan 2027 00:00:00 GMT", "12 hours"],
    ["10", "10 seconds", { timeoutMs: 5000 }],
  ])("%j is too long, so the player is told to wait %s", async (retryAfter, words, limits) => {
    expect(await waitsFor(429, retryAfter, limits)).toEqual([[0], expect.stringContaining(`wait ${words} (HTTP 429)`)]);
  });
});

test("a wait that the provider asks for ends when the call is cancelled", async () => {
  const cancel = new AbortController();
  const model = await startModel((response) => {
    response.writeHead(429, { "retry-after": "20" }).end();
    setTimeout(() => cancel.abort(), 200);
  });
  await expect(ask(model, { cancel: cancel.signal })).rejects.toThrow(/cancelled/);
  expect(model.requests).toHaveLength(1);
}, 15_000);

test("Workers AI is told not to think, is understood in both its forms, and names a retired model", async () => {
  const run = vi.fn();
  const call = () =>
    callModel({ url: WORKERS_AI_URL, name: "@cf/parrot" }, prompt, {
      post: postTo({ run }),
      quirks: WORKERS_AI_QUIRKS,
    });
  run.mockResolvedValueOnce({ response: "Hm." }).mockResolvedValueOnce(thought).mockResolvedValueOnce(said);
  expect([(await call()).content, (await call()).content]).toEqual(["Hm.", "Hi."]);
  const off = ["@cf/parrot", { messages: prompt.messages, chat_template_kwargs: { enable_thinking: false } }];
  expect(run.mock.calls).toMatchObject([off, off, ["@cf/parrot", effort("low")]]);
  run.mockRejectedValue(new Error("5028: This model was deprecated."));
  await expect(call()).rejects.toThrow(/has retired "@cf\/parrot"/);
  expect(run).toHaveBeenCalledTimes(4);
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
  let quirks;
  await ask(model, { remember: (found) => (quirks = found) });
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
