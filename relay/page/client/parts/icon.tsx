import type { JSX } from "preact";

const PATHS = {
  attack: "M21 3l-1 5-9 9-4-4 9-9ZM5 11l8 8M9 15l-5.5 5.5",
  defend: "M12 3 5 6v6c0 4 3 7 7 9 4-2 7-5 7-9V6Z",
  buff: "m6 13 6-6 6 6M6 19l6-6 6 6",
  debuff: "m6 5 6 6 6-6M6 11l6 6 6-6",
  power: "m12 3 2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5Z",
  card: "M7 3h10a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H7a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1ZM9 9h6M9 13h6",
  potion: "M9 3h6M10 3v6a6.5 6.5 0 1 0 4 0V3M6 15h12",
  end: "M7 3h10M7 21h10M8 3c0 6 8 12 8 18M16 3c0 6-8 12-8 18",
  other: "M6 12h.01M12 12h.01M18 12h.01",
  check: "m5 13 4 4L19 7",
} as const;
export type IconName = keyof typeof PATHS;

/** Always beside words that say the same. */
export const Icon = ({ name }: { name: IconName }): JSX.Element => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
