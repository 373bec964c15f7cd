import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { blankMirror, readMirror, writeMirror } from "../../../relay/memory/sync/mirror.ts";
import { newFolder } from "../../support/host.ts";

async function written(runs) {
  const [folder, mirror] = [newFolder(), { ...blankMirror(), account: "a", cursor: 7, affection: { DARV: {} } }];
  for (let at = 0; at < runs; at++) {
    mirror.runs[`r${at}`] = { id: `r${at}`, seenAt: at, summary: "龍\n\u2028 fell.", deals: [], keepsakes: {} };
    mirror.affection.DARV[`run r${at}`] = { at, delta: 1 };
  }
  mkdirSync(folder);
  await writeMirror(folder, mirror);
  return { folder, mirror };
}

test("a long mirror comes back as it was written", async () => {
  const { folder, mirror } = await written(2000);
  expect(await readMirror(folder)).toEqual(mirror);
});

test("a mirror that is missing, or cut short at any line, is not believed", async () => {
  expect(await readMirror(newFolder())).toBeUndefined();
  const { folder } = await written(2);
  const file = join(folder, "mirror.jsonl");
  const lines = readFileSync(file, "utf8").trimEnd().split("\n");
  while (lines.pop()) {
    writeFileSync(file, lines.join("\n"));
    expect(await readMirror(folder)).toBeUndefined();
  }
});
