// What only a browser can show of the Check panel. The rest is in src/web/check/tests.rs.
import { expect, expectAccessible, open, test } from "./fixtures.js";

const LO_SHU = "#/check?square=8,1,6,3,5,7,4,9,2";

const box = (page) => page.locator("textarea");
const headline = (page) => page.locator(".headline");
const cell = (page, row, column) => page.getByLabel(`Row ${row}, column ${column}`, { exact: true });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const choose = (page, name, buffer) => page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "text/plain", buffer });

/** Pastes wherever the focus is, through the real clipboard. */
async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

/** Each row is the one above, shifted by one, so every row and column holds 1 to n. */
function latin(order) {
  const row = (_, r) => Array.from({ length: order }, (_, c) => ((r + c) % order) + 1).join(",");
  return Array.from({ length: order }, row).join("\n");
}

test("a slip is lit where its lines cross, and is mended by keyboard", async ({ page }) => {
  await open(page, "#/check?square=16,3,2,13,5,10,11,8,9,6,7,21,4,15,14,1");
  await expect(page.locator("[data-faults='2'] input")).toHaveValue("21");
  await expectAccessible(page);
  await cell(page, 2, 3).focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("12");
  await expect(headline(page)).toHaveText("Magic, with sum 34.");
  await page.keyboard.press("Tab");
  await expect(page.locator(".properties button").first()).toBeFocused();
  await expectAccessible(page);
});

test("the first paste replaces the example, and one over a selected line only that line", async ({ page }) => {
  await open(page, "#/check");
  await box(page).click();
  await paste(page, "Title\n8 1 6\n3 5S 7\n4 9 2");
  await expect(page.getByRole("alert")).toContainText("Line 3: “5S” is not a number.");
  await expectAccessible(page);
  await page.reload();
  await button(page, "Go to the line").click();
  await paste(page, "3 5 7");
  await expect(box(page)).toHaveValue("Title\n8 1 6\n3 5 7\n4 9 2");
  await expect(headline(page)).toHaveText("Magic, with sum 15.");
});

test("squares are pasted into a cell, dropped or chosen, and Undo takes back each", async ({ page }) => {
  await open(page, LO_SHU);
  await cell(page, 1, 1).click();
  await paste(page, "1\t1\r\n1\t1");
  await expect(headline(page)).toHaveText("Trimagic, with sum 2.");
  await page.locator(".picture").evaluate((element) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["3;3\n3;3"], "threes.csv"));
    element.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
  });
  await expect(headline(page)).toHaveText("Trimagic, with sum 6.");
  await choose(page, "wide.txt", Buffer.from("\ufeff<b id=bold\r\n4\t4\r\n4\t4", "utf16le"));
  await expect(page.locator(".notes")).toContainText("<b id=bold");
  await page.locator("h1").click();
  for (const sum of [6, 2, 15]) {
    await page.keyboard.press("Control+z");
    await expect(headline(page)).toContainText(`with sum ${sum}.`);
  }
});

test("a semi-bimagic square leads to bimagic ones", async ({ page }) => {
  await open(page, "#/check");
  await page.getByText("Famous squares").click();
  await page.getByRole("link", { name: "One by Coccoz’s method" }).click();
  await page.locator(".lines button").first().focus();
  await expect(page.locator(".singled")).toHaveCount(8);
  await page.getByRole("link", { name: "Check bimagic square 7" }).click();
  await expect(headline(page)).toHaveText("Bimagic, with sum 260.");
  await expect(page.locator(".findings")).toContainText("groups 3 and 4");
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 660 }, hasTouch: true });

  test("the box and a refusal are on the first screen", async ({ page }) => {
    await open(page, "#/check?square=1,2,3");
    for (const part of [box(page), page.getByRole("alert")]) await expect(part).toBeInViewport({ ratio: 1 });
  });

  test("sums stay legible, and nothing overflows", async ({ page }) => {
    await open(page, "#/check");
    for (const [text, order] of [[latin(9), 9], [latin(30), 30], [`${"x".repeat(99)}\n${"1000000000000000000 ".repeat(9)}`, 3], [latin(50), 50]]) {
      await box(page).fill(text);
      await expect(page.locator(".findings")).toContainText(`order ${order}.`);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      const sizes = await page.locator(".sum div").evaluateAll((all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize)));
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
    }
  });
});
