// A relay that waits for reads and not for time, since STS2MCP's real waits would make a benchmark last for hours.
import { parseArgs } from "node:util";
import { startRelay } from "../../relay/relay.ts";
import { hurry } from "../arena/sts2mcp.ts";

const text = { type: "string" };
const { values } = parseArgs({ strict: false, options: { port: text, server: text, "data-dir": text } });
hurry({ effect: 2000 });
await startRelay({
  ...{ port: Number(values.port), server: values.server, dataDir: values["data-dir"], autopilot: true },
  ...{ mentorPort: "off", sts2mcpPort: Number(process.env.SPIRELINK_STS2MCP_PORT) },
  gameDir: process.env.SPIRELINK_GAME_DIR,
  listen() {},
});
