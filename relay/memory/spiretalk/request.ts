// The mod's chat request, as a scene. Its card and its rules are left behind: the Worker has the hosted ones.
import * as z from "zod";
import { SCENE_LIMITS as MOST, type Scene } from "../../../worker/api/spiretalk.ts";
import { LINE_CHARACTERS, LINES_PER_VISIT, Npc } from "../../../worker/api/talk.ts";
import { Failure } from "../../basics/failure.ts";
import { sendable } from "../sendable.ts";
import { gameStateIn } from "./game-state.ts";

const ChatRequest = z.object(
  {
    messages: z.array(z.object({ role: z.string(), content: z.string() })).max(1000),
    stream: z.literal(false, "Replies are never streamed").nullish(),
  },
  "The body must be a JSON object",
);
type Message = z.infer<typeof ChatRequest>["messages"][number];

const NOTES = "[WHAT YOU REMEMBER";

const unbracketed = (text: string): string => text.trim().replace(/^\[|\]$/g, "");

const notesIn = (message: string): string[] =>
  unbracketed(message)
    .split("\n- ")
    .slice(1)
    .slice(-MOST.notes)
    .map((note) => sendable(note.trim(), MOST.note));

function turnsIn(history: Message[]): Scene["turns"] {
  const turns = history.flatMap(({ role, content }, at) => {
    const before = history[at - 1];
    if (role !== "assistant" || before?.role !== "user") return [];
    return { said: sendable(before.content, MOST.said), reply: sendable(content, MOST.reply) };
  });
  return turns.slice(-MOST.turns);
}

/** It fits the mod's text box, and is the next line of a visit that has had its greeting. */
const couldBeTyped = (said: string, linesLeft: string | undefined, { length }: Scene["turns"]): boolean =>
  [...said].length <= LINE_CHARACTERS &&
  length > 0 &&
  length <= LINES_PER_VISIT &&
  (!linesLeft || Number(linesLeft) === LINES_PER_VISIT - length);

function kindOf(said: string, linesLeft: string | undefined, turns: Scene["turns"]): Scene["kind"] {
  // A player can type the mod's markers too.
  if (couldBeTyped(said, linesLeft, turns)) return "line";
  if (said.startsWith("[EPILOGUE")) return "epilogue";
  if (said.startsWith("[ROAD ENCOUNTER")) return "road";
  // A player's own card may not declare lines_left.
  return (linesLeft ? Number(linesLeft) >= LINES_PER_VISIT : turns.length === 0) ? "greeting" : "line";
}

function npcIn(facts: Map<string, string>): Npc {
  const name = facts.get("npc");
  if (!name)
    throw new Failure(
      "The game state does not say who is speaking. This character's card, in SpireTalk's cards folder, needs the read-only variable npc.",
    );
  const npc = Npc.safeParse(name.toUpperCase()).data;
  if (!npc) throw new Failure(`Unknown character "${sendable(name, 40)}". spirelink knows ${Npc.options.join(", ")}.`);
  return npc;
}

export function sceneIn(body: unknown): Scene {
  const { data, error } = ChatRequest.safeParse(body);
  if (!data)
    throw new Failure(`That is not a chat request. ${z.prettifyError(new z.ZodError(error.issues.slice(0, 3)))}`);
  // Only from the mod's own messages, since the player can type anything. The last, since a card may quote the tag.
  const states = data.messages.flatMap(({ role, content }) => (role === "system" && gameStateIn(content)) || []);
  const facts = states.at(-1);
  if (!facts)
    throw new Failure("No system message has a <game-state> block. This address serves only the SpireTalk mod.");
  const npc = npcIn(facts);

  const chat = data.messages.filter(({ role }) => role !== "system");
  const last = chat.pop();
  if (last?.role !== "user" || !last.content.trim())
    throw new Failure("There is nothing to answer: the chat must end with a user message that is not blank.");
  if (last.content.length > MOST.said) throw new Failure(`A message has at most ${MOST.said} characters.`);
  // The notes come first and get no reply, which a player's line always has.
  const notes = chat[0]?.content.startsWith(NOTES) && chat[1]?.role !== "assistant" ? notesIn(chat[0].content) : [];
  const turns = turnsIn(chat);
  const kind = kindOf(last.content, facts.get("lines_left"), turns);
  return {
    npc,
    kind,
    said: sendable(kind === "line" ? last.content.trim() : unbracketed(last.content), MOST.said),
    // A greeting opens a visit, and a character is never sent its words from an earlier one.
    turns: kind === "greeting" ? [] : turns,
    facts: [...facts].slice(0, MOST.facts).map(([id, value]) => [id, sendable(value, MOST.fact)]),
    notes,
  };
}
