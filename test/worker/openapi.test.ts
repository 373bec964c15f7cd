import { randomUUID } from "node:crypto";
import { CfWorkerJsonSchemaValidator } from "@modelcontextprotocol/server/validators/cf-worker";
import { expect, onTestFinished, test } from "vitest";
import document from "../../docs/openapi.json";
import { newSecret } from "../../relay/memory/identity.ts";
import { keyedRunOf } from "../../relay/memory/past/keyed.ts";
import app from "../../worker/index.ts";
import { openApiDocument } from "../../worker/openapi/document.ts";
import { ALL_REWARDS, RUN } from "../support/dialogue.ts";
import { runEvent } from "../support/host.ts";
import { spoken, startModel } from "../support/model.ts";
import { finished } from "../support/past.ts";
import { OPERATOR, startWorker } from "../support/worker.ts";

const OPERATIONS = Object.entries(document.paths)
  .flatMap(([path, methods]) => Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`))
  .sort();

const validator = new CfWorkerJsonSchemaValidator();
const faultIn = ({ content }, value) =>
  validator.getValidator({ ...content["application/json"].schema, components: document.components })(value)
    .errorMessage;

test("docs/openapi.json is current (`npm run openapi` writes it)", () => {
  expect(document).toEqual(openApiDocument());
});

test("it has exactly the Worker's routes", () => {
  const served = app.routes.filter(({ method }) => method !== "ALL").map(({ method, path }) => `${method} ${path}`);
  expect(OPERATIONS).toEqual([...new Set(served)].sort());
});

test("its schemas refuse what is wrong, however deep", () => {
  const { requestBody, responses } = document.paths["/api/v1/events"].post;
  expect(faultIn(responses[200], { acknowledged: 1 })).toMatch(/settled/);
  expect(faultIn(requestBody, { events: [{ event: runEvent({ runId: "x" }), ageMs: 0 }] })).toMatch(/uuid/);
});

test("every operation takes, gives and asks for what the document says", async () => {
  const [worker, model] = [await startWorker(), await startModel(spoken("Hm."))];
  onTestFinished(worker.stop);
  await worker.stage({ MODEL: JSON.stringify({ url: model.url, name: "parrot" }) });
  const [token, tried] = [newSecret(), new Set()];

  async function call(route, body) {
    const url = new URL(route === "/health" ? route : `/api/v1${route}`, worker.url);
    const method = body ? "POST" : "GET";
    const { security, parameters = [], requestBody, responses } = document.paths[url.pathname][method.toLowerCase()];
    const send = (headers) =>
      fetch(url, { method, body: JSON.stringify(body), headers: { "content-type": "application/json", ...headers } });
    tried.add(`${method} ${url.pathname}`);
    if (body) expect(faultIn(requestBody, body), route).toBeUndefined();
    expect(parameters.map(({ name }) => name)).toEqual(expect.arrayContaining([...url.searchParams.keys()]));
    if (security[0]) {
      const refused = await send(security[0].operator && { authorization: `Bearer ${token}` });
      expect([refused.status, faultIn(document.components.responses.Refused, await refused.json())]).toEqual([
        401,
        undefined,
      ]);
    }
    const response = await send(security[0] && { authorization: `Bearer ${security[0].operator ? OPERATOR : token}` });
    const answer = await response.json();
    expect([response.status, answer.error, faultIn(responses[200], answer)], route).toEqual([
      200,
      undefined,
      undefined,
    ]);
    return answer;
  }

  await call("/health");
  await call("/accounts", { token });
  await call("/operator/invitations", {});
  await call("/join", { token: newSecret(), ...(await call("/account/codes", { kind: "pairing" })) });
  const { id } = (await call("/account")).devices.find(({ isThis }) => !isThis);
  await call("/account/rename", { id, name: "Deck" });
  await call("/account/revoke", { id });
  await call("/account/merge", {});
  await call("/account/recovery", { code: "0".repeat(24), isSeen: true });

  const [npc, runId, content] = ["DARV", randomUUID(), spoken("So.", 1)];
  const card = await call(`/card?npc=${npc}&version=0`);
  await call("/operator/cards", { id: randomUUID(), card });
  await call("/operator/publicity", { isPublic: true });
  const offered = (await call("/public/cards")).characters[npc];
  await call("/card/followed", { card: await call(`/public/card?npc=${npc}&id=${offered.id}`) });
  await call("/operator/rollbacks", { id: randomUUID(), npc, version: 0 });
  await call("/card", { npc, card });
  await call("/cards");

  const run = { ...RUN, runId, room: { key: "room", kind: "ancient", npc } };
  const room = { npc, run, visitId: `${runId}/room`, step: 0, observes: ["acts"], rewards: ALL_REWARDS };
  const tell = (step, more) => call("/events", { events: [{ event: { ...runEvent(run, step), ...more }, ageMs: 0 }] });
  await tell(0);
  const greeting = { ...room, id: randomUUID() };
  const { index } = await call("/turns/begin", greeting);
  await call("/turns/finish", { ...greeting, index, content });
  await call("/turns/begin", greeting);
  await call("/deals", { ...room, accept: true });
  for (const voice of ["scripted", "spoken"]) await call(`/turns/${voice}`, { ...room, id: randomUUID(), line: "1" });
  await call("/event-choices", { npc: "MERCHANT", run, choice: "help" });
  await call("/event-lines", { npc, content });
  await tell(1, { kind: "run_ended", outcome: "death" });
  for (const step of ["begin", "spoken", "finish", "begin"]) await call(`/epilogues/${step}`, { runId, content });

  const scene = { npc, kind: "line", said: "Hello.", turns: [], facts: [["affection", "3"]], notes: [], content };
  for (const step of ["begin", "finish", "scripted", "spoken"]) await call(`/spiretalk/${step}`, scene);

  await call("/edits", { edits: [{ id: "edit", kind: "note", noteId: "note", npc, text: "Mine." }] });
  await call("/edits", { edits: [{ id: "again", kind: "note", noteId: "note", npc, text: null }] });
  await call("/bin?skip=0");
  await call("/past", JSON.parse(JSON.stringify({ runs: [keyedRunOf(finished())] })));
  await call("/stats/count", {});
  await call("/stats?utcOffset=60");
  await call("/copy?runs=0");
  await call("/changes?after=0");
  await call(`/history?npc=${npc}`);
  const { version, records } = await call(`/records?kind=visits&newest=${npc}`);
  await call("/records", { version, kind: "visits", records });
  await call("/turns/withdraw", { id: crypto.randomUUID() });
  await call("/account/delete", { confirm: "delete" });
  expect([...tried].sort()).toEqual(OPERATIONS);
});
