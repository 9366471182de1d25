// The Shapes panel in a real page: fingers, keys, history, files and workers.
import { readFileSync } from "node:fs";
import { expect, expectAccessible, open, swipeUp, test } from "./fixtures.js";

const CHESSBOARD = "#/shapes?board=8:ff,ff,ff,ff,ff,ff,ff,ff";
const button = (page, name) => page.getByRole("button", { name, exact: true });
const caption = (page) => page.locator(".caption");

test.use({ viewport: { width: 390, height: 660 }, hasTouch: true, isMobile: true });

/** Where a cell of the chessboard is. With its margins the board is about 8.4 cells across. */
async function spot(page, row, column) {
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const cell = Math.min(width, height) / 8.4;
  return { x: x + width / 2 + (column - 3.5) * cell, y: y + height / 2 + (row - 3.5) * cell };
}

test("a finger draws without scrolling, and the stroke can be undone after a reload", async ({ page, context }) => {
  await open(page, `${CHESSBOARD}&mode=draw`);
  await expect(caption(page)).toContainText("12,988,816");
  await expect(button(page, "Undo")).toBeInViewport({ ratio: 1 });
  const session = await context.newCDPSession(page);
  for (const row of [7, 5, 3, 1]) {
    const type = row === 7 ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [await spot(page, row, 0)] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(page).toHaveURL(/board=8:ff,7f,7f,7f,7f,7f,7f,7f/);
  await expect(caption(page)).toContainText("cannot be tiled");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expectAccessible(page);
  await page.reload();
  await button(page, "Undo").tap();
  await expect(caption(page)).toContainText("12,988,816");
});

test("dominoes are laid by touch and by keyboard", async ({ page }) => {
  await open(page, CHESSBOARD);
  for (const column of [3, 4]) {
    const { x, y } = await spot(page, 4, column);
    await page.touchscreen.tap(x, y);
  }
  await page.locator("canvas").focus();
  for (const key of ["ArrowDown", "Shift+ArrowDown"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/laid=4h3,0v0/);
});

test("a chosen file becomes the board, and its tiling is saved", async ({ page }) => {
  await open(page, `${CHESSBOARD}&mode=random&seed=1`);
  await page.getByText("Paste a board").tap();
  const buffer = Buffer.from("1,0\r\n1,1\r\n0,1\r\n");
  await page.locator("input[type=file]").setInputFiles({ name: "board.csv", mimeType: "text/csv", buffer });
  await expect(caption(page)).toContainText("1 tiling.");
  await page.getByText("Save", { exact: true }).tap();
  await page.getByLabel("Format").selectOption({ label: "Text" });
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save file").tap()]);
  expect(readFileSync(await download.path(), "utf8")).toBe("W.\nWW\n.W\n");
  await expectAccessible(page);
});

test("the largest hexagon can be cancelled, and a small one follows at once", async ({ page }) => {
  await open(page, "#/shapes?shape=hexagon:300,300,300&seed=1");
  await button(page, "Cancel").tap();
  await expect(page.getByRole("alert")).toContainText("was cancelled");
  await page.getByRole("slider", { name: "Size" }).fill("2");
  await expect(page.locator("canvas")).toHaveAttribute("data-shape", "hexagon:3,3,3");
  await expect(caption(page)).toContainText("980 tilings");
  await expectAccessible(page);
});

test("beside a drawn board a finger scrolls, and no button covers a cell", async ({ page, context }) => {
  await open(page, "#/shapes?board=3:7,7,7,7,7,7,7,7&mode=draw");
  const box = await page.locator("canvas").boundingBox();
  expect((await button(page, "Zoom in").boundingBox()).y).toBeGreaterThan(box.y + box.height);
  await swipeUp(page, context, { x: box.x + 30, y: box.y + box.height - 20 });
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(80);
});
