// What needs a real browser. The rest is in src/web/magic/tests.rs.
import { expect, expectAccessible, open, test } from "./fixtures.js";

const cells = (page) => page.locator(".picture .cell");
const caption = (page) => page.locator(".caption");
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("a round of practice can be played by keyboard, with a reload in the middle", async ({ page }) => {
  await open(page, "#/magic?mode=practice");
  await cells(page).first().getByRole("button").focus();
  await press(page, "ArrowRight Enter ArrowDown Enter");
  await expect(caption(page)).toContainText("Step aside only for a taken cell");
  await page.reload();
  await page.locator(".cell button[tabindex='0']").focus();
  const [diagonal, down] = ["ArrowUp ArrowRight Enter", "ArrowDown Space"];
  await press(page, ["ArrowUp", diagonal, diagonal, down, diagonal, diagonal, down, diagonal, diagonal].join(" "));
  await expect(cells(page)).toHaveText([..."816357492"]);
  await expect(caption(page)).toContainText("You made 1 mistake and took 0 hints.");
});

test("a move off the top is drawn just outside the grid, and printing leaves it out", async ({ page }) => {
  await open(page, "#/magic?step=2");
  const [cell, ghost] = [await cells(page).nth(2).boundingBox(), await page.locator(".ghost").boundingBox()];
  expect(ghost.x + ghost.width / 2).toBeCloseTo(cell.x + cell.width / 2, 0);
  expect(ghost.y + ghost.height / 2).toBeCloseTo(cell.y - cell.height / 2, 0);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(":is(button, input, select, summary, .move, .ghost):visible")).toHaveCount(0);
  await expect(cells(page).nth(8)).toBeVisible();
  await expect(caption(page)).toBeVisible();
});

test("a number travels to its cell, unless the system asks for less motion", async ({ page }) => {
  const motions = () => page.locator(".newest span").evaluate((number) => number.getAnimations().length);
  await open(page, "#/magic?step=1&speed=0");
  for (const [reducedMotion, number, count] of [["no-preference", "2", 1], ["reduce", "3", 0]]) {
    await page.emulateMedia({ reducedMotion });
    await press(page, "ArrowRight");
    await expect(page.locator(".newest")).toHaveText(number);
    expect(await motions()).toBe(count);
  }
});

test("every mode is accessible", async ({ page }) => {
  test.slow();
  for (const query of ["order=4&step=6", "order=6&step=9&mode=practice&hint=2", "mode=compare&step=10", "order=3&rule=0,1:-1,1:1,0"]) {
    await open(page, `#/magic?${query}`);
    await expectAccessible(page);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 660 }, hasTouch: true, isMobile: true });

  test("the first screen has the modes, the lit rule, the boards and Next", async ({ page }) => {
    const expectInView = async (...parts) => {
      for (const part of [...parts, button(page, "Watch"), button(page, "Invent a rule"), button(page, "Next step")]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
    };
    await open(page, "#/magic");
    await expect(cells(page)).toHaveText([..."816357492"]);
    await cells(page).nth(6).tap();
    await expectInView(page.locator(".picture table"), page.locator(".in-force .lit"));
    await button(page, "Side by side").tap();
    await expectInView(page.locator(".picture table").first(), page.locator(".picture table").nth(1));
  });

  test("three taps make the knight's rule, and a double tap in its practice counts once", async ({ page }) => {
    await open(page, "#/magic?order=5");
    await button(page, "Invent a rule").tap();
    for (const index of [2, 18, 16]) await cells(page).nth(index).tap();
    await expect(page).toHaveURL(/rule=0,2:-2,1:1,0/);
    await button(page, "Practice").tap();
    for (const index of [2, 2, 18]) await cells(page).nth(index).tap();
    await expect(page).toHaveURL(/step=2&mistakes=0/);
  });

  test("order 31 is legible, and the newest number stays in sight", async ({ page }) => {
    await open(page, "#/magic?order=31&step=1");
    const newest = page.locator(".newest");
    for (const [key, number] of [["ArrowRight", "2"], ["Shift+ArrowRight", "31"], ["Shift+ArrowRight", "62"]]) {
      await press(page, key);
      await expect(newest).toHaveText(number);
      await expect(newest).toBeInViewport({ ratio: 1 });
    }
    expect(await newest.evaluate((cell) => parseFloat(getComputedStyle(cell).fontSize))).toBeGreaterThanOrEqual(12);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
