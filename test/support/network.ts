import { listen } from "./model.ts";

/**
 * A way to a Worker that a test can break. `meet` may give each request a fault: `drop` it, answer nothing (`mute`), send
 * it `twice`, or hold it for `release`, in place of now (`late`) or as well (`echo`).
 * The Worker looks deployed, since a host proves itself only at its own address. With `isOutdated` it looks like 0.1.0's,
 * which has no revision, cannot read a `restore` edit and tells of no past runs.
 */
export async function networkTo(url, meet = () => "none") {
  const network = { isDown: false, isOutdated: false, meet };
  const held = [];
  const proxy = await listen(async (response, { path, headers: { authorization = "" }, body }) => {
    if (network.isOutdated && body.edits)
      body = { edits: body.edits.map((edit) => (edit.kind === "restore" ? { ...edit, kind: "unknown" } : edit)) };
    const init = {
      headers: { authorization, "content-type": "application/json" },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    };
    const forward = () => fetch(url + path, init).then(async (answer) => [answer.status, await answer.text()]);
    const fault = network.isDown ? "drop" : path.startsWith("/health") ? "none" : await network.meet(path, body);
    if (fault === "late" || fault === "echo") held.push(forward);
    if (fault === "late" || fault === "drop") return response.destroy();
    const [[status, text]] = await Promise.all(fault === "twice" ? [forward(), forward()] : [forward()]);
    if (path === "/health" && status === 200) {
      const { hostId: _, revision, ...health } = JSON.parse(text);
      return response.end(JSON.stringify(network.isOutdated ? health : { ...health, revision }));
    }
    if (network.isOutdated && path.includes("/changes") && status === 200 && fault !== "mute")
      return response.end(JSON.stringify({ ...JSON.parse(text), past: undefined, isCounting: undefined }));
    return fault === "mute" ? response.destroy() : response.writeHead(status).end(text);
  });
  const release = () =>
    Promise.all(
      held
        .splice(0)
        .reverse()
        .map((forward) => forward()),
    );
  return Object.assign(network, { url: proxy.url, requests: proxy.requests, release });
}
