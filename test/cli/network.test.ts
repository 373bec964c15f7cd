// The way to a model and to a hosted Worker. Names under .test exist only for the proxies that are started here.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect, createServer as createTcpServer } from "node:net";
import { createServer as createTlsServer } from "node:tls";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { isTimeout, send } from "../../relay/basics/http.ts";
import { proxyFor } from "../../relay/basics/proxy.ts";
import { playersVoice } from "../../relay/memory/model/voice.ts";
import { fileWith, newFolder, sharedHost, spirelink } from "../support/host.ts";
import { listen, spoken, startModel } from "../support/model.ts";
import { networkTo } from "../support/network.ts";

const host = sharedHost();
const LOGIN = "wren:s3cret%40pw";
const prompt = { messages: [{ role: "user", content: "Héllo, 龍" }], temperature: 0.9, maxTokens: 1500 };
const voiceAt = (url, dataDir = newFolder()) =>
  playersVoice(dataDir, { SPIRELINK_MODEL_URL: url, SPIRELINK_MODEL: "parrot" });
afterEach(() => vi.unstubAllEnvs());

async function portOf(server) {
  const sockets = [];
  server.on("connection", (socket) => sockets.push(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return server.address().port;
}

function join(socket, port) {
  const onward = connect(port, "127.0.0.1").on("error", () => socket.destroy());
  socket
    .on("error", () => onward.destroy())
    .pipe(onward)
    .pipe(socket);
}

/** Asks for LOGIN, and leads every name to one port of this machine. */
async function startProxy(port) {
  const seen = [];
  const admits = ({ method, url, headers }) =>
    seen.push(`${method} ${url}`) && headers["proxy-authorization"] === `Basic ${btoa(decodeURIComponent(LOGIN))}`;
  const server = createServer((asked, response) => {
    if (!admits(asked)) return response.writeHead(407).end();
    const options = { host: "127.0.0.1", port, path: new URL(asked.url).pathname, method: asked.method };
    asked.pipe(request(options, (answer) => answer.pipe(response.writeHead(answer.statusCode))));
  }).on("connect", (asked, socket) => {
    if (!admits(asked)) return socket.end("HTTP/1.1 407 Who\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    join(socket, port);
  });
  const address = `127.0.0.1:${await portOf(server)}`;
  return { address, url: `http://${LOGIN}@${address}`, seen };
}

async function closedPort() {
  const server = await listen(() => {});
  await server.close();
  return server.port;
}

const P = "http://proxy.test:3128";

test.each([
  ["https://a.test", {}, undefined],
  ["https://a.test", { HTTPS_PROXY: P }, `${P}, from HTTPS_PROXY`],
  ["https://a.test", { https_proxy: " proxy.test:3128\r", HTTPS_PROXY: "other.test" }, `${P}, from https_proxy`],
  ["https://a.test", { https_proxy: "", HTTPS_PROXY: `"http://${LOGIN}@proxy.test:3128/"` }, `${P}, from HTTPS_PROXY`],
  ["https://a.test", { HTTP_PROXY: P }, undefined],
  ["http://a.test", { HTTP_PROXY: P, ALL_PROXY: "other.test" }, `${P}, from HTTP_PROXY`],
  ["https://a.test", { all_proxy: "socks5://proxy.test:1080" }, "socks5h://proxy.test:1080, from all_proxy"],
])("%s with %j goes through %s", (url, env, name) => expect(proxyFor(url, env)?.name).toBe(name));

test.each([
  ...["localhost:11434", "app.localhost", "127.0.0.1:8080", "127.8.0.1", "[::1]:1", "0.0.0.0:1"].map((at) => [
    at,
    "",
    true,
  ]),
  ["localhost.test", "", false],
  ["a.test", "*", true],
  ["api.a.test", "b.test, A.test", true],
  ["a.test", ".a.test", true],
  ["api.a.test", "*.a.test", true],
  ["data.test", "a.test", false],
  ["a.test", "a.test:443", true],
  ["a.test:8443", "a.test:443", false],
  ["192.168.1.5:11434", "192.168.0.0/16", true],
  ["192.169.1.5", "192.168.0.0/16,192.169.1.50,10.0.0.0/", false],
  ["[fd00::5]", "fd00::/8", true],
  ["a.test", "10.0.0.0/99,::1", false],
])("%s with NO_PROXY %j goes direct: %s", (at, no_proxy, isDirect) => {
  expect(proxyFor(`https://${at}`, { ALL_PROXY: P, no_proxy }) === undefined).toBe(isDirect);
});

test.each([
  "ftp://wren:s3cret@a.test",
  "http://wren:s3cret/x@a.test",
  "http://s3cret:12/x@a.test",
  "wren:s3cret%@a.test",
])("a proxy written as %s is refused by its variable's name", (HTTPS_PROXY) =>
  expect(() => proxyFor("https://a.test", { HTTPS_PROXY })).toThrow(/^HTTPS_PROXY is not(?!.*s3cret)/),
);

test("a model is called through the proxy, unless it is on this machine", async () => {
  const model = await startModel("Hi.");
  const proxy = await startProxy(model.port);
  vi.stubEnv("HTTP_PROXY", proxy.url);
  for (const url of ["http://model.test/v1", model.url]) expect(await (await voiceAt(url))(prompt)).toBe("Hi.");
  expect(proxy.seen).toEqual(["POST http://model.test/v1/chat/completions"]);
  expect(model.requests[0].body.messages).toEqual(prompt.messages);
});

test("a SOCKS 5 proxy is given the name to look up", async () => {
  const [model, names] = [await startModel("Hi."), []];
  const socks = createTcpServer(async (socket) => {
    await once(socket, "data");
    socket.write(Buffer.from([5, 0]));
    names.push(String((await once(socket, "data"))[0].subarray(5, -2)));
    socket.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
    join(socket, model.port);
  });
  vi.stubEnv("ALL_PROXY", `socks5://127.0.0.1:${await portOf(socks)}`);
  expect((await send("http://model.test/", { body: {} })).status).toBe(200);
  expect(names).toEqual(["model.test"]);
});

const stopped = (scheme) => async () => `${scheme}://${LOGIN}@127.0.0.1:${await closedPort()}`;
const wrongLogin = async () => `http://wren:s3cret@${(await startProxy(await closedPort())).address}`;
const raw = (scheme, meet) => async () => `${scheme}://${LOGIN}@127.0.0.1:${await portOf(createTcpServer(meet))}`;
const answering = (text) => raw("http", (socket) => socket.once("data", () => socket.end(text)));

test.each([
  ["is not running", "https", stopped("http"), "nothing is listening there"],
  ["is not running", "http", stopped("http"), "nothing is listening there"],
  ["is not running, as SOCKS", "https", stopped("socks5"), "nothing is listening there"],
  ["wants another password", "https", wrongLogin, "name and password"],
  ["wants another password", "http", wrongLogin, "name and password"],
  ["blocks the address", "https", answering("HTTP/1.1 403 No\r\n\r\n"), "would not connect there, HTTP 403"],
  ["hangs up", "https", answering(""), ""],
  ["never answers", "https", raw("http", () => {}), "no answer"],
  ["never answers, as SOCKS", "https", raw("socks5", () => {}), "no answer"],
])("a proxy that %s is named as the cause, for %s", async (_name, scheme, start, cause) => {
  vi.stubEnv("ALL_PROXY", await start());
  const isSilent = cause === "no answer";
  const error = await send(`${scheme}://worker.test/`, { timeoutMs: isSilent ? 200 : 15_000 }).catch((error) => error);
  expect(error.message).toMatch(new RegExp(`^the proxy \\w+://127.0.0.1:\\d+, from ALL_PROXY, failed: .*${cause}`));
  expect([error.message.includes("s3cret"), isTimeout(error)]).toEqual([false, isSilent]);
});

const [key, cert] = [fileWith("", "key.pem"), fileWith("", "cert.pem")];
const CERTIFY =
  "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=worker.test -addext subjectAltName=DNS:worker.test";
const hasOpenSsl = spawnSync("openssl", [...CERTIFY.split(" "), "-keyout", key, "-out", cert]).status === 0;

test.runIf(hasOpenSsl)(
  "a talk reaches a hosted Worker through a tunnel, and no debug log has the password",
  async () => {
    const [worker, model] = [await networkTo(host.url), await startModel(spoken("Through at last."))];
    const front = createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) }, (socket) =>
      join(socket, Number(new URL(worker.url).port)),
    );
    const proxy = await startProxy(await portOf(front));
    const env = { ...model.env, HTTPS_PROXY: proxy.url, HTTP_PROXY: proxy.url, NODE_EXTRA_CA_CERTS: cert, DEBUG: "*" };
    const args = ["talk", "darv", "--server", "https://worker.test", "--data-dir", newFolder()];
    const { code, stdout, stderr } = await spirelink(args, { input: "", env });
    expect([code, stdout]).toEqual([0, expect.stringContaining("Through at last.")]);
    expect(stdout + stderr).not.toContain("s3cret");
    expect([...new Set(proxy.seen)]).toEqual(["CONNECT worker.test:443"]);
  },
);

