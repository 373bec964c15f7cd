// A stand-in for the SpireTalk mod's side of a chat: the requests that it sends, and how it reads an answer.

const FACTS = {
  language: "English",
  character_id: "IRONCLAD",
  hp: 30,
  max_hp: 80,
  players: 1,
  party_talk: "none",
  npc: "DARV",
  talks: 3,
  affection: 40,
  affection_tier: "friendly",
  allowed_actions: "none",
  deal_offer: "none",
};
export const ARRIVAL = "[The Ironclad walks in. Speak first.]";

/** `turns` are pairs of what was said and the reply. With no `said`, it is the greeting. */
export function chatRequest({ said = ARRIVAL, turns = [], notes = [], ...facts } = {}) {
  const state = Object.entries({ ...FACTS, lines_left: 3 - turns.length, ...facts }).flatMap(([id, value]) =>
    value === undefined ? [] : `${id}: ${value} (read-only)`,
  );
  const system = (content) => ({ role: "system", content });
  const user = (content) => ({ role: "user", content });
  const history = [
    ...(notes.length > 0 ? [user(`[WHAT YOU REMEMBER so far:\n- ${notes.join("\n- ")}]`)] : []),
    ...turns.flatMap(([said, content]) => [user(said), { role: "assistant", content }]),
  ];
  const messages = [
    system("The mod's own card. It may mention <game-state> and </game-state>."),
    ...(history.length > 0 ? [system("[Start a new Chat]"), ...history] : []),
    user(said),
    system(["<game-state>", "affection_delta: 0", ...state, "choices: []", "</game-state>"].join("\n")),
  ];
  return { model: "anything", messages, temperature: 0.9, max_tokens: 1500 };
}

const STRICT =
  /^([^[\]<>]+)\n\[affection_delta: set (-?[0-3])\]\n\[choices: set (\[[^[\]\n]+\])\]\n\[action: set (\{.+\})\]$/;

/** Throws unless the reply is prose with no syntax in it, then the three directives in their strict form. */
export function strictly(content) {
  const [, text, delta, choices, action] = STRICT.exec(content) ?? [];
  if (!text) throw new Error(`Not in the strict form: ${content}`);
  return { text, delta: Number(delta), choices: JSON.parse(choices), action: JSON.parse(action) };
}

export async function chat(relayUrl, body) {
  const response = await fetch(`${relayUrl}/v1/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json; charset=utf-8", authorization: "Bearer the-mod's-key" },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  const { choices, error } = await response.json();
  return { status: response.status, content: choices?.[0].message.content, error: error?.message };
}
