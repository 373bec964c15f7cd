import envPaths from "env-paths";

const paths = envPaths("spirelink", { suffix: "" });

/** The platform's usual places: what must be kept, and what can be downloaded again. */
export const DEFAULT_DATA_DIR: string = paths.data;
export const CACHE_DIR: string = paths.cache;
