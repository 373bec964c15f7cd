import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import "./combobox.css";

/** Enter takes the marked suggestion, which is at first the best, and empties the box for the next. */
export function Combobox<T extends { name: string; detail?: string }>(props: {
  label: string;
  hint: string;
  suggest(typed: string): T[];
  onPick(item: T): void;
  /** Backspace in an empty box. */
  onUndo(): void;
}): JSX.Element {
  const id = useId();
  const [{ typed, at, isOpen }, setState] = useState({ typed: "", at: 0, isOpen: false });
  const items = isOpen ? props.suggest(typed) : [];
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void list.current?.children[at]?.scrollIntoView({ block: "nearest" }), [at, typed]);

  function pick(item: T): void {
    setState({ typed: "", at: 0, isOpen: false });
    props.onPick(item);
  }
  const move = (by: number): void =>
    setState({ typed, isOpen: true, at: items.length > 0 ? (at + by + items.length) % items.length : 0 });

  function onKeyDown(event: KeyboardEvent): void {
    const { key, isComposing, repeat } = event;
    const marked = items[at];
    if (isComposing) return;
    if (key === "ArrowDown") move(1);
    else if (key === "ArrowUp") move(-1);
    else if (key === "Enter" && marked) pick(marked);
    else if (key === "Escape") setState({ typed: isOpen ? typed : "", at: 0, isOpen: false });
    else if (key === "Backspace" && typed === "" && !repeat) props.onUndo();
    else return;
    event.preventDefault();
  }

  return (
    <div class="field combobox">
      <label for={id}>{props.label}</label>
      <input
        {...{ id, type: "text", value: typed, spellcheck: false, autocomplete: "off", onKeyDown }}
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
        ref={list}
        id={`${id}-list`}
        role="listbox"
        aria-label={props.label}
        tabIndex={-1}
        hidden={items.length === 0}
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
            {item.name} {item.detail && <span class="small dim">{item.detail}</span>}
          </div>
        ))}
      </div>
      <p class="small dim" id={`${id}-hint`} aria-live="polite">
        {isOpen && items.length === 0 ? "spirelink knows nothing by that name. Names are in English." : props.hint}
      </p>
    </div>
  );
}
