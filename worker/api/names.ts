// What to call a killer, a relic or a card. This file has no schema, so that the page can bundle it.
import { titleOf } from "./title.ts";

const RANK = /_(WEAK|NORMAL|ELITE|BOSS|EVENT)(?:(?:_V\d)?_ENCOUNTER)?$/;

const PACKS =
  "AXEBOT CHOMPER CORPSE_SLUG EXOSKELETON INFESTED_PRISM INKLET MYTE NIBBIT PHANTASMAL_GARDENER TOADPOLE TWO_TAILED_RAT";
/** A mod names a fight after a monster in it, where the saves name the encounter. */
const ENCOUNTERS: [monster: RegExp, encounter: string][] = [
  [new RegExp(`^(${PACKS.replaceAll(" ", "|")})$`), "$1S"],
  [/^KIN_\w+/, "THE_KIN"],
  [/^(FLAIL|MAGI|SPECTRAL)_KNIGHT$/, "KNIGHTS"],
  [/^\w+_RUBY_RAIDER$/, "RUBY_RAIDERS"],
  [/^SCROLL_OF_BITING$/, "SCROLLS_OF_BITING"],
  [/^THE_(LOST|FORGOTTEN)$/, "THE_LOST_AND_FORGOTTEN"],
];

/** One id for a killer, whether a save or a mod named it. */
export const killerOf = (id: string): string =>
  ENCOUNTERS.reduce((name, [monster, encounter]) => name.replace(monster, encounter), id.replace(RANK, ""));

export const rankOf = (encounter: string): string => RANK.exec(encounter)?.[1]?.toLowerCase() ?? "normal";

const OWNERS =
  /^(Ascender|Banshee|Captain|Charon|Death|Dolly|Gambler|King|Lee|Lord|Mazaleth|Monarch|Neow|Pact|Pael|Pandora|Philosopher|Soldier|Tanx|Tezcatara|Time|Wongo)s /;
const HYPHENATED = /^(?:Blood Soaked|Flick Flack|Gold Plated|Multi Cast|One Two|Self Forming|Tri Boomerang|Well Laid)/;

/** PANDORAS_BOX gives Pandora's Box, and TOUCH_OF_OROBAS gives Touch of Orobas. */
export const nameOf = (id: string): string =>
  titleOf(id)
    .replace(OWNERS, "$1's ")
    .replace(HYPHENATED, (words) => words.replace(" ", "-"))
    .replace(/ (?:A|And|For|From|In|Into|Of|On|The|To)(?= )/g, (word) => word.toLowerCase());

/** Each climber has a Strike and a Defend of its own, which the game shows under one title. */
export const cardNameOf = (id: string): string =>
  nameOf(id.replace(/^(STRIKE|DEFEND)_(IRONCLAD|SILENT|DEFECT|NECROBINDER|REGENT)\b/, "$1"));

const PROPER_NAMES = ["AEONGLASS", "BYRDONIS", "VANTOM"];

/** As it stands in a sentence: Vantom, the Kin, the Kaiser Crab. */
export const theKiller = (id: string): string =>
  PROPER_NAMES.includes(id) ? nameOf(id) : `the ${nameOf(id).replace(/^The /, "")}`;
