// A page of another origin, served by the test, tries what any website could.
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished } from "vitest";
import { openPage, test } from "../support/page.ts";
import { testRelay } from "../support/relay.ts";

async function otherSite() {
  const server = createServer((_request, response) => response.setHeader("Content-Type", "text/html").end("<body>"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return openPage(`http://127.0.0.1:${server.address().port}`);
}

test("it cannot drive the relay, by a call, a tool or a form", async () => {
  const [relay, page] = [await testRelay(), await otherSite()];
  const orders = { "/page/calls/play": '{"mode":"autopilot"}', "/tools/sts2_autopilot": '{"enabled":true}' };
  for (const [path, body] of Object.entries(orders))
    await page.evaluate(
      ([url, body]) => fetch(url, { method: "POST", mode: "no-cors", body }).then(() => {}),
      [relay.url + path, body],
    );
  await page.setContent(
    `<form method="post" enctype="text/plain" action="${relay.url}/page/calls/play">
     <button name='{"mode":"autopilot","x":"' value='"}'>Go</button></form>`,
  );
  await page.getByRole("button").click();
  await page.getByText("Refused").waitFor();
  expect(relay.services.driver.mode).toBe("advice");

  // The same order does work from the relay's own page.
  await page.goto(relay.url);
  await page.evaluate(
    (body) => fetch("/page/calls/play", { method: "POST", body }).then(() => {}),
    orders["/page/calls/play"],
  );
  expect(relay.services.driver.mode).toBe("autopilot");
});

test("it cannot read the relay, by a request, a script tag or a socket", async () => {
  const [relay, page] = [await testRelay(), await otherSite()];
  const attempts = (url) => {
    const settled = (target, works) =>
      new Promise((resolve) => {
        target.addEventListener(works, () => resolve(true));
        target.addEventListener("error", () => resolve(false));
      });
    const script = document.body.appendChild(
      Object.assign(document.createElement("script"), { src: `${url}/page/main.js`, type: "module" }),
    );
    const image = Object.assign(new Image(), { src: `${url}/page/icon.svg` });
    return Promise.all([
      fetch(`${url}/run`).then(
        ({ ok }) => ok,
        () => false,
      ),
      settled(script, "load"),
      settled(image, "load"),
      settled(new WebSocket(`${url.replace("http", "ws")}/page/live`), "message"),
    ]);
  };
  expect(await page.evaluate(attempts, relay.url)).toEqual([false, false, false, false]);
  await page.goto(relay.url);
  expect(await page.evaluate(attempts, relay.url)).toEqual([true, true, true, true]);
});

test("it cannot frame the page, but may link to it", async () => {
  const [relay, page] = [await testRelay(), await otherSite()];
  await page.setContent(`<iframe src="${relay.url}/"></iframe><a href="${relay.url}/">Open</a>`, { waitUntil: "load" });
  expect(await page.frames()[1].content()).not.toContain("/page/main.js");
  await page.getByRole("link").click();
  await page.getByRole("button", { name: "Stop" }).waitFor();
});
