// Weights in a real page: the presets' pictures, the names on the curve, and a file of one's own.
import { button, canvas, shows } from "./dance-helpers.js";
import { expect, expectAccessible, open, test } from "./fixtures.js";

test("the curve follows a preset's slider, and a chosen table is drawn as it was read", async ({ page }) => {
  await open(page, "#/dance?order=100&seed=1&two-periodic=0.5&view=fluctuations");
  await shows(page, 100);
  await expect(button(page, "Split").locator("canvas")).toHaveJSProperty("width", 128);
  const bubble = page.locator(".region-names span", { hasText: "smooth" });
  await expect(bubble).toBeVisible();
  await page.getByLabel("Strength").fill("0");
  await expect(bubble).toHaveCount(0);

  await button(page, "Your own").click();
  await page.getByLabel("Choose a file").setInputFiles({ name: "mine.csv", mimeType: "text/csv", buffer: Buffer.from("1,2\n3,4\n") });
  await button(page, "a domino").click();
  await expect(canvas(page)).toHaveAttribute("data-weights", "1:4:2:3");
  await expect(page.locator(".period .east")).toBeInViewport();
  await expect(page.locator(".period .east")).toHaveText("2");
  await expectAccessible(page);
});
