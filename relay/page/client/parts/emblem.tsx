// Our own emblem and colour for each character.
import type { JSX } from "preact";
import type { Npc } from "../../../../worker/api/talk.ts";

/** Paths on a 64 by 64 medallion, from the back to the front. */
interface Character {
  name: string;
  colour: string;
  /** Who they are, in a line. */
  about: string;
  /** A faint fill, strokes and a solid fill, all in the character's colour. */
  glow?: string;
  strokes?: string;
  body: string;
  /** A fill and strokes in the medallion's own dark. */
  hollow?: string;
  marks?: string;
  light?: string;
}

const dot = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
const spark = (x: number, y: number, r: number): string =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}Z`;

export const CHARACTERS: Record<Npc, Character> = {
  NEOW: {
    name: "Neow",
    colour: "#62cfd0",
    about: "The whale at the Spire's foot, who brings you back",
    glow: "M14 50q4.5 3 9 0t9 0 9 0 9 0a26 26 0 0 1-36 0Z",
    strokes: "M24 20v-3c0-4-4-5-6-3M24 17c0-4 4-5 6-3",
    body: "M9 36c0-8 6-12 15-12 8 0 12 4 16 8 2 2 6 2 6-3-4-1-6-4-6-8 3 0 6 1 8 4 1-3 4-4 7-4 0 4-2 7-5 8 1 10-7 18-22 18-12 0-19-4-19-11Z",
    marks: "M9 38c5 3 11 3 15 1M22 32q2.5 2.5 5 0M30 40q1 4 5 4",
    light: dot(35, 19, 1.2) + dot(14, 21, 1),
  },
  OROBAS: {
    name: "Orobas",
    colour: "#f59ad3",
    about: "A living rainbow that hoards bright things",
    body: "M9 39a23 23 0 0 1 46 0 2.5 2.5 0 0 1-5 0 18 18 0 0 0-36 0 2.5 2.5 0 0 1-5 0Z",
    light: spark(32, 45, 10) + spark(19, 48, 3.5) + spark(45, 48, 3.5) + spark(32, 10.5, 3),
  },
  NONUPEIPE: {
    name: "Nonupeipe",
    colour: "#dfe4f7",
    about: "Luck in person, a hostess long without guests",
    glow: "M20 38l2-18 10 10 10-10 2 18Z",
    body: `M17 44 12 24q7 9 13 8 5-4 7-15 2 11 7 15 6 1 13-8l-5 20q-15-4-30 0ZM17.5 46.5q14.5-4 29 0l-1 4q-13.5-3.5-27 0Z`,
    hollow:
      dot(32, 31, 2.3) + dot(29, 34, 2.3) + dot(35, 34, 2.3) + dot(32, 37, 2.3) + dot(22, 37, 1.4) + dot(42, 37, 1.4),
    light: spark(32, 12, 4.5) + dot(12, 22, 2) + dot(52, 22, 2) + dot(22, 18, 1.5) + dot(42, 18, 1.5),
  },
  PAEL: {
    name: "Pael",
    colour: "#a8d07c",
    about: "A weary dragon, melting and half asleep",
    glow: "M41 25l13-2-5 6 7 3-6 4 4 5-8 2Z",
    body: "M10 35c0-4 2-6 5-5 4 1 7-1 10-4 2-2 4-3 7-3 1-5 4-9 9-11-1 4-2 8-1 12 3-3 6-5 10-5-2 4-5 7-5 10 3 3 4 8 4 17a2.5 2.5 0 0 1-5 0 2 2 0 0 0-4 0v6a2.5 2.5 0 0 1-5 0v-7a2 2 0 0 0-4 0v2a2.5 2.5 0 0 1-5 0c0-4-2-5-8-5-5 0-8-2-8-7Z",
    marks: "M28 31q3.5 3.5 7 0M11 38q8 1 15 0M15 34h.1",
    light: "M17 14h7v1.5l-4.5 5H24V22h-7v-1.5l4.5-5H17Z",
  },
  DARV: {
    name: "Darv",
    colour: "#d9b884",
    about: "A forgetful collector under a heap of oddities",
    glow: "M15 32c2-7 8-10 17-10s15 3 17 10Z",
    strokes: `${dot(18, 18, 3.5)}M20 21l5 10M22 25l-3 1.5M23.5 28.5l-3 1.5M40 31l4-10`,
    body: `M13 34h38v12a4 4 0 0 1-4 4H17a4 4 0 0 1-4-4ZM26.5 18h11c0 5-2 7-4 7.5V30h3v2h-9v-2h3v-4.5c-2-.5-4-2.5-4-7.5ZM43 22c-3-4 0-9 4-8s3 8-4 8Z`,
    hollow: `${dot(32, 40, 2.6)}M31 41l-1 5.5h4L33 41Z`,
    marks: "M20 34v16M44 34v16",
    light: spark(32, 11.5, 4.5),
  },
  TANX: {
    name: "Tanx",
    colour: "#f2706a",
    about: "A chimera king who lives for a fair fight",
    body: "M30 17h4v7c5 0 8-3 10-9 6 3 9 8 9 13s-3 10-9 13c-2-6-5-9-10-9v20a3 3 0 1 1-4 0V32c-5 0-8 3-10 9-6-3-9-8-9-13s3-10 9-13c2 6 5 9 10 9Z",
    marks: "M17.5 21q-4 7 0 14M46.5 21q4 7 0 14M29 43l6-2M29 48l6-2",
    hollow: "M32 24.5l3 3.5-3 3.5-3-3.5Z",
    light: "M32 7l3.5 7-3.5 3-3.5-3Z",
  },
  TEZCATARA: {
    name: "Tezcatara",
    colour: "#ff9f45",
    about: "A doting matron of fire, always baking",
    glow: spark(14, 20, 3) + spark(46, 14, 3.5),
    body: "M31 8c8 5 11 11 10 18 2-1 4-3 4-6 4 5 5 10 5 15 0 11-8 18-18 18s-18-7-18-17c0-5 2-9 6-13 0 3 1 5 3 6-1-8 9-11 8-21Z",
    hollow: "M32 49c-7-4-10-8-10-11.5 0-6 8-7 10-1.5 2-5.5 10-4.5 10 1.5C42 41 39 45 32 49Z",
    light: "M32 45.5c-4-2.5-6-5-6-7 0-3 4.5-3.5 6 .5 1.5-4 6-3.5 6-.5 0 2-2 4.5-6 7Z",
  },
  VAKUU: {
    name: "Vakuu",
    colour: "#b691f5",
    about: "The first demon, who omits but does not lie",
    glow: "M32 9l5 8-5 6-5-6Z",
    body: "M32 56c-6-5-13-11-13-24-8-5-9-14-2-21-1 7 2 11 8 13q7-3 14 0c6-2 9-6 8-13 7 7 6 16-2 21 0 13-7 19-13 24Z",
    hollow: "M22 32l8 4.5c-3 3-8 1-8-4.5ZM42 32l-8 4.5c3 3 8 1 8-4.5ZM25 43q7 4 14-1-6 10-14 1Z",
    light: dot(26, 36, 1.1) + dot(38, 36, 1.1),
  },
  MERCHANT: {
    name: "The Merchant",
    colour: "#6fa2f7",
    about: "The hooded shopkeeper, oddly well informed",
    body: "M38 9c-1 4 8 9 8 20 0 4-2 7-5 9 5 1 9 4 10 8a23.5 23.5 0 0 1-38 0c1-4 5-7 10-8-3-2-5-5-5-9 0-12 9-18 20-20Z",
    hollow: `M32 19c5 2 9 6 9 10 0 5-5 7-9 7s-9-2-9-7c0-4 4-8 9-10Z${dot(32, 47, 7.5)}`,
    marks: "M21 43l-1 8M43 43l1 8",
    light: `M25.5 30q2.5-5 5 0-2.5-1.5-5 0ZM33.5 30q2.5-5 5 0-2.5-1.5-5 0Z${dot(32, 47, 6)}M30 45h4v4h-4Z`,
  },
};

export const NPCS = Object.keys(CHARACTERS) as Npc[];

/** The character that an address or a room names, in any case. */
export const npcIn = (text: string | undefined): Npc | undefined => NPCS.find((npc) => npc === text?.toUpperCase());

/** For a `style`: everything inside can use `var(--own)`. */
export const ownColour = (npc: Npc): Record<string, string> => ({ "--own": CHARACTERS[npc].colour });

const DARK = "#12151d";
const RAINBOW = ["#ffd479", "#7fdcc0", "#8fb4ff"];

/** Always beside the character's name. `size` is in pixels at the usual text size, and grows with the text. */
export function Emblem({ npc, size }: { npc: Npc; size: number }): JSX.Element {
  const { colour, glow, strokes, body, hollow, marks, light } = CHARACTERS[npc];
  return (
    <svg
      width={`${size / 16}rem`}
      height={`${size / 16}rem`}
      viewBox="0 0 64 64"
      style={{ flex: "none" }}
      fill="none"
      stroke-width="2"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <circle cx="32" cy="32" r="31" fill={DARK} />
      <circle cx="32" cy="32" r="31" fill={colour} fill-opacity=".1" stroke={colour} stroke-width="1.5" />
      {size > 40 && <circle cx="32" cy="32" r="28.3" stroke={colour} stroke-width=".9" stroke-dasharray="0 2.963" />}
      <path d={glow} fill={colour} opacity=".3" />
      <path d={strokes} stroke={colour} />
      <path d={body} fill={colour} />
      {npc === "OROBAS" &&
        RAINBOW.map((band, at) => {
          const radius = 15.5 - 3.8 * at;
          return <path key={band} d={`M${32 - radius} 39a1 1 0 0 1 ${2 * radius} 0`} stroke={band} stroke-width="3" />;
        })}
      <path d={hollow} fill={DARK} />
      <path d={marks} stroke={DARK} stroke-width="1.6" />
      <path d={light} fill="#fff6df" />
    </svg>
  );
}