test("doctor says which proxy is in use, and that a dead one is why the model fails", async () => {
  const [live, dead] = [await startProxy(await closedPort()), `127.0.0.1:${await closedPort()}`];
  const env = {
    ...{ HTTP_PROXY: live.url, HTTPS_PROXY: `http://${LOGIN}@${dead}` },
    ...{ SPIRELINK_MODEL_URL: "https://model.test/v1", SPIRELINK_MODEL: "parrot" },
  };
  const args = ["doctor", "--test-model", "--data-dir", newFolder(), "--port", String(await closedPort())];
  const { stdout } = await spirelink(args, { env });
  expect(stdout).toContain(`http addresses go through http://${live.address}, from HTTP_PROXY, but`);
  expect(stdout).toContain(`${dead}, from HTTPS_PROXY, which cannot be reached`);
  expect(stdout).toMatch(/Could not reach the model.*from HTTPS_PROXY, failed: nothing is listening there/);
  expect(stdout).not.toContain("s3cret");
});

test.each([
  ["the connection was cut", async () => (await startModel((response) => response.destroy())).url],
  ["nothing is listening there", async () => `http://127.0.0.1:${await closedPort()}/v1`],
  ["no secure connection could be made", async () => (await startModel("Hi.")).url.replace("http:", "https:")],
])("a model's network fault is told in plain words: %s", async (words, start) => {
  await expect((await voiceAt(await start()))(prompt)).rejects.toThrow(`(${words}).`);
});

test("the relay reads a model's Retry-After", async () => {
  const model = await startModel((response) => response.writeHead(429, { "retry-after": "300" }).end());
  await expect((await voiceAt(model.url))(prompt)).rejects.toThrow("wait 5 minutes");
  expect(model.requests).toHaveLength(1);
});

test("a thinking switch is kept in the data folder, for that address and model alone", async () => {
  const thought = [200, { choices: [{ message: { content: "", reasoning: "Hm." } }] }];
  const [model, dataDir] = [await startModel(thought, "Hi."), newFolder()];
  for (const url of [model.url, model.url, `${model.url}/other`]) await (await voiceAt(url, dataDir))(prompt);
  expect(model.requests.map(({ body }) => body.reasoning_effort)).toEqual([undefined, "none", "none", undefined]);
});
