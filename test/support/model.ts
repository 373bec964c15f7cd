import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A reply in the form that the prompt asks for. */
export const spoken = (prose, delta = 0, choices = ["Go on.", "Why is that?", "Farewell."]) =>
  `${prose}\n[affection_delta: set ${delta}]\n[choices: set ${JSON.stringify(choices)}]\n[action: set {"type": "none"}]`;

/** A loopback server, for one test, that records what it is sent. */
export async function listen(respond, port = 0) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    requests.push({ path: request.url, headers: request.headers, body: body && JSON.parse(body) });
    respond(response, requests.at(-1), requests.length - 1);
  }).listen(port, "127.0.0.1");
  await once(server, "listening");
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, port: server.address().port, requests, close };
}

/** Gives the answers in turn, then the last for ever. One is a reply's text, `[status, body]` or a raw handler. */
export async function startModel(...answers) {
  const server = await listen((response, _request, at) => {
    const answer = answers[at] ?? answers.at(-1);
    if (typeof answer === "function") return answer(response);
    const [status, body] = Array.isArray(answer) ? answer : [200, { choices: [{ message: { content: answer } }] }];
    response.writeHead(status).end(JSON.stringify(body));
  });
  const url = `${server.url}/v1`;
  return { ...server, url, env: { SPIRELINK_MODEL_URL: url, SPIRELINK_MODEL: "parrot" } };
}
