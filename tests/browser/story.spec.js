// The story in a real page: what starts in view, what a finger and the keys do, and its links.
import { expect, expectAccessible, open, swipeUp, test } from "./fixtures.js";

const figure = (page, name) => page.locator(`#figure-${name}`);

test.use({ viewport: { width: 390, height: 660 }, hasTouch: true, isMobile: true });

test("figures start only in view, share one worker, and fit a phone", async ({ page }) => {
  await open(page, "#/story");
  await expect(page).toHaveTitle(/Why do the corners freeze/);
  await expect(figure(page, "square").locator("canvas")).toHaveJSProperty("width", 300);
  for (const name of ["opening", "square", "reveal", "bias", "hexagon"]) {
    await figure(page, name).scrollIntoViewIfNeeded();
    // A canvas is 300 wide until something is painted on it.
    await expect(figure(page, name).locator("canvas")).not.toHaveJSProperty("width", 300);
  }
  expect(page.workers()).toHaveLength(1);
  await expect(page).toHaveURL(/chapter=9/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectAccessible(page);
});

test("a board can be covered by touch, by dragging and by keyboard", async ({ page }) => {
  await open(page, "#/story?chapter=1");
  const cell = (index) => page.locator(`#cover-${index}`);
  await cell(0).tap();
  await cell(1).tap();
  await cell(2).dragTo(cell(3));
  await cell(4).focus();
  for (const key of ["Enter", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await expect(figure(page, "cover")).toContainText("10 cells to cover");
});

test("a finger that starts on a figure still scrolls the page", async ({ page, context }) => {
  await open(page, "#/story");
  for (const target of ["#cover-5", "#figure-bias canvas", "#figure-strips input"]) {
    await page.locator(target).evaluate((element) => element.scrollIntoView({ block: "center" }));
    const [box, before] = [await page.locator(target).boundingBox(), await page.evaluate(() => scrollY)];
    await swipeUp(page, context, { x: box.x + box.width * 0.8, y: box.y + box.height / 2 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before + 80);
  }
  const slider = figure(page, "strips").getByRole("slider");
  await expect(slider).toHaveValue("4");
  await expect(figure(page, "strips")).toContainText("5 tilings");
  await slider.tap({ position: { x: 5, y: 20 } });
  await expect(figure(page, "strips")).toContainText("1 tiling:");
  await expect(figure(page, "cover")).toContainText("Touch a cell");
});

test("a chapter's link opens there, and Back from a figure's panel returns there", async ({ page }) => {
  await open(page, "#/story?chapter=6");
  await expect(page.getByRole("heading", { name: "The dance" })).toBeInViewport();
  await figure(page, "tossing").getByRole("button", { name: "Toss a coin" }).tap();
  await figure(page, "tossing").getByRole("link").tap();
  await expect(page.locator("#dance-canvas")).toHaveAttribute("data-order", "1");
  await page.goBack();
  await expect(figure(page, "tossing").getByRole("button", { name: "Grow" })).toBeInViewport();
});

test("an embedded chapter is its lead figure alone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 560 });
  await open(page, "#/story?chapter=8&embed=1");
  await expect(page.locator("figure:visible")).toHaveCount(1);
  await expect(figure(page, "bias").getByRole("button", { name: "Grow tall" })).toBeInViewport({ ratio: 1 });
});

test("the chapter being read is shared, and Back returns to the contents", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.copied = url)));
  await open(page, "#/story");
  const entry = page.getByRole("list", { name: "Chapters" }).getByText("Load the coin");
  await entry.tap();
  await page.getByRole("button", { name: "Share" }).tap();
  await expect.poll(() => page.evaluate(() => window.copied)).toMatch(/#\/story\?chapter=8$/);
  await page.goBack();
  await expect(entry).toBeInViewport();
});

// Chromium stops imitating a phone just before a page unloads, which moves everything on it.
test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false });

  test("a reload keeps the place, and Back still leaves the chapter", async ({ page }) => {
    await open(page, "#/story");
    await page.getByRole("link", { name: "Skip to the answer" }).click();
    const place = await page.evaluate(() => (scrollBy(0, 200), scrollY));
    await page.reload();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
    await page.goBack();
    await expect(page.getByRole("heading", { name: "Why do the corners freeze?" })).toBeInViewport();
  });
});
