import * as z from "zod";
import type { Services } from "../../services.ts";

/** Something that the page can ask of the relay. `signal` is aborted if the page cancels or goes away. */
export interface Call<Input extends z.ZodType, Result> {
  input: Input;
  run(services: Services, input: z.output<Input>, signal: AbortSignal): Result | Promise<Result>;
}

export const call = <Input extends z.ZodType, Result>(
  input: Input,
  run: Call<Input, Result>["run"],
): Call<Input, Result> => ({ input, run });

export const Nothing = z.object({});
