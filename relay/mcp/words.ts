export const join = (parts: readonly (string | false | 0 | undefined)[]): string => parts.filter(Boolean).join(", ");

/** The first items that fit, and then a count of the rest. */
export function fitting(items: readonly string[], characters: number): string[] {
  let length = 0;
  const shown = items.filter((item) => {
    length += item.length + 2;
    return length <= characters;
  });
  return shown.length < items.length ? [...shown, `${items.length - shown.length} more`] : shown;
}

/** Keeps a long list small. */
export const abridged = (items: readonly string[], characters: number): string => join(fitting(items, characters));

export function tallied(ids: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return [...counts].map(([id, count]) => (count > 1 ? `${id} x${count}` : id));
}

/** JSON leaves out what is undefined. */
export const unlessEmpty = <T>(items: readonly T[]): readonly T[] | undefined => (items.length > 0 ? items : undefined);
