import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../../scripts/browsers.ts";

let browser;

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

/** Opens a page. The test fails if it logs an error, opens a dialog or asks for anything but itself. */
export async function open(url, options = {}) {
  const context = await browser.newContext(options);
  onTestFinished(() => context.close());
  return openIn(context, url);
}

/** Opens another tab of a page's browser, which so shares its local storage. */
export const openBeside = (page, url = page.url()) => openIn(page.context(), url);

async function openIn(context, url) {
  const page = await context.newPage();
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()));
  page.on(
    "request",
    (request) =>
      [url.split("#")[0], "blob:", "data:"].some((own) => request.url().startsWith(own)) || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}
