// A model as it is stored: each row by its name, as a scale and one signed byte a weight.

import { LAYERS, Network } from "./network.ts";

export interface ModelFile {
  /** add-rows.wat, compiled, in base64. */
  kernel: string;
  /** What each potion is worth in a later fight, in HP. */
  prices: Record<string, number>;
  /** The share of damage that each card, and each gift of an Ancient, spares a deck in the middle of a run. */
  ratings: Record<string, number>;
  /** By layer and row. A row that is missing is 0, and one that the tables no longer have is ignored. */
  rows: Record<string, string>;
}

export interface Model {
  network: Network;
  prices: ReadonlyMap<string, number>;
  ratings: ReadonlyMap<string, number>;
}

/** Each row's name, with its weights in the network. */
export const rowsOf = ({ floats }: Network): [string, Float32Array][] =>
  Object.values(LAYERS).flatMap(({ name, rows, width, start }) =>
    rows.map((row, at): [string, Float32Array] => [
      `${name} ${row}`,
      floats.subarray(start + at * width, start + (at + 1) * width),
    ]),
  );

export function openModel({ kernel, prices, ratings, rows }: ModelFile): Model {
  const network = new Network(new Uint8Array(Buffer.from(kernel, "base64")));
  for (const [name, weights] of rowsOf(network)) {
    const [scale, bytes = ""] = rows[name]?.split(" ") ?? [];
    weights.set(Float32Array.from(new Int8Array(Buffer.from(bytes, "base64")), (step) => step * Number(scale)));
  }
  return { network, prices: new Map(Object.entries(prices)), ratings: new Map(Object.entries(ratings)) };
}
