import { engines } from "../../package.json";

export const OLDEST_NODE: string = engines.node.replace(">=", "");

/** By hand, since `localeCompare` would load a collator at every start. */
function rankOf(version: string): number {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major * 1000 + minor;
}

export const isNodeTooOld = (version: string): boolean => rankOf(version) < rankOf(OLDEST_NODE);
