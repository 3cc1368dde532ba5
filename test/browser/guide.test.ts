import { expect, test } from "vitest";
import { open } from "./chromium.ts";
import { expectInSight, HOME, text } from "./playground.ts";

test("every link of the guide leads to a heading, and the address stays as it was", async () => {
  const page = await open(`${HOME}#guide`);
  const [links, back] = [page.locator(".guide a"), page.getByRole("link", { name: "← The playground" })];
  const count = await links.count();
  expect(count).toBeGreaterThan(4);
  for (let at = 0; at < count; at++) {
    await links.nth(at).press("Enter");
    await expectInSight(page.locator(".guide :is(h1, h2, h3):focus"));
    if (await back.count()) await back.press("Enter");
    await text(page.locator(".guide h1")).toBe("The playground");
  }
  expect(page.url()).toBe(`${HOME}#guide`);
});
