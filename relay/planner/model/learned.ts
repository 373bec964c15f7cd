import { type Model, type ModelFile, openModel } from "./file.ts";
import file from "./learned.json" with { type: "json" };

let model: Model | undefined;

/** What `npm run train` has built. */
export function learned(): Model {
  model ??= openModel(file as ModelFile);
  return model;
}
