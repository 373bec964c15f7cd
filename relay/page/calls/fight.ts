import * as z from "zod";
import { Failure, messageOf } from "../../basics/failure.ts";
import { changePreferences } from "../../driver/preferences.ts";
import { POTION_PERMISSIONS, type PotionPermission } from "../../planner/potion.ts";
import type { Services } from "../../services.ts";
import { beltOf } from "../belt.ts";
import { screenId } from "../screen-scene.ts";
import { call, Nothing } from "./call.ts";

/** It takes effect at once. If it cannot be saved it is undone, unless that would give potions back to the planner. */
async function permit(
  { driver, dataDir }: Services,
  potions: PotionPermission,
  reserved: readonly string[],
): Promise<void> {
  const before = [driver.potions, driver.reserved] as const;
  const allowsMore =
    POTION_PERMISSIONS.indexOf(potions) > POTION_PERMISSIONS.indexOf(driver.potions) ||
    reserved.length < driver.reserved.length;
  driver.permitPotions(potions, reserved);
  try {
    await changePreferences(dataDir, { potions, reservedPotions: [...reserved] });
  } catch (error) {
    if (!allowsMore) throw new Failure(`That holds only until spirelink restarts. ${messageOf(error)}`);
    // A later change stands.
    if (driver.potions === potions && driver.reserved === reserved) driver.permitPotions(...before);
    throw error;
  }
}

export const fightCalls = {
  play: call(z.object({ mode: z.enum(["turn", "autopilot", "run"]) }), ({ driver }, { mode }) => driver.play(mode)),
  stop: call(
    z.object({ isFromDemo: z.boolean().optional() }),
    async ({ driver, staging, playRecorded }, { isFromDemo }) => {
      if (isFromDemo) driver.stopForDemo();
      else driver.stop();
      await Promise.all([playRecorded(), staging?.stopHome()]);
    },
  ),
  liftStop: call(Nothing, ({ driver }) => driver.liftStop()),
  pick: call(
    z.object({ pick: z.union([z.int().min(0), z.literal("leave")]), screen: z.number().optional() }),
    ({ driver }, { pick, screen }) => {
      if (screen !== undefined && driver.choice && screen !== screenId(driver.choice))
        throw new Failure("The screen has changed.");
      driver.pick(pick);
    },
  ),
  permitPotions: call(z.object({ potions: z.enum(POTION_PERMISSIONS) }), (services, { potions }) =>
    permit(services, potions, services.driver.reserved),
  ),
  reservePotion: call(z.object({ id: z.string(), isReserved: z.boolean() }), async (services, { id, isReserved }) => {
    const { driver, run } = services;
    if (isReserved && !beltOf(driver, driver.link && run.live()).some((potion) => potion.id === id))
      throw new Failure("You do not hold that potion.");
    const reservedPotions = [...driver.reserved.filter((other) => other !== id), ...(isReserved ? [id] : [])];
    await permit(services, driver.potions, reservedPotions);
  }),
};
