import type { JSX } from "preact";

/** The parts of a view, by what follows its name in the address. */
export function Tabs(props: { label: string; parts: Record<string, string>; chosen: string }): JSX.Element {
  const { label, parts, chosen } = props;
  return (
    <nav class="tabs" aria-label={label}>
      {Object.entries(parts).map(([key, name]) => (
        <a key={key} href={`#${label.toLowerCase()}/${key}`} aria-current={key === chosen ? "page" : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}
