// Finds a name from a few of its letters.

const plain = (text: string): string => text.toLowerCase().replace(/['’]/g, "");
const wordsOf = (text: string): string[] => plain(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** From the best kind of match to the worst: "anger", "ang", "per str", "ps" for Perfected Strike, "ger". */
function rankOf(name: string, typed: string): number {
  const [words, parts] = [wordsOf(name), wordsOf(typed)];
  const [whole, letters] = [words.join(""), parts.join("")];
  return [
    whole === letters,
    whole.startsWith(letters),
    parts.every((part) => words.some((word) => word.startsWith(part))),
    words.map(([first]) => first).join("") === letters,
    whole.includes(letters),
  ].indexOf(true);
}

/** Those that match equally well keep their order. One that `isUnlikely` comes after all others, unless named in full. */
export function matchesOf<T extends { name: string; isUnlikely?: boolean }>(all: readonly T[], typed: string): T[] {
  return all
    .map((item) => ({ item, rank: rankOf(item.name, typed) }))
    .filter(({ rank }) => rank >= 0)
    .map(({ item, rank }) => ({ item, rank: item.isUnlikely && rank > 0 ? rank + 10 : rank }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
