export const talkCalls = {};
