// What each card, and each gift of an Ancient, does for a deck in the middle of a run. Imagined runs draft by this.
import { CHARACTERS, cardIds } from "../../relay/game/index.ts";
import { dangerTo } from "../../relay/planner/run/danger.ts";
import { GIFTS } from "../../relay/planner/run/growth.ts";
import { fightsOfRun } from "./runs.ts";

/** In HP. It keeps a fight that costs nearly nothing from counting most. */
const CUSHION = 10;

/** `runs` is for each character. */
export function ratingsOf(model, runs, dice) {
  const gains = new Map();
  for (const character of Object.keys(CHARACTERS)) {
    const fights = Array.from({ length: runs }, () => fightsOfRun(model, dice, character)).flat();
    for (const { climber, encounter } of fights.filter(
      (fight) => fight.climber.act > 1 && fight.encounter.pool !== "weak",
    )) {
      const size = (run) => Math.log(CUSHION + Math.max(0, dangerTo(run, model)(encounter, 0)));
      const usual = size(climber);
      const note = (id, change) => gains.set(id, [...(gains.get(id) ?? []), usual - size({ ...climber, ...change })]);
      for (const id of cardIds(character, "common", "uncommon", "rare"))
        note(id, { deck: [...climber.deck, { id, upgraded: false }] });
      for (const id of GIFTS) note(id, { relics: [...climber.relics, { id }] });
    }
  }
  const mean = (list) => Number((list.reduce((sum, gain) => sum + gain) / list.length).toFixed(3));
  return new Map([...gains].map(([id, list]) => [id, mean(list)]));
}
