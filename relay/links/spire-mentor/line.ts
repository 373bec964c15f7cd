import type { Line } from "../switchboard.ts";

export const spireMentorLine = (_port: number | undefined): Line => ({
  traits: {
    id: "spire-mentor",
    name: "Spire Mentor",
    control: "key",
    potions: true,
    choices: true,
    reads: [],
    observes: [],
  },
  needsChoosing: true,
  open: () => ({ survey: async () => ({}), close: async () => {} }),
});
