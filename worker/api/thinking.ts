// The ways to keep a model from thinking at length before it speaks. Each provider lists those to try, in order.

/** Thinking that cannot be turned off counts against the reply's tokens. */
const extraTokens = 2048;

const OFF = {
  /** vLLM, llama.cpp and Workers AI. Some templates name it one way, and some the other. */
  template_off: { fields: { chat_template_kwargs: { enable_thinking: false, thinking: false } } },
  effort_none: { fields: { reasoning_effort: "none" } },
  thinking_disabled: { fields: { thinking: { type: "disabled" } } },
  not_enabled: { fields: { enable_thinking: false } },
  router_none: { fields: { reasoning: { exclude: true, effort: "none" } } },
};

const TABLE = {
  plain: { fields: {} },
  /** Most servers ignore a field that they do not know, so this saves a slow, paid try of each. */
  all_off: { fields: Object.assign({}, ...Object.values(OFF).map(({ fields }) => fields)) },
  ...OFF,
  think_off: { fields: { think: false } },
  effort_minimal: { fields: { reasoning_effort: "minimal" } },
  effort_low: { fields: { reasoning_effort: "low" }, extraTokens },
  router_low: { fields: { reasoning: { exclude: true, effort: "low" } }, extraTokens },
  think_low: { fields: { think: "low" }, extraTokens },
  more_tokens: { fields: {}, extraTokens },
};

export type Switch = keyof typeof TABLE;
export const SWITCHES: Record<Switch, { fields: object; extraTokens?: number }> = TABLE;

const EACH_OFF = Object.keys(OFF) as Switch[];

/** For a server that we do not know. It gets no switch until its model is seen to think. */
export const ANY_SERVER: Switch[] = ["plain", "all_off", ...EACH_OFF, "effort_minimal", "effort_low"];

/** What is no longer worth trying once a model has taken this switch and thought all the same. */
export const ignoredWith = (tried: Switch): Switch[] =>
  tried === "all_off" ? [tried, ...EACH_OFF, "effort_minimal"] : [tried, "plain"];
