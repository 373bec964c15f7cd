import { lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { fileWith } from "../../support/host.ts";

// Only Windows refuses to rename an open file, so its refusal is imitated.
const blocked = vi.hoisted(() => ({ times: 0 }));
await vi.hoisted(async () => {
  const { default: fs } = await import("node:fs");
  const { rename } = fs;
  fs.rename = (from, to, done) =>
    blocked.times-- > 0
      ? done(Object.assign(new Error("EPERM: operation not permitted, rename"), { code: "EPERM" }))
      : rename(from, to, done);
});
const { writeRecord } = await import("../../../relay/basics/files/records.ts");

function blockOn(platform, times) {
  const real = process.platform;
  Object.defineProperty(process, "platform", { value: platform });
  blocked.times = times;
  onTestFinished(() => void Object.defineProperty(process, "platform", { value: real }));
}

test("on Windows a blocked write is tried again, and a later one still lands last", async () => {
  const file = fileWith("0");
  blockOn("win32", 2);
  await Promise.all([writeRecord(file, 1), writeRecord(file, 2)]);
  expect([readFileSync(file, "utf8"), readdirSync(dirname(file))]).toEqual(["2\n", ["file.json"]]);
  expect(blocked.times).toBe(-2);
});

test("elsewhere it fails at once, and leaves the old file and no draft", async () => {
  const file = fileWith("0");
  blockOn("linux", 1);
  await expect(writeRecord(file, 1)).rejects.toThrow("operation not permitted");
  expect([readFileSync(file, "utf8"), readdirSync(dirname(file))]).toEqual(["0", ["file.json"]]);
});

test.skipIf(process.platform === "win32")("a file that is a link stays one", async () => {
  const file = fileWith("0");
  symlinkSync(file, `${file}.link`);
  await writeRecord(`${file}.link`, 1);
  expect([readFileSync(file, "utf8"), lstatSync(`${file}.link`).isSymbolicLink()]).toEqual(["1\n", true]);
});
