import { join } from "node:path";

/** The built files. This file is two folders below the package's root, both as source and as a chunk of the bundle. */
export const DIST: string = join(import.meta.dirname, "../../dist");
