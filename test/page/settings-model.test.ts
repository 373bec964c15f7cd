import { expect, vi } from "vitest";
import { readModelSettings } from "../../relay/memory/model/choice.ts";
import { changeModel } from "../../relay/memory/model/setup.ts";
import { newFolder } from "../support/host.ts";
import { startModel } from "../support/model.ts";
import { enterOn, lookAt, tabTo, test } from "../support/page.ts";
import { MARKUP, openSettings } from "../support/settings.ts";
import { startWorker } from "../support/worker.ts";

const KEY = "sk-QZ7wXv9KqJ4zWy2VbN8mXq5Z";
const PIECES = [...KEY.matchAll(/(?=(.{5}))/g)].map(([, piece]) => piece);
const leaksIn = (text) => PIECES.filter((piece) => text.includes(piece));
const keysSent = ({ requests }) => requests.map(({ headers }) => headers.authorization);

async function fillIn({ page, field }, address, key) {
  await page.getByLabel("Provider").selectOption("Another address…");
  await field("Address").fill(address);
  await field("Key").fill(key);
  await field("Model name").fill(" parrot ");
}

test("a model is tested as typed and then saved, with no server, and its key never comes back", async () => {
  const masked = `${KEY.slice(0, 8)}****${KEY.slice(-6)}`;
  const model = await startModel(
    [401, { error: { message: `${MARKUP} Incorrect key: ${KEY}, or ${masked}` } }],
    `${MARKUP} ${KEY} ${KEY.slice(4)}`,
  );
  const view = await openSettings("model");
  const { page, relay, press, sees, field } = view;
  await sees("Today: 0 of 200 calls");
  await lookAt(page, "settings-model-empty");
  await fillIn(view, `  ${model.url}/ `, ` ${KEY}  `);

  await press("Test");
  await sees("The provider refused your key");
  const told = await page.getByRole("alert").textContent();
  expect(told).toContain(MARKUP);
  expect(told).not.toContain("spirelink model");
  await lookAt(page, "settings-model-refused");

  await press("Test");
  await sees(/It works: parrot answered in .* Save to use it\./);
  await sees("Today: 2 of 200 calls");
  expect(model.requests.map(({ path, body }) => [path, body.model])).toEqual(
    Array(2).fill(["/v1/chat/completions", "parrot"]),
  );
  expect((await readModelSettings(relay.dataDir)).keys).toEqual({});

  await press("Save");
  await sees(/^Saved\.$/);
  expect(await readModelSettings(relay.dataDir)).toMatchObject({
    model: { url: model.url, name: "parrot" },
    keys: { [new URL(model.url).origin]: KEY },
  });
  expect(await field("Key").inputValue()).toBe("");
  expect(leaksIn(await view.everything())).toEqual([]);

  await page.reload();
  await press("Test");
  await sees("It works");
  expect(keysSent(model)).toEqual(Array(3).fill(`Bearer ${KEY}`));
  await lookAt(page, "settings-model-full");
  expect(await page.locator("#injected").count()).toBe(0);
  expect(leaksIn(await view.everything())).toEqual([]);

  await press(`Forget the key for ${new URL(model.url).origin}`);
  await sees("is forgotten");
  await view.keepsFocus();
  expect((await readModelSettings(relay.dataDir)).keys).toEqual({});
});

test("every saved key is listed and can be forgotten, whichever model is chosen, and None forgets the rest", async () => {
  const dataDir = newFolder();
  for (const provider of ["openai", "groq", "mistral"])
    await changeModel(dataDir, { model: { provider, name: "parrot", key: KEY } });
  await changeModel(dataDir, { model: { provider: "ollama", name: "parrot" } });
  const view = await openSettings("model", { dataDir });
  const { page, press, sees } = view;
  const listed = () => page.getByRole("region", { name: "Saved keys" }).getByRole("button").count();
  await expect.poll(listed).toBe(3);
  await lookAt(page, "settings-model-keys");

  await press("Forget the key for api.groq.com");
  await sees("The key for api.groq.com is forgotten.");
  await view.keepsFocus();
  const { model, keys } = await readModelSettings(dataDir);
  expect([model.name, Object.keys(keys)]).toEqual(["parrot", ["https://api.openai.com", "https://api.mistral.ai"]]);

  await page.getByLabel("Provider").selectOption("None");
  await sees("Saving None also forgets every saved key.");
  await press("Save");
  await sees("Saved. The key for api.openai.com is forgotten. The key for api.mistral.ai is forgotten.");
  expect([await listed(), (await readModelSettings(dataDir)).keys]).toEqual([0, {}]);
  expect(leaksIn(await view.everything())).toEqual([]);
});

