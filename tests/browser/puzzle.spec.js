// What only a browser can show of the Puzzles panel: touch, focus, the clipboard and paper.
import { expect, expectAccessible, open, test } from "./fixtures.js";

const MEDIUM = "#/puzzle?order=4&level=medium&seed=7";
const button = (page, name) => page.getByRole("button", { name, exact: true });

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 660 }, hasTouch: true, isMobile: true });

  test("a negative number goes in by touch, and survives a reload", async ({ page }) => {
    await open(page, `${MEDIUM}&start=-20`);
    const [cell, tile] = [page.locator(".cell input").first(), page.locator(".tray button").first()];
    await expect(tile).toHaveText(/^−\d+$/);
    await expect(button(page, "Hint")).toBeInViewport({ ratio: 0.99 });
    const number = await tile.innerText();
    await cell.tap();
    await tile.tap();
    await expect(cell).toHaveValue(number);
    await page.reload();
    await expect(cell).toHaveValue(number);
  });

  test("the hint's button stays on screen, with a 6 × 6 puzzle or a long reason", async ({ page }) => {
    for (const order of [4, 6]) {
      await open(page, `#/puzzle?order=${order}&level=hard&seed=3`);
      while (await button(page, "Hint").count()) {
        for (const name of ["Hint", "Tell me more", "Fill it in"]) {
          await expect(button(page, name)).toBeInViewport({ ratio: 0.99 });
          await expect(page.locator(".status")).toHaveCount(0);
          await button(page, name).tap();
        }
      }
      await expect(page.locator(".caption")).toContainText("Solved!");
    }
  });

  test("Repair has a minus, and the largest entries fit", async ({ page }) => {
    await open(page, "#/repair");
    await page.locator("#repair-5").tap();
    await button(page, "Change the cell’s sign").tap();
    await expect(page).toHaveURL(/square=5,3,4,1,5,-8,/);
    await open(page, `#/repair?square=${Array(9).fill("-9223372036854775808")}`);
    await expect(page.locator(".caption")).toContainText("83,010,348,331,692,982,317");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});

test("Enter and the arrows move between cells, and a pasted grid can be undone", async ({ page }) => {
  await open(page, "#/repair");
  await page.locator("#repair-0").click();
  for (const key of ["9", "Enter", "8", "ArrowDown", "7"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/square=9,8,4,1,7,8,6,4,2$/);
  await page.locator("#repair-4").evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "4\t9\t2\n3\t5\t7\n8\t1\t6");
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(page.locator(".caption")).toContainText("already magic");
  await button(page, "Menu").click();
  await button(page, "Undo: Pasted").click();
  await expect(page.locator("#repair-0")).toHaveValue("9");
});

test("a double click on the last hint does not start a new puzzle", async ({ page }) => {
  await open(page, "#/puzzle?order=3&level=easy&seed=1");
  const blanks = page.locator(".cell input");
  await expect(blanks.first()).toBeVisible();
  for (let left = await blanks.count(); left > 0; left--) {
    await button(page, "Hint").click();
    await expect(page.locator(".cell.lit").first()).toBeVisible();
    await button(page, "Tell me more").click();
    await button(page, "Fill it in").click({ clickCount: left === 1 ? 2 : 1 });
  }
  await expect(page.locator(".caption")).toContainText("Solved!");
});

test("a worksheet prints on whole pages, with the link that makes it again", async ({ page }) => {
  await open(page, `${MEDIUM}&count=7&heading=${"Quadrate%20".repeat(4)}Mai&instruction=${"Ergänze%20die%20Zahlen.%20".repeat(9)}Summe:%20{sum}`);
  await expect(page.locator(".page").first()).toContainText("Summe: 34");
  await expect(page.locator(".answers .source")).toContainText("count=7&heading=Quadrate");
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type\s*\/Page\b/g), format).toHaveLength(3);
  }
});

for (const link of [`${MEDIUM}&hint=number`, `${MEDIUM}&at=3`, `${MEDIUM}&count=1`, "#/repair", "#/repair?hide=1"]) {
  test(`${link} is accessible`, async ({ page }) => {
    await open(page, link);
    await expect(page.locator("progress")).toHaveCount(0);
    await expectAccessible(page);
  });
}
