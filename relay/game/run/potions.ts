// Potions that can be used between fights.
import type { RunState } from "./state.ts";
import { gold, heal, maxHp, relic, type Step, type Steps } from "./steps.ts";

/** `screen` is the step that would put the present question again. It gives false where it cannot be used. */
type Use = (state: RunState, screen: Step | undefined) => { does: Steps; endsScreen?: boolean } | false;

const always =
  (step: Step): Use =>
  () => ({ does: [step] });

export const RUN_POTIONS: Readonly<Record<string, Use>> = {
  AMBERGRIS: always(heal(50)),
  BLOOD_POTION: always(heal(20)),
  ENTROPIC_BREW: ({ run }) => ({ does: [{ do: "procure", n: run.potionSlots - run.potions.length + 1 }] }),
  FOUL_POTION: (_state, screen) => {
    if (screen?.do !== "shop") return false;
    if (!screen.fake) return { does: [gold(100)] };
    const win = [relic("FAKE_MERCHANTS_RUG"), ...screen.wares.map(({ goods }) => goods)];
    return { does: [{ do: "fight", encounter: "FAKE_MERCHANT_EVENT_ENCOUNTER", gold: 300, win }], endsScreen: true };
  },
  FRUIT_JUICE: always(maxHp(5)),
};
