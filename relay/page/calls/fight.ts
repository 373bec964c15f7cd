import * as z from "zod";
import { Failure } from "../../failure.ts";
import { POTION_PERMISSIONS } from "../../planner/potion.ts";
import { changePreferences } from "../../store/preferences.ts";
import { beltOf } from "../belt.ts";
import { screenId } from "../screen-scene.ts";
import { call, Nothing } from "./call.ts";

export const fightCalls = {
  play: call(z.object({ mode: z.enum(["turn", "autopilot", "run"]) }), ({ driver }, { mode }) => driver.play(mode)),
  stop: call(Nothing, async ({ driver, staging }) => {
    driver.stop();
    await staging?.stopHome();
  }),
  pick: call(
    z.object({ pick: z.union([z.int().min(0), z.literal("leave")]), screen: z.number().optional() }),
    ({ driver }, { pick, screen }) => {
      if (screen !== undefined && driver.choice && screen !== screenId(driver.choice))
        throw new Failure("The screen has changed.");
      driver.pick(pick);
    },
  ),
  permitPotions: call(z.object({ potions: z.enum(POTION_PERMISSIONS) }), async ({ driver, dataDir }, { potions }) => {
    driver.permitPotions(potions);
    await changePreferences(dataDir, { potions });
  }),
  reservePotion: call(z.object({ id: z.string(), isReserved: z.boolean() }), async (services, { id, isReserved }) => {
    const { driver, dataDir, run } = services;
    if (isReserved && !beltOf(driver, driver.link && run.live()).some((potion) => potion.id === id))
      throw new Failure("You do not hold that potion.");
    const reservedPotions = [...driver.reserved.filter((other) => other !== id), ...(isReserved ? [id] : [])];
    driver.permitPotions(driver.potions, reservedPotions);
    await changePreferences(dataDir, { reservedPotions });
  }),
};
