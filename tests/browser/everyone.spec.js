// The app as a whole: access, small screens and history.
import { button, canvas, shows } from "./dance-helpers.js";
import { expect, expectAccessible, open, test } from "./fixtures.js";

const LINKS = ["#/dance?order=60&seed=1&frozen=1&sweep=25", "#/magic?order=5&step=9", "#/repair", "#/bimagic?order=8&seed=7", "#/check?square=8,1,6,3,5,7,4,9,3"];
const unfoldAll = (page) => page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
const tab = (page, name) => page.getByRole("navigation").getByRole("link", { name, exact: true });

for (const link of LINKS) {
  test(`axe finds nothing at ${link}`, async ({ page }) => {
    await open(page, link);
    await unfoldAll(page);
    await expectAccessible(page);
  });
}

// 640 x 400 is a desktop window at 200% zoom.
for (const viewport of [{ width: 360, height: 740 }, { width: 640, height: 400 }]) {
  test.describe(`${viewport.width} px wide, by touch`, () => {
    test.use({ viewport, hasTouch: true });
    test("nothing overflows, and buttons are large enough to touch", async ({ page }) => {
      for (const link of LINKS) {
        await open(page, link);
        await unfoldAll(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), link).toBeLessThanOrEqual(viewport.width);
        // Found and measured in one task, since a Cancel button can go in between.
        const small = await page.evaluate(() =>
          [...document.querySelectorAll("button, nav a, summary")]
            .filter((target) => target.matches("nav a") || target.checkVisibility({ visibilityProperty: true }))
            // A repair card is its button's target, and table cells have the grid's size.
            .map((target) => target.closest("#repair-cards li") ?? target)
            .filter((target) => !target.closest("table") && Math.min(target.offsetWidth, target.offsetHeight) < 40)
            .map((target) => target.outerHTML),
        );
        expect(small, link).toEqual([]);
      }
    });
  });
}

test("a phone held sideways shows the picture, its sentence and its buttons at once", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  for (const panel of ["dance", "magic"]) {
    await open(page, `#/${panel}?order=5`);
    for (const part of [".picture", ".transport .caption", ".transport .buttons"]) {
      await expect(page.locator(`#${panel} ${part}`)).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test("each panel keeps its state, and Back and Forward move between them", async ({ page }) => {
  await open(page, "#/dance?order=70&seed=4");
  await page.keyboard.press("Shift+ArrowRight");
  await tab(page, "Magic").click();
  await expect(page.locator("body")).not.toHaveClass(/starting/);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await tab(page, "Dance").click();
  await shows(page, 71);
  await page.goBack();
  await expect(page).toHaveURL(/#\/magic.*step=[23]/);
  await page.goBack();
  await expect(page).toHaveURL(/#\/dance\?order=71&bias=0.5&seed=4/);
  await page.goForward();
  await expect(page.locator("#magic")).toBeVisible();
});

test("Back undoes a new seed", async ({ page }) => {
  await open(page, "#/dance?order=9&seed=4");
  await button(page, "New seed").click();
  await expect(page).not.toHaveURL(/seed=4&/);
  await page.goBack();
  await expect(page.locator("#dance-seed")).toHaveValue("4");
});

test("the keys are listed, the canvas is described, and the page fills the screen", async ({ page }) => {
  await open(page, "#/dance?order=9&bias=1&seed=4");
  await expect(canvas(page)).toHaveAccessibleName(/order 9, tiled by 0 horizontal and 90 vertical/);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.keyboard.press("f");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.id)).toBe("app");
});

test("a link to no panel says so, and shows the dance", async ({ page }) => {
  await open(page, "#/nowhere");
  await expect(page.locator("#notice")).toContainText("“nowhere”");
  await expect(canvas(page)).toBeVisible();
});

for (const link of ["#/magic?order=6", "#/repair", "#/bimagic?order=8&seed=7"]) {
  test(`the square of ${link} opens in Check in one click`, async ({ page }) => {
    await open(page, link);
    await page.getByRole("link", { name: /in Check/ }).first().click();
    await expect(page.locator("#check td.sum.right")).toHaveCount(2 * Number(link.match(/order=(\d)/)?.[1] ?? 3) + 2);
  });
}
