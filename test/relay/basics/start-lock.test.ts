import { existsSync, mkdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { withStartLock } from "../../../relay/basics/files/start-lock.ts";
import { newFolder } from "../../support/host.ts";

const lockIn = (folder) => join(folder, "start.lock");

test("starts on one folder never overlap, and one that fails lets the next begin", async () => {
  const [folder, steps] = [join(newFolder(), "new"), []];
  const start = () =>
    withStartLock(folder, async () => {
      steps.push("in");
      for (let turns = 0; turns < 200; turns++) await setImmediate();
      steps.push("out");
      throw new Error("failed");
    }).catch(({ message }) => message);
  expect(await Promise.all([start(), start(), start()])).toEqual(["failed", "failed", "failed"]);
  expect([steps.join(" "), existsSync(lockIn(folder))]).toEqual(["in out in out in out", false]);
});

test("the lock of a program that was killed is taken over", async () => {
  const folder = newFolder();
  mkdirSync(lockIn(folder), { recursive: true });
  utimesSync(lockIn(folder), new Date(), new Date(Date.now() - 6000));
  expect(await withStartLock(folder, async () => "started")).toBe("started");
});

test("a holder whose machine slept for an hour renews its lock", async () => {
  const folder = newFolder();
  onTestFinished(() => vi.useRealTimers());
  await withStartLock(folder, async () => {
    const woken = Date.now() + 3_600_000;
    vi.useFakeTimers({ toFake: ["Date"], now: woken, shouldAdvanceTime: true });
    await expect.poll(() => statSync(lockIn(folder)).mtimeMs).toBeGreaterThan(woken - 1);
  });
  expect(existsSync(lockIn(folder))).toBe(false);
});

test("a holder whose lock was taken away finishes its start", async () => {
  const folder = newFolder();
  const { getLocks } = await import("proper-lockfile/lib/lockfile.js");
  const started = withStartLock(folder, async () => {
    rmSync(lockIn(folder), { recursive: true });
    await expect.poll(() => Object.keys(getLocks())).toEqual([]);
    return "started";
  });
  expect(await started).toBe("started");
});
