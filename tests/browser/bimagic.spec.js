import { expect, expectAccessible, open, test } from "./fixtures.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const caption = (page) => page.locator(".caption");

/** The numbers on the board, and for each margin its two sums and whether they are green. */
const read = (page) =>
  page.locator(".board table").evaluate((table) => ({
    rows: [...table.querySelectorAll("tr:not(.margin)")].map((row) => [...row.querySelectorAll(".cell")].map((cell) => Number(cell.textContent))),
    margins: [...table.querySelectorAll(".sum")].map((sum) => ({
      sums: [...sum.children].map((it) => Number(it.textContent)),
      green: sum.querySelectorAll(".right").length === 2,
    })),
  }));

test("order 12 is told line by line, and its lines add up from the page's text", async ({ page }) => {
  await open(page, "#/bimagic?order=12&seed=7&at=0");
  await expect(caption(page)).toContainText("The plan", { timeout: 20_000 });
  const places = [...Array(12).keys()];
  const add = (line) => [1, 2].map((power) => line.reduce((sum, number) => sum + number ** power, 0));
  const isSeries = (line) => add(line).join() === "870,83810";

  let lines = [];
  for (let step = 1; !(await caption(page).textContent()).includes("Made just now"); step++) {
    await page.keyboard.press("ArrowRight");
    await expect(page.getByLabel("Position")).toHaveValue(String(step));
    const { rows, margins } = await read(page);
    const columns = places.map((at) => rows.map((row) => row[at]));
    lines = [places.map((at) => rows[11 - at][at]), ...rows, ...columns, places.map((at) => rows[at][at])];
    expect(rows.flat().sort((a, b) => a - b)).toEqual([...Array(144).keys()].map((at) => at + 1));
    expect(margins).toEqual(lines.map((line) => ({ sums: add(line), green: isSeries(line) })));
    // Each step wins one more line, and loses none.
    expect([...columns, ...rows].slice(0, step - 1).every(isSeries)).toBe(true);
  }
  expect(lines.filter(isSeries)).toHaveLength(26);
});

test("a search runs away from the page, says where it is, and can be cancelled", async ({ page }) => {
  // This seed needs over a thousand squares.
  await open(page, "#/bimagic?order=10&seed=2");
  await expect(page.locator(".working")).toContainText("Finding the");
  await button(page, "Cancel").click();
  await expect(page.getByRole("alert")).toContainText("was cancelled");
  await page.getByLabel("Order").fill("9");
  await page.keyboard.press("Enter");
  await expect(caption(page)).toContainText("all 20 lines add to 369");
});

test("Back from a card's Check returns to the same place in the gallery, and its Show goes to the square", async ({ page }) => {
  await open(page, "#/bimagic?seed=7&census=published");
  await button(page, "1,233").click({ timeout: 20_000 });
  await button(page, "Next page").click();
  const card = page.getByRole("link", { name: "Check square 20" });
  await card.click();
  await expect(page).toHaveURL(/#\/check/);
  await page.goBack();
  await expect(page.getByText("1,233 squares, page 2 of 103")).toBeVisible();
  await expect(card).toBeInViewport();
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Show square/ }).last().click();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
});

test("the heat map zooms to its numbers, and the matrix works out the cell that is picked", async ({ page }) => {
  await open(page, "#/bimagic?order=49&seed=7");
  await page.locator(".map").hover({ position: { x: 20, y: 20 } });
  await expect(page.locator(".numbers")).toHaveCount(0);
  for (let turn = 0; turn < 2; turn++) await page.mouse.wheel(0, -500);
  const number = page.locator(".numbers span").nth(3);
  const { x, y, width } = await number.boundingBox();
  await page.mouse.click(x + width / 2, y + width - 2);
  await expect(page.locator(".beside")).toContainText(`Add 1: ${Number(await number.textContent()).toLocaleString("en")}.`);
  // The view follows the arrows.
  for (let step = 0; step < 12; step++) await page.keyboard.press("ArrowDown");
  await expect(page.locator(".key")).toContainText(/Row 1[34], column/);
  await expect(page.locator(".ring")).toBeInViewport();
  await page.keyboard.press("0");
  await expect(page.locator(".numbers")).toHaveCount(0);
  await expectAccessible(page);
});

test("a wide screen shows the square beside its squares, and a narrow one has a switch", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await open(page, "#/bimagic?order=8&seed=7");
  const firsts = page.locator(".board tr:nth-child(2) .cell:first-child:visible");
  await expect(firsts).toHaveText(["6", "36"]);
  await expectAccessible(page);
  await page.setViewportSize({ width: 800, height: 800 });
  await button(page, "Each one squared").click();
  await expect(firsts).toHaveText(["36"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 660 }, hasTouch: true, isMobile: true });

  test("the first screen has the definition, the named stages and the main action", async ({ page }) => {
    await open(page, "#/bimagic");
    const stages = ["Plan", "Columns", "Rows", "Diagonals", "Slide", "Result"].map((name) => button(page, name));
    for (const part of [page.locator(".lede p"), ...stages, page.locator(".board").first(), button(page, "Make another")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });

  test("the first tap after typing an order counts", async ({ page }) => {
    await open(page, "#/bimagic?order=8&seed=7");
    await page.getByLabel("Order").fill("13");
    await button(page, "Make another").tap();
    await expect(page).toHaveURL(/order=13&seed=\d\d/);
    await page.getByLabel("Order").fill("6");
    await button(page, "Make another").click();
    await expect(page.getByLabel("Order")).toBeFocused();
    await expect(page.getByRole("alert")).toContainText("The order cannot be 6");
  });
});
