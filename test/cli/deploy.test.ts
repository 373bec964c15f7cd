// The real wrangler, against a stand-in for Cloudflare's API on loopback that runs what it is given on workerd.
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { startHost } from "../../relay/memory/host/host.ts";
import { DIST, newFolder, spirelink } from "../support/host.ts";
import { cardFor } from "../support/life.ts";
import { listen } from "../support/model.ts";
import { startWorker } from "../support/worker.ts";

const VERSION = "22222222-2222-4222-8222-222222222222";

async function cloudflare() {
  const worker = await startWorker({ bindings: {}, isBlank: true });
  onTestFinished(worker.stop);
  const [databases, uploads, steps] = [[], [], []];
  /** An upload replaces every binding, but for the types that it asks to keep. */
  async function upload(body) {
    const form = await body.formData();
    const { bindings, keep_bindings = [], main_module } = JSON.parse(form.get("metadata"));
    const kept = (uploads.at(-1)?.bindings ?? []).filter(
      ({ name, type }) => keep_bindings.includes(type) && !bindings.some((sent) => sent.name === name),
    );
    bindings.push(...kept);
    steps.push("upload");
    uploads.push({ bindings, script: await form.get(main_module).text(), parts: [...form.keys()] });
    await worker.stage(Object.fromEntries(bindings.map(({ name, text, json }) => [name, text ?? json])));
    return { id: VERSION, deployment_id: VERSION, startup_time_ms: 1, resources: { script: {} } };
  }
  const workerRoutes = {
    "GET /services/spirelink": () => ({ default_environment: { script: { last_deployed_from: "wrangler" } } }),
    "GET /spirelink/deployments": () => ({ deployments: [{ versions: [{ version_id: VERSION, percentage: 100 }] }] }),
    [`GET /versions/${VERSION}`]: () => ({
      resources: { bindings: uploads.at(-1).bindings.map(({ text: _secret, ...binding }) => binding) },
    }),
    "POST /spirelink/versions": upload,
    "POST /spirelink/deployments": () => ({ id: VERSION }),
    "PATCH /spirelink/script-settings": () => ({}),
  };
  const accountRoutes = {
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
    "PUT /scripts/spirelink": upload,
  };
  /** Routes that are refused. */
  const broken = new Set();
  /** A new one has no subdomain. */
  const account = { isNew: false };
  const api = createServer(async (request, response) => {
    const routes = { ...accountRoutes, ...(uploads.length > 0 && workerRoutes) };
    const path = request.url.split("?")[0];
    const route = Object.keys(routes).find(
      (route) => route.startsWith(request.method) && path.endsWith(route.split(" ")[1]),
    );
    const body = new Response(await buffer(request), {
      headers: { "content-type": request.headers["content-type"] ?? "" },
    });
    const fail = (status, code, message) =>
      response.writeHead(status).end(JSON.stringify({ success: false, errors: [{ code, message }] }));
    if (!route) return fail(404, 10007, `Not found: ${request.method} ${path}`);
    if (broken.has(route)) return fail(400, 10013, "Something went wrong");
    if (account.isNew && route === "GET /workers/subdomain") return fail(404, 10007, "Not found");
    if (account.isNew && route === "PUT /scripts/spirelink")
      return fail(403, 10063, "You need a workers.dev subdomain");
    response.end(JSON.stringify({ success: true, errors: [], messages: [], result: await routes[route](body) }));
  }).listen(0, "127.0.0.1");
  await once(api, "listening");
  onTestFinished(() => api.close().closeAllConnections());
  const url = `http://127.0.0.1:${api.address().port}`;

  function machine(dataDir = newFolder()) {
    const run = (args, input = "") =>
      spirelink([...args, "--data-dir", dataDir], { input, env: envFor(url, "stand-in") });
    // --server keeps the test off the workers.dev address.
    const at = (args, input) => run([...args, "--server", worker.url], input);
    const deploy = (args = [], input) => at(["deploy", ...args], input);
    return { dataDir, run, at, deploy, isOperator: async () => (await at(["invite"])).code === 0 };
  }
  /** As the Worker has them now. */
  function settings() {
    const all = Object.fromEntries(uploads.at(-1).bindings.map(({ name, text, json }) => [name, text ?? json ?? true]));
    return { secret: all.OPERATOR_SECRET, model: JSON.parse(all.MODEL), caps: all.CAPS, hasAi: "AI" in all };
  }
  return { worker, uploads, steps, broken, account, machine, settings };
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
  const api = await cloudflare();
  const { dataDir, run } = api.machine();
  const local = await startHost({ dataDir, port: 0 });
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
  // Each migration runs once.
  const migrations = readdirSync(join(DIST, "migrations")).map(() => "migrate");
  expect(api.steps).toEqual(["create", ...migrations, "upload", "upload"]);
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

test("another folder changes only what it names, and the first does not undo that", async () => {
  const api = await cloudflare();
  const [first, other] = [api.machine(), api.machine()];
  await first.deploy(["--model", "https://models.example/v1", "parrot", "--key", "--calls-in-all", "7"], "sk-Zq81\n");
  const before = api.settings();

  expect(await other.deploy()).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/secret: kept.*everyone: kept.* 7 calls in all.*spirelink pair CODE.*--new-secret/s),
  });
  expect([api.uploads.length, api.settings()]).toEqual([2, before]);
  expect([await first.isOperator(), await other.isOperator()]).toEqual([true, false]);

  await other.at(["pair", JSON.parse((await first.run(["pair", "--json"])).stdout).code]);
  const changed = await other.deploy(["--model", "workers-ai", "@cf/parrot", "--calls-per-account", "3"]);
  expect(changed.stdout).toMatch(/@cf\/parrot at Workers AI.*is paired.*--new-secret/s);
  const after = { ...before, model: { name: "@cf/parrot" }, hasAi: true, caps: { callsInAll: 7, callsPerAccount: 3 } };
  expect(api.settings()).toEqual(after);

  await first.deploy();
  expect([api.uploads.length, api.settings()]).toEqual([4, after]);
  await first.deploy(["--model", "off"]);
  expect(api.settings()).toEqual({ ...after, model: null, hasAi: false });
}, 240_000);

