// A bar chart that is also a table, so that it reads as well as it looks.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

export interface Bar {
  name: string;
  /** Beside the name. */
  detail?: string;
  size: number;
  /** The part of `size` that is drawn as wins. */
  wins?: number;
  figure: string;
  aside?: string;
  isFaint?: boolean;
}

export const Legend = (): JSX.Element => (
  <p class="key small dim" aria-hidden="true">
    <i class="won" /> Won <i class="rest" /> Not won
  </p>
);

export function Bars(props: {
  title: string;
  bars: Bar[];
  /** Past this many, the rest are folded. */
  most?: number;
  control?: ComponentChildren;
  note?: ComponentChildren;
  isHarm?: boolean;
}): JSX.Element {
  const { title, bars, most = Infinity } = props;
  const [isWhole, setWhole] = useState(false);
  const longest = Math.max(1, ...bars.map(({ size }) => size));
  const widthOf = (size: number): string => `${(100 * size) / longest}%`;
  return (
    <section class={props.isHarm ? "panel bars harm" : "panel bars"} aria-label={title}>
      <div class="row spread">
        <h3>{title}</h3>
        {props.control}
      </div>
      <table aria-label={title} hidden={bars.length === 0}>
        <tbody>
          {bars
            .slice(0, isWhole ? undefined : most)
            .map(({ name, detail, size, wins = 0, figure, aside, isFaint }, at) => (
              <tr key={at} class={isFaint ? "faint" : undefined}>
                <th scope="row">
                  {name} {detail && <span class="small dim">{detail}</span>}
                  <span class="track">
                    <i class="won" style={{ width: widthOf(wins) }} />
                    <i class="rest" style={{ width: widthOf(size - wins) }} />
                  </span>
                </th>
                <td>{figure}</td>
                <td class="dim">{aside}</td>
              </tr>
            ))}
        </tbody>
      </table>
      {props.note && <p class="small dim">{props.note}</p>}
      {bars.length > most && (
        <button type="button" class="small" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? "Show fewer" : `Show all ${bars.length}`}
        </button>
      )}
    </section>
  );
}

/** Narrows a chart. "" is everything. */
export function Filter(props: {
  label: string;
  options: [value: string, name: string][];
  value: string;
  onChange(value: string): void;
}): JSX.Element {
  return (
    <select
      class="small"
      aria-label={props.label}
      value={props.value}
      onChange={({ currentTarget }) => props.onChange(currentTarget.value)}
    >
      {props.options.map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );
}
