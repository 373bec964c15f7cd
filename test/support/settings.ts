// The Settings view, open on a relay of its own.
import { afterEach, beforeEach, expect, vi } from "vitest";
import { button, openPage } from "./page.ts";
import { testRelay } from "./relay.ts";

beforeEach(() => {
  for (const end of ["", "_URL", "_KEY"]) vi.stubEnv(`SPIRELINK_MODEL${end}`, "");
});
afterEach(() => vi.unstubAllEnvs());

export const MARKUP = `<b id="injected">bold</b> <script>alert(1)</script> <img src=x onerror=alert(2)>`;

export async function openSettings(section, options) {
  const relay = await testRelay(options);
  const page = await openPage(`${relay.url}/page/icon.svg`);
  const heard = [];
  page.on("response", (response) => heard.push(response.text().catch(() => "")));
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(payload)));
  const go = (section) => page.goto(`${relay.url}/#settings/${section}`);
  await page.goto(`${relay.link}#settings/${section}`);
  const field = (name) => page.getByLabel(name, { exact: true });
  return {
    ...{ relay, page, go, field },
    button: (name) => button(page, name),
    press: (name) => button(page, name).and(page.locator(":not([aria-disabled=true])")).click(),
    sees: (text) => page.getByText(text).first().waitFor(),
    answer: (name) => page.getByRole("dialog").getByRole("button", { name }).click(),
    keepsFocus: () => expect.poll(() => page.evaluate(() => document.activeElement.tagName)).not.toBe("BODY"),
    /** Every response and WebSocket frame so far, and the document. */
    everything: async () => [...(await Promise.all(heard)), await page.content()].join("\n"),
    async upload(label, name, content) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), this.press(label)]);
      await chooser.setFiles({ name, mimeType: "application/json", buffer: Buffer.from(content) });
    },
  };
}