test("a key goes only to the origin that it was entered for, and is not taken as a name", async () => {
  const other = await startModel("ready");
  const first = await startModel((response) =>
    response.writeHead(307, { location: `${other.url}/chat/completions` }).end(),
  );
  const view = await openSettings("model");
  const { page, press, sees, field } = view;
  await fillIn(view, first.url, KEY);
  await field("Model name").fill(`my/${KEY}`);
  await press("Save");
  await sees("holds your key");
  await field("Model name").fill("parrot");
  await press("Test");
  await sees("redirects elsewhere");

  await field("Address").fill(other.url);
  await press("Test");
  await sees("It works");

  await fillIn(view, first.url, KEY);
  await press("Save");
  await sees(/^Saved\.$/);
  await field("Address").fill(other.url);
  await press("Test");
  await sees("It works");
  expect([keysSent(first), keysSent(other)]).toEqual([[`Bearer ${KEY}`], [undefined, undefined]]);

  await field("Key").fill(KEY);
  await page.getByLabel("Provider").selectOption("OpenRouter");
  await expect.poll(() => field("Model name").inputValue()).toContain("deepseek");
  expect(await field("Key").inputValue()).toBe("");
  expect(leaksIn(await view.everything())).toEqual([]);
});

test("by keyboard alone: a test that hangs is cancelled, and the cap stops the next", async () => {
  const model = await startModel(() => {});
  const dataDir = newFolder();
  await changeModel(dataDir, { model: { provider: model.url, name: "parrot" } });
  const { page, button, field, sees, keepsFocus } = await openSettings("mcp", { dataDir });
  await enterOn(page, page.getByRole("link", { name: "Model", exact: true }));
  await enterOn(page, button("Test"));
  await expect.poll(() => model.requests.length).toBe(1);
  await enterOn(page, button("Cancel"));
  await sees("Today: 1 of 200 calls");

  await tabTo(page, field("Most calls in a day"));
  await page.keyboard.type("lots\n");
  await sees("The cap is a whole number");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(" 1 \n");
  await sees("Today: 1 of 1 call");
  await enterOn(page, button("Test"));
  await sees("The daily cap of 1 model calls is reached. Wait for midnight, or raise it in Settings.");
  await keepsFocus();
  expect(model.requests).toHaveLength(1);
});

test("it says when the environment outranks the form, and keeps that key to itself", async () => {
  const [fixed, typed] = [await startModel("ready"), await startModel("ready")];
  for (const [name, value] of Object.entries({ ...fixed.env, SPIRELINK_MODEL_KEY: KEY })) vi.stubEnv(name, value);
  const view = await openSettings("model");
  await view.sees(`Characters use parrot at ${fixed.url}, set by the environment`);
  await view.press("Test that model");
  await view.sees("It works");
  await lookAt(view.page, "settings-model-environment");
  await fillIn(view, typed.url, "");
  await view.press("Test");
  await view.sees("Save to use it");
  expect([keysSent(fixed), keysSent(typed)]).toEqual([[`Bearer ${KEY}`], [undefined]]);
  expect(leaksIn(await view.everything())).toEqual([]);

  vi.stubEnv("SPIRELINK_MODEL_URL", "");
  await view.page.reload();
  await view.sees("SPIRELINK_MODEL_URL is not set");
});

test("it says when the operator supplies a model", async ({ onTestFinished }) => {
  const [worker, model] = [await startWorker(), await startModel("ready")];
  onTestFinished(worker.stop);
  await worker.stage({ MODEL: JSON.stringify({ url: model.url, name: "parrot" }) });
  const { sees } = await openSettings("model", { server: worker.url });
  await sees(/Your server supplies a model, so you need none of your own. You have used 0 of its \d+ calls/);
});
