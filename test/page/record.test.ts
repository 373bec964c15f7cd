import { expect } from "vitest";
import { importPast } from "../../relay/memory/past/import.ts";
import { sharedHost } from "../support/host.ts";
import { button, enterOn, lookAt, openPage, tabTo, test, textsOf } from "../support/page.ts";
import { DAY, finished, historyOf, LONG_AGO, madeUp } from "../support/past.ts";
import { testRelay } from "../support/relay.ts";

const host = sharedHost();

const rowsOf = (page, name) => textsOf(page.getByRole("table", { name }).getByRole("row"));
const totalsOn = (page) => textsOf(page.locator(".totals > div"));

async function recordOf(runs, server = host.url) {
  const relay = await testRelay({ server });
  await importPast(runs, relay);
  return { relay, page: await openPage(`${relay.link}#record`) };
}

test("with no runs, or no place for them, it says what will come", async () => {
  for (const server of [host.url, undefined]) {
    const page = await openPage(`${(await testRelay({ server })).link}#record`);
    await page.getByText("No finished runs yet").waitFor();
    await lookAt(page, "record-empty");
    await page.evaluate(() => location.assign("#record/run/nonsense"));
    await page.getByText("That run is not in your record.").waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);
  }
});

test("a few runs are counted with no rates, and one that ends joins them", async () => {
  const more = [{}, { ascension: 3 }, { character: "SILENT", killer: "ENTOMANCER_ELITE" }, { floors: 0 }, {}];
  const { relay, page } = await recordOf(historyOf("DWDAD", (at) => more[at]));
  await expect
    .poll(() => totalsOn(page))
    .toEqual([
      "Finished runs 5 3 lost, 1 abandoned",
      "Wins 1 A rate needs 10 runs",
      "Streak 3 without a win",
      "Best streak 1 won in a row",
    ]);
  expect(await rowsOf(page, "Wins by character")).toEqual(["Ironclad best win: A3 1 of 4 won", "Silent 0 of 1 won"]);
  expect(await rowsOf(page, "Wins by Ascension")).toEqual(["Ascension 0 0 of 4 won", "Ascension 3 1 of 1 won"]);
  expect(await rowsOf(page, "What kills you")).toEqual(["Vantom 2 runs", "Entomancer 1 run"]);
  const fights = await rowsOf(page, "HP lost by encounter");
  expect([fights[0], fights.slice(1).sort()]).toEqual([
    "Nibbits weak 2 HP 9 fights",
    ["Entomancer elite 30 HP 1 fight", "Vantom boss 30 HP 2 fights"],
  ]);
  expect(await page.locator("main").innerText()).not.toContain("%");
  await lookAt(page, "record-few");

  await tabTo(page, page.getByRole("slider", { name: "Runs and wins by day" }));
  for (const reading of ["0 of 1 won", "0 of 1 won", "0 of 1 won", "1 of 1 won"]) {
    await expect.poll(() => page.getByRole("slider").getAttribute("aria-valuetext")).toContain(reading);
    await page.keyboard.press("ArrowLeft");
  }
  await page.getByLabel("Fights").selectOption("elite");
  await page.getByLabel("Character", { exact: true }).selectOption("Silent");
  await importPast([finished({ at: LONG_AGO + 9 * DAY, character: "SILENT", outcome: "victory" })], relay);
  await expect.poll(() => rowsOf(page, "Wins by Ascension")).toEqual(["Ascension 0 1 of 2 won"]);
  expect(await rowsOf(page, "HP lost by encounter")).toEqual(["Entomancer elite 30 HP 1 fight"]);
});

test("by keyboard, a run opens on its HP, killer, gifts, deck and floors", async () => {
  const { page } = await recordOf([finished({ ascension: 4, mode: "daily", gift: "NEOWS_TORMENT" })]);
  await enterOn(page, page.getByRole("link", { name: "Past runs" }));
  await enterOn(page, page.getByRole("link", { name: "The Ironclad died to Vantom on floor 5." }));
  await page.getByText("Killer: Vantom · 30 minutes played").waitFor();
  await page.getByText("HP over 5 rooms: first 80, lowest 0, last 0").waitFor();
  expect(await textsOf(page.locator(".chips .chip"))).toEqual(["Died", "Ascension 4", "Daily"]);
  expect(await textsOf(page.locator(".gifts li"))).toEqual([
    "Neow's Torment from Neow, floor 1",
    "Lee's Waffle bought, floor 2",
  ]);
  expect(await textsOf(page.locator(".deck dd"))).toEqual(["Bash+", "Strike ×4"]);
  expect(await textsOf(page.locator(".floors li"))).toEqual([
    ...["1 Neow 80/80 HP", "2 Shop 79/80 HP", "3 Nibbits −2 78/80 HP", "4 Nibbits −2 77/80 HP"],
    "5 Vantom −30 0/80 HP",
  ]);
  await lookAt(page, "record-run");
});

test("a thousand runs have rates, a column a week and a hundred pages, where a half-typed number stays", async () => {
  const runs = madeUp(1001);
  const { relay, page } = await recordOf(runs.slice(1));
  const wins = runs.slice(1).filter(({ outcome }) => outcome === "victory").length;
  await expect.poll(() => totalsOn(page)).toContain(`Wins ${wins} ${Math.round(wins / 10)}% of them`);
  await page.getByRole("slider", { name: "Runs and wins by week" }).waitFor();
  await lookAt(page, "record-many");
  expect(await rowsOf(page, "What kills you")).toHaveLength(5);
  await enterOn(page, button(page, "Show all 9"));
  await expect.poll(() => rowsOf(page, "What kills you")).toHaveLength(9);

  await page.getByRole("link", { name: "Past runs" }).click();
  await page.getByText("of 100").waitFor();
  await page.getByRole("spinbutton").fill("");
  await page.keyboard.type("4");
  await importPast(runs.slice(0, 1), relay);
  await page.getByText("of 101").waitFor();
  await page.keyboard.type("2\n");
  await page.waitForURL("**/#record/runs/42");
});
