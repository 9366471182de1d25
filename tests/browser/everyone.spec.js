// The app as a whole: small screens, other keyboards, and a projector.
import { button, canvas, shows } from "./dance-helpers.js";
import { expect, expectAccessible, open, test } from "./fixtures.js";
import { PANELS } from "./panels.js";

// 640 x 400 is a desktop window at 200% zoom.
for (const viewport of [{ width: 320, height: 640 }, { width: 640, height: 400 }]) {
  test.describe(`${viewport.width} px wide, by touch`, () => {
    test.use({ viewport, hasTouch: true });
    test("no panel overflows, and its buttons are large enough to touch", async ({ page }) => {
      for (const { link, says } of PANELS) {
        await open(page, link);
        await expect(page.locator("body")).toContainText(says);
        const faults = await page.evaluate(() => {
          document.querySelectorAll("details:not([open]) > summary").forEach((fold) => fold.click());
          const isSmall = (it) => it.checkVisibility({ visibilityProperty: true }) && Math.min(it.offsetWidth, it.offsetHeight) < 40;
          // Table cells have the grid's size.
          const small = [...document.querySelectorAll("button, nav a, summary")].filter((it) => !it.closest("table") && isSmall(it));
          return { width: document.documentElement.scrollWidth, small: small.map((it) => it.outerHTML.slice(0, 100)) };
        });
        expect.soft(faults, link).toEqual({ width: viewport.width, small: [] });
      }
    });
  });
}

test("a phone held sideways shows the picture, its sentence and its buttons at once", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  for (const panel of ["dance", "magic"]) {
    await open(page, `#/${panel}?order=5`);
    for (const part of [page.locator(".picture"), page.locator(".caption"), button(page, "Play")]) {
      await expect(part.first(), panel).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test("brackets typed with Option or AltGr change the speed, and the browser keeps its own", async ({ page }) => {
  await open(page, "#/dance?order=5&seed=1&speed=4");
  const input = await page.context().newCDPSession(page);
  const [ALT, CTRL, META, SHIFT] = [1, 2, 4, 8];
  const press = (key, code, modifiers) => input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code, modifiers });
  // German on a Mac, French on a Mac, and German on Windows, which reports AltGr as Ctrl and Alt.
  await press("]", "Digit6", ALT);
  await press("]", "Minus", ALT | SHIFT);
  await press("]", "Digit9", ALT | CTRL);
  await expect(page).toHaveURL(/speed=7/);
  // Command with a bracket is Back.
  await press("[", "BracketLeft", META);
  await press("[", "Digit8", ALT | CTRL);
  await expect(page).toHaveURL(/speed=6/);
});

test("the keys are listed, and the canvas is described", async ({ page }) => {
  await open(page, "#/dance?order=9&bias=1&seed=4");
  await expect(canvas(page)).toHaveAccessibleName(/order 9\b.*\b90\b/);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toBeVisible();
  await expectAccessible(page);
});

test("full screen keeps the paper, and leaves the keys to the dance", async ({ page }) => {
  await open(page, "#/dance?order=3&seed=1");
  const corner = () => page.screenshot({ clip: { x: 0, y: 0, width: 4, height: 4 } });
  const paper = await corner();
  await page.keyboard.press("f");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  expect(await corner()).toEqual(paper);
  await page.keyboard.press(" ");
  await expect(button(page, "Pause")).toBeVisible();
  await page.keyboard.press("Home");
  await expect(button(page, "Play")).toBeVisible();
  await page.keyboard.press("Shift+ArrowRight");
  await shows(page, 1);
});
