// The parts from which every mod's wire format is built.
import * as z from "zod";

export const LIMITS = { pile: 2000, hand: 20, enemies: 20, list: 300, id: 80 } as const;

export const Id = z.string().max(LIMITS.id);
export const Int = z.int32();
export const list = <T extends z.ZodType>(item: T, most: number = LIMITS.list): z.ZodType<z.output<T>[]> =>
  z
    .array(item)
    .max(most)
    .nullish()
    .transform((items) => items ?? []);
export const orElse = <T>(schema: z.ZodType<T>, absent: T): z.ZodType<T> =>
  schema.nullish().transform((value) => value ?? absent);
/** For a field that no play depends on. */
export const ifUsable = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> => schema.optional().catch(undefined);
