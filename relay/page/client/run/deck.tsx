import type { JSX } from "preact";
import type { DeckEntry, RunScene } from "../../run-scene.ts";
import { Notice } from "../parts/notice.tsx";
import { counted } from "../parts/words.ts";

const GROUPS: Record<DeckEntry["type"], string> = {
  ...{ attack: "Attacks", skill: "Skills", power: "Powers" },
  ...{ status: "Statuses", curse: "Curses", unknown: "Unknown" },
};

const sizeOf = (entries: DeckEntry[]): number => entries.reduce((sum, { count }) => sum + count, 0);

function Group({ type, label, entries }: { type: string; label: string; entries: DeckEntry[] }): JSX.Element | null {
  if (entries.length === 0) return null;
  return (
    <div data-type={type}>
      <dt>
        {label} <span class="dim">{sizeOf(entries)}</span>
      </dt>
      {entries.map(({ name, count, enchantment }) => (
        <dd key={name + enchantment}>
          <span class={name.endsWith("+") ? "upgraded" : undefined}>{name}</span>
          {enchantment && <i> ({enchantment})</i>}
          {count > 1 && <span class="dim"> ×{count}</span>}
        </dd>
      ))}
    </div>
  );
}

export function Deck(props: Pick<RunScene, "deck" | "relics"> & { isDeckInferred?: boolean }): JSX.Element {
  const { deck, isDeckInferred, relics } = props;
  const caveat =
    deck.length === 0
      ? "The deck has not been seen yet, so the advice is for the starting deck."
      : isDeckInferred && "This deck is inferred, since the mod does not show it. It may differ from yours.";
  return (
    <section class="panel deck" aria-label="Deck">
      <h3>Deck {deck.length > 0 && <span class="dim">· {counted(sizeOf(deck), "card")}</span>}</h3>
      <Notice kind="hint">{caveat}</Notice>
      <dl class="small">
        {Object.entries(GROUPS).map(([type, label]) => (
          <Group key={type} {...{ type, label }} entries={deck.filter((entry) => entry.type === type)} />
        ))}
      </dl>
      {relics.length > 0 && <p class="small dim">Relics: {relics.join(", ")}</p>}
    </section>
  );
}
