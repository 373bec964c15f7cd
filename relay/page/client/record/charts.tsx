import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Stats } from "../../../../worker/api/past.ts";
import { titleOf } from "../../../../worker/api/title.ts";
import { counted } from "../parts/words.ts";
import { type Bar, Bars, Filter, Legend } from "./bars.tsx";
import { rateOf, type Score, sumOf, wonOf } from "./score.ts";

/** About as many as there are characters, and Ascensions, which stand beside them. */
const [MOST_KILLERS, MOST_ENCOUNTERS] = [5, 8];
/** One bad fight says little of an encounter. */
const FEWEST_FIGHTS = 3;
const UNSEEN = "Not seen";

const scoreBar = (name: string, score: Score): Bar => ({
  ...{ name, size: score.runs, wins: score.wins },
  ...{ figure: wonOf(score), aside: rateOf(score) },
});

export function ByCharacter({ characters }: Stats): JSX.Element {
  const bars = characters.map(({ character, ascensions, ...score }) => {
    const highest = ascensions.findLast(({ ascension, wins }) => ascension && wins)?.ascension;
    const detail = highest ? `best\u00a0win:\u00a0A${highest}` : undefined;
    return { ...scoreBar(character ? titleOf(character) : UNSEEN, score), detail };
  });
  return <Bars title="Wins by character" bars={bars} control={<Legend />} />;
}

export function ByAscension({ characters }: Stats): JSX.Element {
  const [chosen, choose] = useState("");
  const scores = characters
    .filter(({ character }) => !chosen || character === chosen)
    .flatMap(({ ascensions }) => ascensions);
  const levels = [...new Set(scores.map(({ ascension }) => ascension))].sort((a = 0, b = 0) => a - b);
  const bars = levels.map((level) =>
    scoreBar(
      level === undefined ? UNSEEN : `Ascension ${level}`,
      sumOf(scores.filter(({ ascension }) => ascension === level)),
    ),
  );
  const names = characters.flatMap(({ character }): [string, string][] =>
    character ? [[character, titleOf(character)]] : [],
  );
  const control = names.length > 1 && (
    <Filter label="Character" options={[["", "All characters"], ...names]} value={chosen} onChange={choose} />
  );
  return <Bars title="Wins by Ascension" {...{ bars, control }} />;
}

export function Killers({ killers, deaths }: Stats): JSX.Element {
  const bars = killers.map(({ name, runs }) => ({ name, size: runs, figure: counted(runs, "run") }));
  const note = bars.length === 0 && (deaths === 0 ? "Nothing has yet." : "No killer was seen.");
  return <Bars title="What kills you" most={MOST_KILLERS} isHarm {...{ bars, note }} />;
}

const RANKS: [value: string, name: string][] = [
  ["", "All fights"],
  ["boss", "Bosses"],
  ["elite", "Elites"],
  ["other", "Other fights"],
];

export function Encounters({ encounters }: Stats): JSX.Element {
  const [chosen, choose] = useState("");
  const bars = encounters
    .filter(({ rank }) => !chosen || chosen === (rank === "boss" || rank === "elite" ? rank : "other"))
    .map(({ name, rank, fights, hpLost }) => ({
      ...{ name, detail: rank === "normal" ? undefined : rank, size: hpLost / fights },
      ...{ figure: `${Math.round(hpLost / fights)} HP`, aside: counted(fights, "fight") },
      isFaint: fights < FEWEST_FIGHTS,
    }))
    .sort((a, b) => +a.isFaint - +b.isFaint || b.size - a.size);
  const caveat = bars.some(({ isFaint }) => isFaint)
    ? ` Under ${FEWEST_FIGHTS} fights, a bar is faint and comes last.`
    : "";
  const note =
    encounters.length === 0 ? (
      <>
        Only the game's own saves tell of this. <a href="#settings/saves">See Settings</a>.
      </>
    ) : bars.length === 0 ? (
      "None yet."
    ) : (
      `The average for one fight.${caveat}`
    );
  const control = encounters.length > 0 && <Filter label="Fights" options={RANKS} value={chosen} onChange={choose} />;
  return <Bars title="HP lost by encounter" most={MOST_ENCOUNTERS} isHarm {...{ bars, control, note }} />;
}
