// What a teacher at a projector, and a student on a phone, do first.
import { button, canvas, caption, shows, unfold } from "./dance-helpers.js";
import { expect, open, test } from "./fixtures.js";

test("full screen keeps the paper, and leaves the keys to the dance", async ({ page }) => {
  await open(page, "#/dance?order=3&seed=1");
  const corner = () => page.screenshot({ clip: { x: 0, y: 0, width: 8, height: 8 } });
  const paper = await corner();
  await button(page, "Full screen").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.id)).toBe("app");
  expect(await corner()).toEqual(paper);
  await page.keyboard.press(" ");
  await expect(button(page, "Pause")).toBeVisible();
  await page.keyboard.press("Home");
  await expect(button(page, "Play")).toBeVisible();

  await page.keyboard.press("J");
  await page.keyboard.type("300\n");
  await shows(page, 300);
  await page.keyboard.press("ArrowRight");
  await expect(caption(page)).toContainText("Order 301");
});

test("a first paste replaces the example, and a link that would lose the square is refused", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "#/check");
  const square = `${"1 ".repeat(101)}\n`.repeat(101);
  await page.evaluate((text) => navigator.clipboard.writeText(text), square);
  await page.locator("#check-text").click();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page.locator("#check-text")).toHaveValue(square);
  await expect(page.locator("#check-summary")).toContainText("order 101");
  await button(page, "Copy link").click();
  await expect(page.locator("#notice")).toContainText("too large for a link");
});

test("a larger square keeps the rule, and keeps the two side by side", async ({ page }) => {
  await open(page, "#/magic?method=middle-right");
  await button(page, "Larger square").click({ clickCount: 2 });
  await expect(page).toHaveURL(/method=middle-right&order=5/);
  await button(page, "Side by side").click();
  await button(page, "Larger square").click();
  await expect(page).toHaveURL(/order=7.*mode=compare/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true });

  test("a control far down the page shows what it changes", async ({ page }) => {
    await open(page, "#/dance?order=60&seed=1");
    await unfold(page, "Weights");
    await button(page, "Stripes").click();
    await expect(canvas(page)).toBeInViewport({ ratio: 0.95 });
    await open(page, "#/bimagic?seed=7");
    await button(page, "Make another").click();
    await expect(page.locator("#bimagic-numbers")).toBeInViewport({ ratio: 0.95 });
  });

  test("a practice square is whole, or says that it is not", async ({ page }) => {
    await open(page, "#/magic?order=9&mode=practice");
    await expect(page.locator("#magic .cell").last()).toBeInViewport({ ratio: 0.95 });
    await expect(page.locator("#magic-clipped")).toBeHidden();
    await open(page, "#/magic?order=21&mode=practice");
    await expect(page.locator("#magic-clipped")).toBeVisible();
  });
});
