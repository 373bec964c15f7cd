import { tmpdir } from "node:os";
import { join } from "node:path";

/** Keeps whatever is run with it away from a real game on the developer's machine: its mods' ports and its saves. */
export const NO_GAME = {
  SPIRELINK_STS2MCP_PORT: "off",
  SPIRELINK_MENTOR_PORT: "off",
  SPIRELINK_GAME_DIR: join(tmpdir(), "spirelink-no-game"),
};