test("--new-secret takes over with the model and caps kept, and the old operator's deploy does not take it back", async () => {
  const api = await cloudflare();
  const [first, heir, oldCopy] = [api.machine(), api.machine(), api.machine()];
  await first.deploy(["--model", "workers-ai", "@cf/parrot", "--records-per-account", "900"]);
  const before = api.settings();
  cpSync(join(first.dataDir, "deployments"), join(oldCopy.dataDir, "deployments"), { recursive: true });

  expect(await heir.deploy(["--new-secret"])).toMatchObject({ code: 0, stdout: expect.stringContaining("is paired") });
  const after = api.settings();
  expect({ ...after, secret: before.secret }).toEqual(before);

  expect(await oldCopy.deploy()).toMatchObject({ code: 0, stdout: expect.stringContaining("is not its operator") });
  expect([api.uploads.length, api.settings()]).toEqual([3, after]);
  expect([await first.isOperator(), await heir.isOperator()]).toEqual([false, true]);
}, 240_000);

test.each([
  ["before its upload", "PUT /scripts/spirelink", 0],
  ["after its upload", "POST /spirelink/subdomain", 1],
])(
  "a first deploy that stopped %s is finished by a plain one",
  async (_name, route, uploads) => {
    const api = await cloudflare();
    const { deploy, isOperator } = api.machine();
    api.broken.add(route);
    const stopped = await deploy(["--model", "workers-ai", "@cf/parrot", "--calls-in-all", "7"]);
    expect([stopped.code, api.uploads.length]).toEqual([1, uploads]);
    api.broken.clear();
    expect(await deploy()).toMatchObject({ code: 0, stdout: expect.stringMatching(/is paired.*somewhere safe/s) });
    expect(api.settings()).toMatchObject({ model: { name: "@cf/parrot" }, hasAi: true, caps: { callsInAll: 7 } });
    expect(await isOperator()).toBe(true);
  },
  240_000,
);

test("a new Cloudflare account is told to open Workers, before anything is created or, failing that, at the upload", async () => {
  const api = await cloudflare();
  const { deploy, dataDir } = api.machine();
  api.account.isNew = true;
  expect(await deploy()).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/not used Workers yet.*dash\.cloudflare\.com\/wren\/workers\/onboarding.*again/s),
  });
  expect([api.steps, existsSync(join(dataDir, "deployments"))]).toEqual([[], false]);
  api.broken.add("GET /workers/subdomain");
  expect(await deploy()).toMatchObject({ code: 1, stderr: expect.stringContaining("not used Workers yet") });
  expect(api.steps).toContain("create");
}, 240_000);

test("a Worker whose settings cannot be read is not taken for a new one", async () => {
  const api = await cloudflare();
  await api.machine().deploy();
  api.broken.add("GET /spirelink/deployments");
  expect(await api.machine().deploy()).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Something went wrong"),
  });
  expect(api.uploads).toHaveLength(1);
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
