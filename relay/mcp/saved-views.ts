// Advice from the game's saves, in few words.
import type { Ranked, RunInProgress } from "../memory/saves/saves.ts";
import { playerView } from "./run-views.ts";
import { adviceView } from "./screen-views.ts";

export const rankedView = ({ choice, advice }: Ranked): object => adviceView(choice, advice);

/** The way ahead is given once, with the next room. */
const briefView = ({ choice, advice }: Ranked): object => adviceView(choice, { ...advice, route: [], boss: undefined });

export const savedAdviceView = ({ run, room, rest, upgrade, route }: RunInProgress): object => ({
  player: playerView(run),
  room: room && `${room.type}, ${room.moment}`,
  rest: rest && briefView(rest),
  upgrade: upgrade && briefView(upgrade),
  nextRoom: route && rankedView(route),
  note: "From the game's last save. Only the player can choose. To rank cards or relics on offer, give their names as offers.",
});
