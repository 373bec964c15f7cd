import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import { testRelay } from "../../support/relay.ts";

const ROUTES = [
  "GET /health",
  "GET /run",
  "POST /update_state",
  "POST /rejection",
  "POST /select_cards",
  "POST /mcp",
  "POST /tools/sts2_status",
  "GET /nowhere",
];

/** Sends the headers, and perhaps the start of a body, but never its end. */
async function statusOf(url, route, headers, start = "") {
  const [method, path] = route.split(" ");
  const sent = request(url + path, { method, headers, agent: false }).on("error", () => {});
  sent.flushHeaders();
  if (start) sent.write(start);
  const [response] = await once(sent, "response");
  sent.destroy();
  return response.statusCode;
}

test.each([
  ["a website", { Origin: "https://example.com" }],
  ["another local port", { Origin: "http://127.0.0.1:1" }],
  ["a sandboxed page", { Origin: "null" }],
  ["a rebound name", { Host: "example.com" }],
  ["a name that only starts like ours", { Host: "localhost.example.com:5000" }],
])("%s gets 403 on every route", async (_name, headers) => {
  const { url } = await testRelay();
  for (const route of ROUTES) expect(await statusOf(url, route, headers), route).toBe(403);
});

test("its own origin and localhost are let in", async () => {
  const { url } = await testRelay();
  expect(await statusOf(url, "GET /health", { Origin: url })).toBe(200);
  expect(await statusOf(url, "GET /health", { Host: "LOCALHOST:5000" })).toBe(200);
});

test("a body past 1 MiB gets 413 before it has arrived", async () => {
  const { url } = await testRelay();
  for (const route of ROUTES.filter((each) => each.startsWith("POST"))) {
    expect(await statusOf(url, route, { "Content-Length": 2 ** 20 + 1 }), route).toBe(413);
    expect(await statusOf(url, route, { "Transfer-Encoding": "chunked" }, " ".repeat(2 ** 20 + 1)), route).toBe(413);
  }
});
