export const memoriesCalls = {};
