// The providers that we know, and how to keep each from thinking at length before it speaks.
import type { Switch } from "./thinking.ts";

export interface Provider {
  title: string;
  url: string;
  /** Used when the player names none. */
  model?: string;
  /** Tried in turn. */
  switches(model: string): Switch[];
}

const disabled = (): Switch[] => ["thinking_disabled", "plain", "effort_low"];
const notEnabled = (): Switch[] => ["not_enabled", "plain"];
const onceItThinks = (): Switch[] => ["plain", "effort_none", "effort_low"];

const PRESETS = {
  openrouter: {
    title: "OpenRouter",
    url: "https://openrouter.ai/api/v1",
    model: "deepseek/deepseek-v4.1-flash",
    switches: () => ["router_none", "router_low"],
  },
  openai: {
    title: "OpenAI",
    url: "https://api.openai.com/v1",
    switches: (model) =>
      /^(gpt-[56]|o\d)/i.test(model) ? ["effort_none", "effort_minimal", "effort_low"] : onceItThinks(),
  },
  gemini: {
    title: "Gemini",
    url: "https://generativelanguage.googleapis.com/v1beta/openai",
    switches: (model) => (/gemini/i.test(model) ? ["effort_low"] : onceItThinks()),
  },
  deepseek: { title: "DeepSeek", url: "https://api.deepseek.com/v1", switches: disabled },
  moonshot: { title: "Moonshot", url: "https://api.moonshot.cn/v1", switches: disabled },
  zhipu: { title: "Zhipu", url: "https://open.bigmodel.cn/api/paas/v4", switches: disabled },
  siliconflow: { title: "SiliconFlow", url: "https://api.siliconflow.cn/v1", switches: notEnabled },
  dashscope: { title: "DashScope", url: "https://dashscope.aliyuncs.com/compatible-mode/v1", switches: notEnabled },
  anthropic: { title: "Anthropic", url: "https://api.anthropic.com/v1", switches: onceItThinks },
  xai: { title: "xAI", url: "https://api.x.ai/v1", switches: onceItThinks },
  mistral: { title: "Mistral", url: "https://api.mistral.ai/v1", switches: onceItThinks },
  groq: { title: "Groq", url: "https://api.groq.com/openai/v1", switches: onceItThinks },
  ollama: {
    title: "Ollama",
    url: "http://localhost:11434/api/chat",
    switches: () => ["think_off", "plain", "think_low"],
  },
} satisfies Record<string, Provider>;

export const PROVIDERS: ReadonlyMap<string, Provider> = new Map(Object.entries(PRESETS));

/** Ollama's own protocol, which is the only one on which it takes a context size. */
export const isOllama = (url: string): boolean => url.endsWith("/api/chat");

export const providerAt = (url: string): Provider | undefined =>
  isOllama(url)
    ? PRESETS.ollama
    : [...PROVIDERS.values()].find((known) => new URL(known.url).origin === new URL(url).origin);
