import type { JSX } from "preact";

export const PATHS = {
  attack: "M21 3l-1 5-9 9-4-4 9-9ZM5 11l8 8M9 15l-5.5 5.5",
  defend: "M12 3 5 6v6c0 4 3 7 7 9 4-2 7-5 7-9V6Z",
  buff: "m6 13 6-6 6 6M6 19l6-6 6 6",
  debuff: "m6 5 6 6 6-6M6 11l6 6 6-6",
  power: "m12 3 2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5Z",
  card: "M7 3h10a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H7a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1ZM9 9h6M9 13h6",
  potion: "M9 3h6M10 3v6a6.5 6.5 0 1 0 4 0V3M6 15h12",
  end: "M7 3h10M7 21h10M8 3c0 6 8 12 8 18M16 3c0 6-8 12-8 18",
  other: "M6 12h.01M12 12h.01M18 12h.01",
  elite:
    "M5 3c0 3 1 4.5 3 5M19 3c0 3-1 4.5-3 5M12 6.5a6.5 6.5 0 0 0-4 11.6V21h8v-2.9a6.5 6.5 0 0 0-4-11.6ZM9.5 13.5h.01M14.5 13.5h.01M12 18.5V21",
  boss: "M3 7l5 4.5L12 4l4 7.5L21 7l-2 12H5Z",
  unknown: "M7.5 8.5a4.5 4.5 0 1 1 7 3.7c-1.5 1-2.5 1.8-2.5 3.6M12 20.5h.01",
  shop: "M16.5 7.5C16 5.8 14.3 5 12 5 9.5 5 7.5 6.3 7.5 8.4c0 4.6 9 2.4 9 7.2 0 2.1-2 3.4-4.5 3.4-2.3 0-4.2-.8-4.7-2.7M12 2v20",
  rest: "M12 2.5c.5 4.5 6.5 6.5 6.5 12.5a6.5 6.5 0 0 1-13 0c0-2.3 1-4 2.5-5.5.3 1.8 1 2.8 2.2 3.3C9.5 9 10 5.5 12 2.5Z",
  treasure: "M3 11a5 5 0 0 1 5-5h8a5 5 0 0 1 5 5v8H3ZM3 12h18M12 10.5V15",
  ancient:
    "M2 12c2.5-4.5 6-7 10-7s7.5 2.5 10 7c-2.5 4.5-6 7-10 7s-7.5-2.5-10-7ZM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5Z",
  check: "m5 13 4 4L19 7",
} as const;
export type IconName = keyof typeof PATHS;

/** Always beside words that say the same. */
export const Icon = ({ name }: { name: IconName }): JSX.Element => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
