import * as z from "zod";
import { messageOf } from "../basics/failure.ts";

/** Where a mod's message is wrong, for the player. */
export function faultOf(error: unknown): string {
  if (error instanceof SyntaxError) return `it is not valid JSON (${error.message})`;
  if (!(error instanceof z.ZodError)) return messageOf(error);
  const faults = error.issues.slice(0, 3).map((issue) => `${issue.path.join(".") || "the body"}: ${issue.message}`);
  return faults.join("; ") + (error.issues.length > 3 ? `; and ${error.issues.length - 3} more` : "");
}
