// A reply that is not speech, or says nothing new, is asked for once more. Both the relay and the Worker ask this way.
import type { Prompt } from "./talk.ts";

/** What the second call is told, by the code with which the first reply was turned down. */
const REMINDERS = new Map([
  ["empty_reply", "Answer with the character's own speech. To refuse something, refuse in the character's voice."],
  ["repeated_reply", "Do not repeat what you have said before. Answer in new words."],
]);

/** `retry` is given for the second call, which shares the first one's time limit. */
export type Ask = (prompt: Prompt, retry?: { spentMs: number }) => Promise<string>;

const reminded = ({ messages, ...prompt }: Prompt, reminder: string): Prompt => ({
  ...prompt,
  messages: messages.map((message, at) =>
    at < messages.length - 1 ? message : { ...message, content: `${message.content}\n${reminder}` },
  ),
});

export async function askTwice<T>(
  ask: Ask,
  prompt: Prompt,
  finish: (content: string, canAskAgain: boolean) => T | Promise<T>,
): Promise<T> {
  const began = Date.now();
  const first = await ask(prompt);
  try {
    return await finish(first, true);
  } catch (error) {
    const reminder = REMINDERS.get((error as { code?: string }).code ?? "");
    if (!reminder) throw error;
    // If the second call fails, the first reply stands: a repeat is taken, and anything else gives its own cause.
    const second = await ask(reminded(prompt, reminder), { spentMs: Date.now() - began }).catch(() => first);
    return finish(second, false);
  }
}
