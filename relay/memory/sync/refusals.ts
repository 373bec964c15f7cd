// The refusal book knows nothing of sync. Comparing it with the last agreement shows what was learned and forgotten.
import { createHash } from "node:crypto";
import { type Edit, LearnedRefusal } from "../../../worker/api/sync.ts";
import { type RefusalBook, StoredRefusal } from "../../driver/refusal-book.ts";
import type { Mirror } from "./mirror.ts";

/** The time is a part of it, so a refusal that is learned again is not the one that was forgotten. */
const idOf = ({ card, cause, situation, at }: StoredRefusal): string =>
  createHash("sha256")
    .update(JSON.stringify([card, cause, situation, at]))
    .digest("hex")
    .slice(0, 32);

const shareable = ({ all }: RefusalBook): LearnedRefusal[] =>
  all.flatMap((refusal) => LearnedRefusal.safeParse({ ...refusal, id: idOf(refusal) }).data ?? []);

export function refusalEdits(book: RefusalBook, { agreed }: Mirror): Edit[] {
  const own = shareable(book);
  const forgotten = agreed.filter((id) => !own.some((refusal) => refusal.id === id));
  return [
    ...forgotten.map((refusalId): Edit => ({ id: `forget/${refusalId}`, kind: "forget", refusalId })),
    ...own.filter(({ id }) => !agreed.includes(id)).map((refusal): Edit => ({ ...refusal, kind: "learn" })),
  ];
}

/** Once those edits are in the mirror, makes the book match it. Gives whether the book changed. */
export async function adoptRefusals(book: RefusalBook, mirror: Mirror): Promise<boolean> {
  const own = shareable(book).map(({ id }) => id);
  // A cause that only a newer release knows is left alone.
  const theirs = mirror.refusals.flatMap((refusal) => StoredRefusal.safeParse(refusal).data ?? []);
  const ids = theirs.map(idOf);
  const gone = book.all.filter((refusal) => own.includes(idOf(refusal)) && !ids.includes(idOf(refusal)));
  const fresh = theirs.filter((refusal) => !own.includes(idOf(refusal)));
  book.forget((refusal) => gone.includes(refusal as StoredRefusal));
  for (const refusal of fresh) book.keep(refusal);
  await book.flush();
  // Read back, since a file that could not be written would otherwise pass for one that was forgotten.
  const changed = gone.length + fresh.length > 0;
  if (changed) await book.load();
  mirror.agreed = book.all.map(idOf).filter((id) => ids.includes(id));
  return changed;
}
