// What is wrong with a card's text, and where.
import * as z from "zod";
import { Card, npcOf, PLACEHOLDER } from "../../worker/api/card.ts";
import { type Npc, titleOf } from "../../worker/api/talk.ts";
import { messageOf } from "../failure.ts";

interface Review {
  /** Absent when there are faults. */
  card?: Card;
  faults: string[];
  /** The card loads, but may not do what its writer meant. */
  doubts: string[];
}

/** V8 gives a position, or else quotes the text from up to ten characters before the fault. */
function syntaxFault(text: string, message: string): string {
  const [, position] = /at position (\d+)/.exec(message) ?? [];
  const [, token = "", isCut, quote] =
    /^Unexpected token '(.+?)', (\.{3})?"(.*)"(?:\.{3})? is not/s.exec(message) ?? [];
  const quoted = quote === undefined ? text.length : isCut ? text.indexOf(quote) + 10 : quote.indexOf(token);
  const line = text.slice(0, Number(position ?? quoted)).split("\n").length;
  const cause = token ? `Unexpected ${JSON.stringify(token)}` : message.replace(/( in JSON)? at position.*/, "");
  return `Line ${line}: this is not valid JSON. ${cause}.`;
}

const Names = z.object({ entries: z.array(z.object({ name: z.string() }).optional().catch(undefined)) });

function placeOf(path: PropertyKey[], json: unknown): string {
  const dotted = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`)).join("");
  const name = path[0] === "entries" && Names.safeParse(json).data?.entries[Number(path[1])]?.name;
  return name ? `${name} (${dotted.slice(1)})` : dotted.slice(1) || "The card";
}

function doubtsOf(card: Card): string[] {
  const declared = new Set(card.variables.map(({ id }) => id));
  const sent = card.entries.filter(({ enabled, role }) => enabled && role !== "greeting");
  const doubts = sent.flatMap((entry) =>
    [...entry.content.matchAll(PLACEHOLDER)]
      .filter(([, id = ""]) => !declared.has(id))
      .map(
        ([placeholder]) =>
          `${placeOf(["entries", card.entries.indexOf(entry)], card)}: ${placeholder} is not one of the card's variables.`,
      ),
  );
  if (!sent.some(({ content }) => content.includes("affection_delta")))
    doubts.push("No text asks for an [affection_delta: set 0] line, so affection may never move.");
  return [...new Set(doubts)];
}

export function reviewCard(text: string, npc: Npc): Review {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return { faults: [syntaxFault(text, messageOf(error))], doubts: [] };
  }
  const { data: card, error } = Card.safeParse(json);
  if (!card)
    return { faults: error.issues.map(({ path, message }) => `${placeOf(path, json)}: ${message}.`), doubts: [] };
  if (npcOf(card) !== npc)
    return { faults: [`spiretalk.npc: This card is for ${titleOf(npcOf(card))}, not ${titleOf(npc)}.`], doubts: [] };
  return { card, faults: [], doubts: doubtsOf(card) };
}
