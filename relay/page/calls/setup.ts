export const setupCalls = {};
