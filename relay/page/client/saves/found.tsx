import type { JSX } from "preact";
import type { Found } from "../../../memory/saves/saves.ts";
import { counted } from "../parts/words.ts";
import "./saves.css";

export function FoundSaves({ found: { profiles, places } }: { found: Found }): JSX.Element {
  if (profiles.length === 0)
    return (
      <div>
        <p>No saves were found. They appear once you have played on this computer.</p>
        <details class="small dim">
          <summary>Where spirelink looked</summary>
          {places.map((place) => (
            <p key={place}>{place}</p>
          ))}
        </details>
      </div>
    );
  return (
    <ul class="plain profiles" aria-label="Saves that were found">
      {profiles.map(({ name, path, runs, hasRunInProgress }, at) => (
        <li key={at}>
          <p>
            <b>{name}</b>: {counted(runs, "finished run")}
            {hasRunInProgress && ", and one in progress"}
          </p>
          <p class="small dim">{path}</p>
        </li>
      ))}
    </ul>
  );
}
