import { isOllama, providerAt } from "../../worker/api/providers.ts";
import { fullMessage } from "../basics/failure.ts";
import { inTerminalWords } from "../basics/terminal-words.ts";
import { modelStatus, testModel } from "../memory/model/setup.ts";
import { broken, type DoctorOptions, off, ok, type Verdict, warning } from "./finding.ts";

export async function model({ dataDir, testModel: isTested }: DoctorOptions): Promise<Verdict> {
  const { model, problem, dailyCap, today } = await modelStatus(dataDir);
  if (problem) return broken("It is set wrongly.", inTerminalWords(problem));
  if (!model) return off("None here, so characters use the Worker's or scripted lines.", "`spirelink model` sets one.");
  const provider = providerAt(model.url);
  const name = `${model.name} at ${provider?.title ?? new URL(model.url).origin}`;
  if (provider && !isOllama(model.url) && !model.hasKey)
    return broken(`${name} has no key.`, "Enter one with `spirelink model --key`.");
  if (dailyCap !== null && today.calls >= dailyCap)
    return warning(`${name} has had today's ${dailyCap} calls.`, "Wait for midnight, or use `spirelink model --cap`.");
  if (!isTested) return ok(`${name}. It was not called: --test-model does that.`);
  return testModel(dataDir).then(
    ({ ms }) => ok(`${name} answered in ${ms} ms.`),
    (error: unknown) => broken(`${name} failed.`, inTerminalWords(fullMessage(error))),
  );
}
