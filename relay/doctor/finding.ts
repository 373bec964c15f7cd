export interface DoctorOptions {
  dataDir: string;
  port: number;
  mentorPort?: number | "off";
  sts2mcpPort?: number | "off";
  server?: string;
  /** The one check that costs anything, or writes: the call counts against the day's cap. */
  testModel?: boolean;
}

export interface Verdict {
  /** `off` is not set up or not running, which is the player's choice. Only `broken` is a failure. */
  state: "ok" | "off" | "warning" | "broken";
  text: string;
  fix?: string;
}

export interface Finding extends Verdict {
  check: string;
}

export const ok = (text: string): Verdict => ({ state: "ok", text });
export const off = (text: string, fix?: string): Verdict => ({ state: "off", text, fix });
export const warning = (text: string, fix: string): Verdict => ({ state: "warning", text, fix });
export const broken = (text: string, fix: string): Verdict => ({ state: "broken", text, fix });
