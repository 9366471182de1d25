import { expect, expectAccessible, open, test } from "./fixtures.js";

const fields = (page) => page.locator("#repair-grid input");
const values = (page) => fields(page).evaluateAll((all) => all.map((field) => field.value).join());
const caption = (page) => page.locator("#repair-caption");

const paste = (page, text) =>
  fields(page).first().evaluate((field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

test("all eight are priced, with the cheapest and its changes marked", async ({ page }) => {
  await open(page, "#/repair?square=5,3,4,1,5,8,6,4,2");
  const buttons = page.locator("#repair-cards button");
  await expect(buttons).toHaveText([17, 31, 29, 13, 29, "7 cheapest", 21, 33].map((cost) => `Cost ${cost}`));
  await expect(page.locator("#repair-result .changed")).toHaveText([
    "8 was 5 costs 3",
    "9 was 8 costs 1",
    "7 was 4 costs 3",
  ]);
  await expect(caption(page)).toHaveText("The cheapest repair costs 3 + 1 + 3 = 7.");
  await buttons.nth(3).click();
  await expect(caption(page)).toContainText("= 13, which is 6 more than the cheapest");
  await expect(page).toHaveURL(/show=4$/);
  await expectAccessible(page);
});

test("typing a grid by keyboard shows every tie", async ({ page }) => {
  await open(page, "#/repair");
  await fields(page).first().focus();
  await page.keyboard.type("5");
  for (let cell = 1; cell < 9; cell++) {
    await page.keyboard.press("Tab");
    await page.keyboard.type("5");
  }
  await expect(page.locator("#repair-cards .cheapest")).toHaveCount(8);
  await expect(caption(page)).toContainText(/^8 squares tie.* = 20\.$/);
  await expect(page).toHaveURL(/square=5,5,5,5,5,5,5,5,5$/);
});

test("a cell that is not a whole number is named, and stays", async ({ page }) => {
  await open(page, "#/repair");
  for (const [typed, cause] of [
    ["", "is empty"],
    ["99999999999999999999", "too large"],
    ["2.5", "must be a whole number, not “2.5”"],
  ]) {
    await fields(page).nth(5).fill(typed);
    await fields(page).nth(0).fill("8");
    await expect(page.locator("#repair-problem")).toContainText(new RegExp(`row 2, column 3.*${cause}`));
    await expect(fields(page).nth(5)).toHaveValue(typed);
    await expect(page.locator("#repair-cards")).toBeHidden();
  }
  await expectAccessible(page);
  await fields(page).nth(5).fill("−1");
  await expect(caption(page)).toContainText("10 + 3 = 13");
});

test("a pasted grid fills all nine cells, and Back restores the old one", async ({ page }) => {
  await open(page, "#/repair");
  await paste(page, "[[4, 9, 2],\n [3, 5, 7],\n [8, 1, 6]]");
  await expect(caption(page)).toContainText("already magic");
  await paste(page, "1 2\n3 4");
  await expect(page.locator("#notice")).toContainText("this one is 2x2");
  expect(await values(page)).toBe("4,9,2,3,5,7,8,1,6");
  await expect(page).toHaveURL(/square=4,9,2/);
  await page.goBack();
  await expect.poll(() => values(page)).toBe("5,3,4,1,5,8,6,4,2");
});

test("a bad link is named, and what it holds is kept", async ({ page }) => {
  await open(page, "#/repair?square=1,2,3");
  await expect(page.locator("#notice")).toContainText("“square” must be nine whole numbers");
  await open(page, "#/repair?square=1,2,3,4,x,6,7,8,9");
  await expect(page.locator("#notice")).toContainText(/“square”.*row 2, column 2.*“x”/);
  expect(await values(page)).toBe("1,2,3,4,x,6,7,8,9");
});

test("the largest entries are priced exactly, and fit a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, `#/repair?square=${Array(9).fill("-9223372036854775808")}`);
  await expect(caption(page)).toContainText("= 83,010,348,331,692,982,317.");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
