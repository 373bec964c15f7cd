// A card's texts as plain fields. Everything else in its JSON is kept as it is.
import type { JSX } from "preact";
import { Notice } from "../parts/notice.tsx";

interface Entry {
  name?: unknown;
  role?: unknown;
  content: string;
}

const HINTS = new Map([
  ["Persona", "Who they are, what they warm to and what puts them off."],
  ["Voice", "A few lines in their manner, for the model to imitate."],
  ["Chinese Voice", "The same, for talks in Chinese."],
  ["Format", "Keep its last three lines: affection and suggested replies depend on them."],
  ["Greeting", "Only the SpireTalk mod reads this. The model is never sent it."],
]);

function cardIn(text: string): { entries: Entry[] } | undefined {
  try {
    const card = JSON.parse(text);
    return card.entries.every(({ content }: Entry) => typeof content === "string") ? card : undefined;
  } catch {
    return undefined;
  }
}

export function CardFields({ text, onInput }: { text: string; onInput(text: string): void }): JSX.Element {
  const card = cardIn(text);
  if (!card) return <Notice kind="hint">The fields come back once the JSON is mended.</Notice>;

  const fields = card.entries.map((entry, at) => {
    const name = typeof entry.name === "string" && entry.name ? entry.name : `Text ${at + 1}`;
    return (
      <div class="field" key={at}>
        <label for={`entry-${at}`}>{name}</label>
        <textarea
          id={`entry-${at}`}
          rows={5}
          value={entry.content}
          onInput={({ currentTarget }) => {
            entry.content = currentTarget.value;
            onInput(JSON.stringify(card, null, 2));
          }}
        />
        <p class="small dim">{HINTS.get(name)}</p>
      </div>
    );
  });
  const own = fields.filter((_, at) => card.entries[at]?.role === "character");
  if (own.length === 0 || own.length === fields.length) return <>{fields}</>;
  return (
    <>
      {own}
      <details>
        <summary>The scene and the rules</summary>
        <div class="stack">{fields.filter((field) => !own.includes(field))}</div>
      </details>
    </>
  );
}
