// A followed card arrives unasked, and the player pays for its prompts, so it has tighter limits than their own.
import { type Card, PLACEHOLDER } from "../../../worker/api/card.ts";
import { FINGERPRINT } from "../../../worker/api/public-cards.ts";
import type { Npc } from "../../../worker/api/talk.ts";
import { reviewValue } from "../card-review.ts";
import { fingerprintOf } from "./files.ts";

const MOST = { promptBytes: 60_000, maxTokens: 2000, maxContext: 32_000 };
/** For a value that spirelink fills in. */
const VALUE_BYTES = 100;
const FAULT_CHARACTERS = 300;

/** What the card would add to a prompt if every entry applied at once. */
function promptBytes({ entries, variables }: Card): number {
  const size = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));
  const values = new Map(variables.map(({ id, defaultValue }) => [id, Math.max(size(defaultValue), VALUE_BYTES)]));
  const sent = entries.filter(({ enabled, role }) => enabled && role !== "greeting").map(({ content }) => content);
  return [
    ...sent.map(size),
    ...sent.flatMap((content) => [...content.matchAll(PLACEHOLDER)].map(([, id = ""]) => values.get(id) ?? 0)),
    ...variables.map(({ id, behaviorRules }) => 2 * size(id) + size(behaviorRules) + (values.get(id) ?? 0)),
  ].reduce((sum, bytes) => sum + bytes, 0);
}

export function accept(json: unknown, npc: Npc): { card: Card; fingerprint: string } | { fault: string } {
  const { card: given, faults } = reviewValue(json, npc);
  if (!given) return { fault: `${faults[0]}`.slice(0, FAULT_CHARACTERS) };
  const bytes = promptBytes(given);
  if (bytes > MOST.promptBytes)
    return { fault: `It could add ${bytes} bytes to each prompt, and a followed card may add ${MOST.promptBytes}.` };
  for (const name of ["maxTokens", "maxContext"] as const)
    given.settings[name] = Math.min(given.settings[name], MOST[name]);
  const fingerprint = fingerprintOf(JSON.stringify(given));
  // The fingerprint counts towards a card's size.
  const { card, faults: later } = reviewValue({ ...given, [FINGERPRINT]: fingerprint }, npc);
  return card ? { card, fingerprint } : { fault: `${later[0]}` };
}
