// `npm run pictures` retakes the pictures in docs/pictures/.
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { sharedHost } from "../support/host.ts";
import { tourWithDarv, tourWithMod, tourWithSaves } from "../support/views.ts";

const FOLDER = join(import.meta.dirname, "../../docs/pictures");
const NAMES = ["fight", "record", "run", "setup", "talk"];
const MOST_BYTES = 120_000;

const host = sharedHost();

test("the pictures are retaken", async () => {
  const taken = [];
  async function take(page, name) {
    if (!NAMES.includes(name)) return;
    await page.evaluate(() => {
      // The saves are in a temporary folder of this machine, where a player would see the game's.
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      while (texts.nextNode())
        texts.currentNode.data = texts.currentNode.data.replace(/^.*(?=[/\\]steam[/\\])/, "SlayTheSpire2");
      document.activeElement.blur();
      scrollTo(0, 0);
    });
    const { size } = await sharp(await page.screenshot())
      .png({ palette: true, dither: 0 })
      .toFile(join(FOLDER, `${name}.png`));
    expect(size, name).toBeLessThan(MOST_BYTES);
    taken.push(name);
  }
  await tourWithMod(take);
  await tourWithSaves(take);
  await tourWithDarv(host.url, take);
  expect(taken.sort()).toEqual(NAMES);
});
