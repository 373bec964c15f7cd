import { expect, test, vi } from "vitest";
import { messageOf } from "../../../relay/basics/failure.ts";
import { dataFolder } from "../../../relay/doctor/data-folder.ts";
import { newFolder } from "../../support/host.ts";

// Only an administrator can make a disk to fill.
const statfs = vi.hoisted(() => vi.fn());
vi.mock("node:fs/promises", async (real) => ({ ...(await real()), statfs }));

test.each([
  ["no room", { blocks: 1000, bavail: 3 }, "broken"],
  ["room", { blocks: 100_000, bavail: 50_000 }, "ok"],
  ["no known size", { blocks: 0, bavail: 0 }, "ok"],
])("to doctor, a disk with %s", async (_name, sizes, state) => {
  statfs.mockResolvedValue({ bsize: 4096, ...sizes });
  expect(await dataFolder({ dataDir: newFolder() })).toMatchObject({ state });
});

test.each([
  ["ENOSPC: no space left on device, write", { code: "ENOSPC" }, "the disk is full"],
  ["EACCES: permission denied, open '/a'", { code: "EACCES", path: "/a" }, "permission denied (/a)"],
  ["read ECONNRESET", { code: "ECONNRESET" }, "the connection was cut"],
])("%s is put plainly", (message, fields, plain) => {
  expect(messageOf(Object.assign(new Error(message), fields))).toBe(plain);
});
