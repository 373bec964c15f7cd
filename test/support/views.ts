// Every view of the page, as a player of some weeks has it. Each tour calls `visit(page, name)` as a view is ready.
import { title } from "../../relay/game/index.ts";
import { exits, newRun } from "../../relay/game/run/index.ts";
import { importPast } from "../../relay/memory/past/import.ts";
import { stateBody } from "../arena/sts2mcp.ts";
import { linkedRelay } from "../arena/sts2mcp-relay.ts";
import { stage } from "./fight.ts";
import { newFolder } from "./host.ts";
import { button, openPage } from "./page.ts";
import { madeUp } from "./past.ts";
import { testRelay } from "./relay.ts";
import { deckOf, relicsOf } from "./run.ts";
import { newProfile, SavedGame } from "./saves.ts";
import { ancientPush, mapPush } from "./talks.ts";

async function follow(page, address, text) {
  await page.evaluate((hash) => location.assign(hash), `#${address}`);
  await page.locator("main").getByText(text).first().waitFor();
}

/** A fight and a card reward, with the planner's own advice. */
export async function tourWithMod(visit) {
  const { relay, driver, show } = await linkedRelay();
  const page = await openPage(`${relay.link}#fight`);
  await page.getByText("Advising.").waitFor();
  await visit(page, "waiting");

  const run = { ...newRun("IRONCLAD", 0, 5).run, actId: "OVERGROWTH", bosses: ["VANTOM_BOSS"] };
  for (let floor = 1; floor < 3; floor++) run.at = exits(run)[0];
  const deck = [...run.deck, ...deckOf("POMMEL_STRIKE+ SHRUG_IT_OFF")];
  const screen = new AbortController();
  driver.offered({
    decision: { kind: "card_reward", options: deckOf("IRON_WAVE INFLAME HAVOC"), canLeave: true },
    run: { ...run, deck, floor: 3, hp: 68, gold: 128, relics: relicsOf("BURNING_BLOOD", "POMANDER") },
    ...{ labels: { options: [], leave: "skip" }, holdMs: 0, signal: screen.signal, answer() {} },
  });
  await page.getByText("to beat Vantom").waitFor();
  await visit(page, "run");
  screen.abort();

  const enemies = [
    { id: "KIN_FOLLOWER", hp: 14, maxHp: 58, attack: 5, powers: { STRENGTH: 2 } },
    { id: "KIN_PRIEST", hp: 142, maxHp: 190, attack: 3, hits: 3 },
    { id: "KIN_FOLLOWER", hp: 47, maxHp: 58 },
  ];
  const hand = "INFLAME ANGER TWIN_STRIKE IRON_WAVE DEFEND";
  const draw = "STRIKE STRIKE STRIKE DEFEND DEFEND DEFEND BASH+ SHRUG_IT_OFF POMMEL_STRIKE+ FLAME_BARRIER WHIRLWIND";
  await show(stateBody(stage({ turn: 4, hp: 62, energy: 4, hand, draw, enemies })));
  await page.locator(".step").first().waitFor();
  await visit(page, "fight");
}

/** From Set-up to Settings, on the saves of simulated runs. */
export async function tourWithSaves(visit) {
  const gameDir = newFolder();
  const saves = newProfile(gameDir);
  const start = Date.UTC(2026, 3, 12) / 1000;
  for (let seed = 1; seed <= 3; seed++)
    new SavedGame(saves, { seed, start: start + seed * 86_400 }).playUntil(({ run }) => run.floor === 4 * seed).die();
  const relay = await testRelay({ server: undefined, gameDir });
  const page = await openPage(`${relay.link}#setup`);
  await button(page, "Read my saves").waitFor();
  await visit(page, "welcome");
  await button(page, "Read my saves").press("Enter");
  await button(page, "Answer Neow").waitFor();
  await visit(page, "setup");
  await page.locator("details:not([name])").evaluateAll((all) => all.map((fold) => (fold.open = true)));
  await page
    .locator("summary", { hasText: "Spire Mentor" })
    .evaluate(({ parentElement }) => (parentElement.open = true));
  await visit(page, "setup-open");

  await importPast(madeUp(300), relay);
  await follow(page, "record", "What kills you");
  await page.locator(".totals").getByText("303").waitFor();
  await visit(page, "record");
  await follow(page, "record/runs", "Older");
  await visit(page, "past-runs");
  await page.getByRole("link", { name: "The Ironclad died" }).first().press("Enter");
  await page.getByText(/Of \d+ decisions/).waitFor();
  await visit(page, "review");

  const game = new SavedGame(saves, { seed: 4, start: start + 9 * 86_400 });
  await follow(page, "fight", "to beat");
  await page.keyboard.type(game.decision.options.map(({ relic }) => `${title(relic)}\n`).join(""));
  await page.getByRole("region", { name: "On offer" }).locator("li").nth(2).waitFor();
  await visit(page, "offers");

  await follow(page, "settings", "With a model");
  await page.getByLabel("Provider").selectOption("Another address…");
  const sections = await page.locator(".settings nav a").evaluateAll((links) => links.map(({ hash }) => hash.slice(1)));
  for (const section of [...sections, "settings/cards/darv"]) {
    await page.evaluate((hash) => location.assign(hash), `#${section}`);
    await page.locator(`.settings [aria-current][href="#${section.replace("/darv", "")}"]`).waitFor();
    await page.locator(".settings .panel").first().waitFor();
    await visit(page, section.replaceAll("/", "-"));
  }
}

/** A scripted visit to Darv in a run, and what he remembers of it. */
export async function tourWithDarv(server, visit) {
  const relay = await testRelay({ server });
  for (const push of [mapPush(1), mapPush(2), ancientPush("DARV")]) await relay.send(push);
  const page = await openPage(`${relay.link}#talk/darv`);
  await button(page, "Talk to Darv").press("Enter");
  await button(page, "Accept").waitFor();
  await visit(page, "talk");
  await button(page, "Accept").press("Enter");
  await page.getByText("Deal accepted").waitFor();
  await page.locator(".choices button").first().press("Enter");
  await page.getByText("2 lines left").waitFor();
  await visit(page, "talk-answered");

  await follow(page, "memories/darv", "Recent lines");
  for (const note of ["Call me Moth.", "I never skip a card reward, and I regret it."]) {
    await page.getByLabel("Add a note").fill(note);
    await page.keyboard.press("Enter");
    await button(page, `Delete: ${note}`).waitFor();
    await page.locator("textarea:placeholder-shown:read-write").waitFor();
  }
  await button(page, "Delete: Call me Moth.").press("Enter");
  await button(page, "Delete it").press("Enter");
  await button(page, "Delete it").waitFor({ state: "detached" });
  await visit(page, "memories");
  await button(page, "Make Darv forget you…").press("Enter");
  await button(page, "Forget me").waitFor();
  await visit(page, "forgetting");
  await follow(page, "memories/deleted", /^Restore$/);
  await visit(page, "deleted");
}
