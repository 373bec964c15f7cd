// Where a value stands in a JSON text.
import { JSONParser, TokenType } from "@streamparser/json";

/** Deeper than any field that a card has. */
const DEEPEST = 12;

/** For valid JSON. Gives the line of a path's value or, if it has none, of the nearest value around it. */
export function lineFinder(text: string): (path: PropertyKey[]) => number {
  const [lines, opened, parser] = [new Map<string, number>(), [] as number[], new JSONParser()];
  let line = 0;
  parser.onToken = ({ token }) => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) opened.push(line);
  };
  parser.onValue = ({ value, key, stack }) => {
    const start = typeof value === "object" && value !== null ? opened.pop() : line;
    if (stack.length <= DEEPEST)
      lines.set(JSON.stringify([...stack, { key }].slice(1).map(({ key }) => key)), start ?? 1);
  };
  for (const part of text.trimEnd().split("\n")) {
    line++;
    parser.write(`${part}\n`);
  }
  const find = (path: PropertyKey[]): number =>
    lines.get(JSON.stringify(path)) ?? (path.length > 0 ? find(path.slice(0, -1)) : 1);
  return find;
}
