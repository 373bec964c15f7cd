export const join = (parts: readonly (string | false | 0 | undefined)[]): string => parts.filter(Boolean).join(", ");

/** Keeps a long list small. */
export function abridged(items: readonly string[], characters: number): string {
  let length = 0;
  const shown = items.filter((item) => {
    length += item.length + 2;
    return length <= characters;
  });
  return join([...shown, shown.length < items.length && `${items.length - shown.length} more`]);
}
