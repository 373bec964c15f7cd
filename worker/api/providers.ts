// The providers that we know, and how to keep each from thinking at length before it speaks.

type Fields = Record<string, unknown>;

export interface Provider {
  title: string;
  url: string;
  /** Used when the player names none. */
  model?: string;
  thinkingOff?(model: string): Fields | undefined;
  /** Sent instead, once `thinkingOff` has been refused. */
  thinkingLow?: Fields;
  /** For thinking that cannot be turned off, and that counts against the reply's tokens. */
  extraTokens?: number;
}

const disabled = (): Fields => ({ thinking: { type: "disabled" } });
const notEnabled = (): Fields => ({ enable_thinking: false });

const PRESETS = {
  openrouter: {
    title: "OpenRouter",
    url: "https://openrouter.ai/api/v1",
    model: "deepseek/deepseek-v4.1-flash",
    thinkingOff: () => ({ reasoning: { exclude: true, effort: "none" } }),
    thinkingLow: { reasoning: { exclude: true, effort: "low" } },
  },
  openai: {
    title: "OpenAI",
    url: "https://api.openai.com/v1",
    thinkingOff: (model) => (/^(gpt-[56]|o\d)/i.test(model) ? { reasoning_effort: "none" } : undefined),
  },
  gemini: {
    title: "Gemini",
    url: "https://generativelanguage.googleapis.com/v1beta/openai",
    thinkingOff: (model) => (/gemini/i.test(model) ? { reasoning_effort: "low" } : undefined),
    extraTokens: 2048,
  },
  deepseek: { title: "DeepSeek", url: "https://api.deepseek.com/v1", thinkingOff: disabled },
  moonshot: { title: "Moonshot", url: "https://api.moonshot.cn/v1", thinkingOff: disabled },
  zhipu: { title: "Zhipu", url: "https://open.bigmodel.cn/api/paas/v4", thinkingOff: disabled },
  siliconflow: { title: "SiliconFlow", url: "https://api.siliconflow.cn/v1", thinkingOff: notEnabled },
  dashscope: { title: "DashScope", url: "https://dashscope.aliyuncs.com/compatible-mode/v1", thinkingOff: notEnabled },
  anthropic: { title: "Anthropic", url: "https://api.anthropic.com/v1" },
  xai: { title: "xAI", url: "https://api.x.ai/v1" },
  mistral: { title: "Mistral", url: "https://api.mistral.ai/v1" },
  groq: { title: "Groq", url: "https://api.groq.com/openai/v1" },
  ollama: { title: "Ollama", url: "http://localhost:11434/api/chat", thinkingOff: () => ({ think: false }) },
} satisfies Record<string, Provider>;

export const PROVIDERS: ReadonlyMap<string, Provider> = new Map(Object.entries(PRESETS));

/** Ollama's own protocol, which is the only one on which it takes a context size. */
export const isOllama = (url: string): boolean => url.endsWith("/api/chat");

export const providerAt = (url: string): Provider | undefined =>
  isOllama(url)
    ? PRESETS.ollama
    : [...PROVIDERS.values()].find((known) => new URL(known.url).origin === new URL(url).origin);
