// The baseline for a mod that listens: a client that parses each state and answers at once.
import { Agent, get } from "node:http";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";

const [link, port] = process.argv.slice(2);
if (link === "spire-mentor") {
  const socket = connect({ host: "127.0.0.1", port, noDelay: true });
  socket.write('{"action":"ping"}\n');
  createInterface({ input: socket }).on("line", (line) => {
    socket.write(`${JSON.stringify({ action: "advice", request_id: JSON.parse(line).request_id })}\n`);
  });
} else {
  const agent = new Agent({ keepAlive: true });
  for (;;) await json(await new Promise((got) => get(`http://127.0.0.1:${port}/api/v1/singleplayer`, { agent }, got)));
}
