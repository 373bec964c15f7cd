import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import { startHost } from "../../../../relay/memory/host/host.ts";
import { newFolder, sharedHost } from "../../../support/host.ts";

const host = sharedHost();
const start = (dataDir) => startHost({ dataDir, port: 0 });

test.each([
  ["its own name", "/health", { host: "localhost:1" }, 200],
  ["a foreign Host", "/health", { host: "localhost.example" }, 403],
  ["any Origin", "/health", { origin: "http://127.0.0.1" }, 403],
  ["the explorer", "/cdn-cgi/explorer/api/d1/database", {}, 404],
  ["a body over 1 MiB", "/api/v1/accounts", { "content-length": 2 ** 20 + 1 }, 413],
])("the host, asked with %s", async (_name, path, headers, status) => {
  const method = headers["content-length"] ? "POST" : "GET";
  const outgoing = request(host.url + path, { method, headers, agent: false });
  outgoing.flushHeaders();
  const [response] = await once(outgoing, "response");
  outgoing.destroy();
  expect(response.statusCode).toBe(status);
});

test("of two hosts started at once on one folder, one runs and the other says so", async () => {
  const dataDir = newFolder();
  const results = await Promise.allSettled([start(dataDir), start(dataDir)]);
  const running = results.flatMap(({ value }) => value ?? []);
  await Promise.all(running.map(({ stop }) => stop()));
  expect(running).toHaveLength(1);
  expect(results.find(({ reason }) => reason).reason.message).toContain(
    `already running on this data folder, at ${running[0].url}`,
  );
});
