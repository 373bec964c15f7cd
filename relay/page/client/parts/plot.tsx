import type { JSX } from "preact";
import "./plot.css";

/** How far up a plot a value is, in percent. */
export const heightOf = (value: number, [low, high]: Span): number => (100 * (value - low)) / (high - low);
export type Span = [low: number, high: number];

/** Evenly spaced values, stretched over the parent. Its words are the parent's, so that they keep their size. */
export function Plot({ values, span, isFilled }: { values: number[]; span: Span; isFilled?: boolean }): JSX.Element {
  const drawn = values.length === 1 ? [...values, ...values] : values;
  const points = drawn
    .map((value, at) => `${(100 * at) / (drawn.length - 1)},${100 - heightOf(value, span)}`)
    .join(" ");
  return (
    <svg class="plot" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {isFilled && <polygon points={`0,100 ${points} 100,100`} />}
      <polyline points={points} vector-effect="non-scaling-stroke" />
    </svg>
  );
}
