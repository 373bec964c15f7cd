import { rowsOf } from "../../relay/planner/model/file.ts";

const base64 = (bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString("base64");

/** The text of a model's file. */
export function modelText({ network, prices, ratings }, kernel) {
  const rows = rowsOf(network).flatMap(([name, weights]) => {
    const scale = Number((Math.max(...weights.map(Math.abs)) / 127).toPrecision(4));
    return scale < 1e-6 ? [] : [[name, `${scale} ${base64(Int8Array.from(weights, (x) => Math.round(x / scale)))}`]];
  });
  const file = {
    kernel: base64(kernel),
    prices: Object.fromEntries(prices),
    ratings: Object.fromEntries(ratings),
    rows: Object.fromEntries(rows),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}
