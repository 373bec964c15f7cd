// The baseline: node:http and nothing else.
import { createServer } from "node:http";

createServer((request, response) => request.resume().on("end", () => response.end("OK"))).listen(
  process.argv[2],
  "127.0.0.1",
);
