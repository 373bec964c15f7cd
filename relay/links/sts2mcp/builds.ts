// The builds of the mod that load on today's game. The page shows them too, so this file imports nothing.

export const FORKS = [
  { owner: "Zephreo", game: "v0.111" },
  { owner: "cat12079801", game: "v0.113" },
] as const;

export const GET_A_BUILD = `Install a build of STS2MCP made for your game: ${FORKS.map(
  ({ owner, game }) => `github.com/${owner}/STS2MCP for ${game}`,
).join(", or ")}.`;

export const TOO_OLD = "This build of STS2MCP is older than 0.4.0, so spirelink cannot read the game through it.";
