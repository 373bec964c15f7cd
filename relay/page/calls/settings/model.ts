import * as z from "zod";
import { isOllama, PROVIDERS } from "../../../../worker/api/providers.ts";
import { changeModel, modelStatus, testModel } from "../../../memory/model/setup.ts";
import { inPageWords } from "../../words.ts";
import { call, Nothing } from "../call.ts";

const TypedModel = z.object({ provider: z.string(), name: z.string().optional(), key: z.string().optional() });
const CAP = "The cap is a whole number of calls, from 0 to 999,999";

export const modelCalls = {
  modelStatus: call(Nothing, async ({ dataDir }) => {
    const { problem, ...status } = await modelStatus(dataDir);
    return {
      ...status,
      problem: problem && inPageWords(problem),
      providers: [...PROVIDERS].map(([id, { title, url, model }]) => ({
        id,
        title,
        url,
        model,
        isLocal: isOllama(url),
      })),
    };
  }),
  changeModel: call(
    z.object({
      model: TypedModel.optional(),
      key: z.object({ origin: z.string() }).optional(),
      dailyCap: z.int(CAP).min(0, CAP).max(999_999, CAP).nullish(),
    }),
    ({ dataDir }, change) => changeModel(dataDir, change),
  ),
  testModel: call(z.object({ model: TypedModel.optional() }), ({ dataDir }, { model }, signal) =>
    testModel(dataDir, model, signal),
  ),
};
