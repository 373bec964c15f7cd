import { PAGE } from "../../../worker/api/sync.ts";

/** Groups of at most `most` items and a page's bytes. An item that is larger than a page goes alone. */
export async function* inBatches<T>(items: AsyncIterable<T> | Iterable<T>, most: number): AsyncGenerator<T[]> {
  let [batch, bytes] = [[] as T[], 0];
  for await (const item of items) {
    const size = Buffer.byteLength(JSON.stringify(item));
    if (batch.length === most || (batch.length > 0 && bytes + size > PAGE.bytes)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(item);
    bytes += size;
  }
  if (batch.length > 0) yield batch;
}
