import type { JSX } from "preact";
import type { Deal } from "../../../../worker/api/talk.ts";
import { CHARACTERS, Emblem } from "./emblem.tsx";
import { statusOf } from "./words.ts";
import "./deals.css";

export const Deals = ({ deals, isNamed }: { deals: Deal[]; isNamed?: boolean }): JSX.Element => (
  <ul class="plain deals" aria-label="Deals" hidden={deals.length === 0}>
    {deals.map(({ id, npc, terms, status }) => (
      <li key={id}>
        {isNamed && <Emblem npc={npc} size={24} />}
        <span>
          {isNamed && `${CHARACTERS[npc].name}: `}
          {terms}
        </span>{" "}
        <span class={`chip ${status}`}>{statusOf(status)}</span>
      </li>
    ))}
  </ul>
);
