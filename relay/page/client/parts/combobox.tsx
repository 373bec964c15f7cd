import type { JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { TaskQueue } from "../../../basics/task-queue.ts";
import "./combobox.css";

/** Enter takes the marked suggestion, which is at first the best, and empties the box for the next. */
export function Combobox<T extends { name: string }>(props: {
  label: string;
  hint: string;
  suggest(typed: string): Promise<T[]>;
  detailOf(item: T): string;
  onPick(item: T): void;
  /** Backspace in an empty box. */
  onUndo(): void;
}): JSX.Element {
  const id = useId();
  const [input, list] = [useRef<HTMLInputElement>(null), useRef<HTMLDivElement>(null)];
  const [{ typed, at, isOpen }, setState] = useState({ typed: "", at: 0, isOpen: false });
  const [found, setFound] = useState<{ typed: string; items: T[] }>();
  const [problem, setProblem] = useState<string>();
  const items = (isOpen && found?.items) || [];
  const latest = useRef(props);
  latest.current = props;
  const [picks] = useState(() => new TaskQueue());

  async function suggest(text: string): Promise<T[]> {
    const items = await latest.current.suggest(text).catch(({ message }: Error) => setProblem(message));
    if (items) setProblem(items.length === 0 ? `Nothing matches “${text.trim()}”. Names are in English.` : undefined);
    return items ?? [];
  }

  useEffect(() => {
    let isWanted = isOpen;
    if (isOpen) void suggest(typed).then((items) => isWanted && setFound({ typed, items }));
    else setFound(undefined);
    return () => {
      isWanted = false;
    };
  }, [typed, isOpen]);
  useLayoutEffect(() => void list.current?.children[at]?.scrollIntoView({ block: "nearest" }), [at, found]);

  /** A fast typist presses Enter before the suggestions come, so each pick waits for its own, in turn. */
  function pick(item: T | undefined, text = typed): void {
    if (input.current) input.current.value = "";
    setState({ typed: "", at: 0, isOpen: false });
    void picks.add(async () => {
      const picked = item ?? (await suggest(text))[0];
      if (picked) latest.current.onPick(picked);
    });
  }
  const move = (by: number): void =>
    setState({ typed, isOpen: true, at: items.length > 0 ? (at + by + items.length) % items.length : 0 });

  function onKeyDown(event: KeyboardEvent): void {
    const [{ key, isComposing, repeat }, text] = [event, input.current?.value ?? ""];
    const marked = found?.typed === text ? items[at] : undefined;
    if (isComposing) return;
    if (key === "ArrowDown") move(1);
    else if (key === "ArrowUp") move(-1);
    else if (key === "Enter" && (marked || text.trim())) pick(marked, text);
    else if (key === "Escape") setState({ typed: isOpen ? text : "", at: 0, isOpen: false });
    else if (key === "Backspace" && text === "" && !repeat) props.onUndo();
    else return;
    event.preventDefault();
  }

  return (
    <div class="field combobox">
      <label for={id}>{props.label}</label>
      <input
        {...{ id, type: "text", value: typed, spellcheck: false, autocomplete: "off", onKeyDown }}
        ref={input}
        role="combobox"
        autocapitalize="off"
        aria-autocomplete="list"
        aria-expanded={items.length > 0}
        aria-controls={`${id}-list`}
        aria-activedescendant={items[at] && `${id}-${at}`}
        aria-describedby={`${id}-hint`}
        data-heir
        onInput={({ currentTarget: { value } }) => setState({ typed: value, at: 0, isOpen: value.trim() !== "" })}
        onClick={() => setState({ typed, at, isOpen: true })}
        onBlur={() => setState({ typed, at: 0, isOpen: false })}
      />
      <div
        {...{ id: `${id}-list`, tabIndex: -1, hidden: items.length === 0 }}
        ref={list}
        role="listbox"
        aria-label="Suggestions"
        // The box keeps the focus.
        onMouseDown={(event) => event.preventDefault()}
      >
        {items.map((item, place) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: The box takes the keys.
          <div
            key={place}
            id={`${id}-${place}`}
            role="option"
            tabIndex={-1}
            aria-selected={place === at}
            onClick={() => pick(item)}
          >
            {item.name} <span class="small dim">{props.detailOf(item)}</span>
          </div>
        ))}
      </div>
      <p class={problem ? "small danger" : "small dim"} id={`${id}-hint`} aria-live="polite">
        {problem ?? props.hint}
      </p>
    </div>
  );
}
