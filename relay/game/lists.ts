// Lists that hold several copies of a thing, such as a deck or a belt of potions.

/** Removes the first item that fits, and gives it. */
export function takeOut<T>(items: T[], fits: (item: T) => boolean): T | undefined {
  const at = items.findIndex(fits);
  return at < 0 ? undefined : items.splice(at, 1)[0];
}

/** The items that are not among `others`, copy for copy. */
export function without<T>(items: readonly T[], others: readonly T[], keyOf = (item: T): unknown => item): T[] {
  const left = others.map(keyOf);
  return items.filter((item) => takeOut(left, (key) => key === keyOf(item)) === undefined);
}
