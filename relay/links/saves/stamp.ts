// Tells that a file has changed without opening it, since an open file can keep the game from saving.
import { stat } from "node:fs/promises";

export interface Stamp {
  /** It differs after any change. */
  text: string;
  writtenAt: number;
}

/** Undefined if it is not there. */
export const stampOf = (path: string): Promise<Stamp | undefined> =>
  stat(path).then(
    ({ ino, size, mtimeMs }) => ({ text: `${ino} ${size} ${mtimeMs}`, writtenAt: mtimeMs }),
    () => undefined,
  );
