// The real wrangler, against a stand-in for Cloudflare's API on loopback that runs what it is given on workerd.
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { startHost } from "../../relay/host/host.ts";
import { newFolder, spirelink } from "../support/host.ts";
import { cardFor } from "../support/life.ts";
import { listen } from "../support/model.ts";
import { startWorker } from "../support/worker.ts";

async function cloudflare() {
  const worker = await startWorker({ bindings: {}, isBlank: true });
  onTestFinished(worker.stop);
  const [databases, uploads, steps] = [[], [], []];
  const routes = {
    "GET /user/tokens/verify": () => ({ id: "token", status: "active" }),
    "GET /user": () => ({ email: "wren@example.com" }),
    "GET /accounts": () => [{ id: "wren", name: "Wren" }],
    "GET /memberships": () => [{ account: { id: "wren", name: "Wren" } }],
    "GET /d1/database": () => databases,
    async "POST /d1/database"(body) {
      steps.push("create");
      databases.push({ uuid: "11111111-1111-4111-8111-111111111111", name: (await body.json()).name });
      return databases[0];
    },
    async "POST /query"(body) {
      const { sql } = await body.json();
      if (/insert into d1_migrations/i.test(sql)) steps.push("migrate");
      const statements = sql.split(/;(?:\s*--> statement-breakpoint)?/).filter((statement) => statement.trim());
      return [
        { success: true, meta: {}, results: await worker.sql(...statements.map((statement) => [statement.trim()])) },
      ];
    },
    "GET /workers/subdomain": () => ({ subdomain: "wren" }),
    "GET /spirelink/subdomain": () => ({ enabled: false, previews_enabled: false }),
    "POST /spirelink/subdomain": () => ({ enabled: true, previews_enabled: false }),
    async "PUT /scripts/spirelink"(body) {
      const form = await body.formData();
      const { bindings, main_module } = JSON.parse(form.get("metadata"));
      steps.push("upload");
      uploads.push({ bindings, script: await form.get(main_module).text(), parts: [...form.keys()] });
      await worker.stage(Object.fromEntries(bindings.map(({ name, text, json }) => [name, text ?? json])));
      return { id: "spirelink", deployment_id: "1".repeat(32), startup_time_ms: 1 };
    },
  };
  const api = createServer(async (request, response) => {
    const path = request.url.split("?")[0];
    const route = Object.keys(routes).find(
      (route) => route.startsWith(request.method) && path.endsWith(route.split(" ")[1]),
    );
    const body = new Response(await buffer(request), {
      headers: { "content-type": request.headers["content-type"] ?? "" },
    });
    const errors = route ? [] : [{ code: 10007, message: `Not found: ${request.method} ${path}` }];
    response
      .writeHead(route ? 200 : 404)
      .end(
        JSON.stringify({ success: Boolean(route), errors, messages: [], result: route && (await routes[route](body)) }),
      );
  }).listen(0, "127.0.0.1");
  await once(api, "listening");
  onTestFinished(() => api.close().closeAllConnections());
  return { worker, uploads, steps, url: `http://127.0.0.1:${api.address().port}` };
}

/** Wrangler finds no login of the developer's, and no API but the stand-in. */
function envFor(url, token = "") {
  const home = newFolder();
  return {
    CLOUDFLARE_API_BASE_URL: url,
    CLOUDFLARE_API_TOKEN: token,
    CLOUDFLARE_ACCOUNT_ID: "",
    HOME: home,
    USERPROFILE: home,
    XDG_CONFIG_HOME: home,
    WRANGLER_CACHE_DIR: home,
  };
}

test("deploy creates, migrates, uploads, pairs and moves; again, it updates and keeps what was published", async () => {
  const [api, dataDir] = [await cloudflare(), newFolder()];
  const run = (args, input = "") =>
    spirelink([...args, "--data-dir", dataDir], { input, env: envFor(api.url, "stand-in") });
  const local = await startHost({ dataDir, port: 0, say() {} });
  await run(["talk", "darv"]).finally(local.stop);

  // --server keeps the test off the workers.dev address.
  const first = await run(
    [
      "deploy",
      "--server",
      api.worker.url,
      "--model",
      "https://models.example/v1",
      "parrot",
      "--key",
      "--calls-in-all",
      "7",
    ],
    "sk-Zq81vWm4\n",
  );
  expect(first).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/https:\/\/spirelink\.wren\.workers\.dev.*is paired.*somewhere safe/s),
  });
  const binding = (at, name) => api.uploads[at].bindings.find((binding) => binding.name === name);
  expect(api.uploads[0].parts).toEqual(["metadata", "worker.js"]);
  expect(api.uploads[0].bindings.map(({ name, type }) => `${name} ${type}`).sort()).toEqual([
    "CAPS json",
    "DB d1",
    "MODEL secret_text",
    "OPERATOR_SECRET secret_text",
    "RATE ratelimit",
  ]);
  expect(binding(0, "MODEL").text).toContain("sk-Zq81vWm4");
  expect(first.stdout + first.stderr).not.toMatch(new RegExp(`Zq81|${binding(0, "OPERATOR_SECRET").text}`));
  expect(JSON.parse((await run(["sync", "--json"])).stdout)).toMatchObject({ server: api.worker.url, talks: 1 });

  const card = join(dataDir, "darv.json");
  writeFileSync(card, JSON.stringify(cardFor("Mark one")));
  await run(["characters", "publish", card]);
  const second = await run(["deploy", "--model", "workers-ai", "@cf/parrot"]);
  expect([second.code, second.stdout.includes("somewhere safe")]).toEqual([0, false]);
  expect(api.steps).toEqual(["create", "migrate", "upload", "upload"]);
  expect([binding(1, "AI").type, binding(1, "MODEL").text, binding(1, "CAPS").json]).toEqual([
    "ai",
    '{"name":"@cf/parrot"}',
    { callsInAll: 7 },
  ]);
  expect((await run(["characters", "show", "darv"])).stdout).toContain("Mark one");

  const { code } = JSON.parse((await run(["invite", "--json"])).stdout);
  const friend = (...args) => spirelink([...args, "--server", api.worker.url, "--data-dir", join(dataDir, "friend")]);
  expect([(await friend("memory")).code, (await friend("pair", code)).code]).toEqual([1, 0]);
  expect(JSON.parse((await friend("sync", "--json")).stdout).talks).toBe(0);
}, 240_000);

test("with no account, a dry run passes and a real one says how to log in; neither asks Cloudflare", async () => {
  const [api, dataDir] = [await listen((response) => response.end()), newFolder()];
  const deploy = (...args) =>
    spirelink(["deploy", ...args, "--data-dir", dataDir], { input: "", env: envFor(api.url) });
  expect(await deploy("--dry-run")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/env\.DB.*dry run passed/s),
  });
  expect(existsSync(dataDir)).toBe(false);
  expect(await deploy()).toMatchObject({ code: 1, stderr: expect.stringMatching(/^spirelink: You are not logged in/) });
  expect(api.requests).toEqual([]);
}, 240_000);
