import { shuffled } from "../chance.ts";
import { copyFight, type Fight } from "../fight.ts";
import { mix } from "../hash.ts";

/** The fight with a draw order of our own making. Whatever order came in is sorted away first. */
export function imagine(fight: Fight, sample: number, blind: boolean): Fight {
  const imagined = Object.assign(copyFight(fight), {
    seed: mix(sample, fight.turn),
    blind,
    chanced: false,
    unsure: false,
  });
  const hidden = fight.draw.length - fight.knownDraws;
  const sorted = fight.draw.slice(0, hidden).sort((a, b) => a.key - b.key);
  imagined.draw = [...shuffled(imagined, sorted), ...fight.draw.slice(hidden)];
  return imagined;
}
