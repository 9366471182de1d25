import { readFile } from "node:fs/promises";
import { expect, expectAccessible, open, test } from "./fixtures.js";

const EXAMPLE = "#/bimagic?a=3,4:207&b=1,5:349";
const button = (page, name) => page.locator("#bimagic").getByRole("button", { name, exact: true });
const caption = (page) => page.locator("#bimagic-transport .caption");
const sum = (numbers, power = 1) => numbers.reduce((total, number) => total + number ** power, 0);
const numbersIn = async (page, table) => (await page.locator(`${table} .cell`).allTextContents()).map(Number);

/** The rows, the columns, then the two diagonals. */
function linesOf(cells) {
  const places = [...Array(Math.sqrt(cells.length)).keys()];
  const order = places.length;
  return [
    ...places.map((row) => places.map((column) => cells[row * order + column])),
    ...places.map((column) => places.map((row) => cells[row * order + column])),
    places.map((at) => cells[at * order + at]),
    places.map((at) => cells[(order - 1 - at) * order + at]),
  ];
}

function expectBimagic(cells) {
  expect(cells.toSorted((a, b) => a - b)).toEqual(cells.map((_, at) => at + 1));
  for (const power of [1, 2]) {
    const sums = new Set(linesOf(cells).map((line) => sum(line, power)));
    expect([...sums]).toEqual([sum(cells, power) / Math.sqrt(cells.length)]);
  }
}

async function enter(page, label, text) {
  const field = page.locator("#bimagic").getByLabel(label, { exact: true });
  await field.fill(text);
  await field.press("Enter");
  return field;
}

test("opens on a bimagic square beside its squares, and its link brings it back", async ({ page }) => {
  await open(page, "#/bimagic?order=8&seed=7");
  const seven = await numbersIn(page, "#bimagic-numbers");
  expectBimagic(seven);
  expect(seven.slice(0, 8)).toEqual([6, 31, 53, 48, 35, 58, 20, 9]);
  expect(await numbersIn(page, "#bimagic-squares")).toEqual(seven.map((number) => number ** 2));
  await expect(page.locator("#bimagic-numbers .sum")).toHaveText(Array(18).fill("260"));
  await expect(page.locator("#bimagic-squares .sum")).toHaveText(Array(18).fill("11180"));

  await button(page, "Make another").click();
  await expect(page).not.toHaveURL(/seed=7$/);
  const another = await numbersIn(page, "#bimagic-numbers");
  expectBimagic(another);
  await page.reload();
  await expect.poll(() => numbersIn(page, "#bimagic-numbers")).toEqual(another);
  await page.goBack();
  await expect.poll(() => numbersIn(page, "#bimagic-numbers")).toEqual(seven);
});

test("pointing at a line, or focusing it, lights it in both squares and spells it out", async ({ page }) => {
  await open(page, "#/bimagic?seed=7");
  const lines = linesOf(await numbersIn(page, "#bimagic-numbers"));
  await page.locator('#bimagic-squares [data-line="10"]').hover();
  await expect(page.locator("#bimagic-numbers .cell.lit")).toHaveText(lines[10].map(String));
  await expect(page.locator("#bimagic-squares .cell.lit")).toHaveText(lines[10].map((number) => `${number ** 2}`));
  await page.locator('#bimagic-numbers [data-line="16"]').focus();
  await expect(page.locator("#bimagic-numbers-sum")).toHaveText(`${lines[16].join(" + ")} = 260`);
  await expect(page.locator("#bimagic-squares-sum")).toHaveText(`${lines[16].join("² + ")}² = 11,180`);
});

test("steps from two generators to a finished square", async ({ page }) => {
  await open(page, "#/bimagic?seed=7");
  await button(page, "Generators").click();
  const next = async (steps) => {
    for (let step = 0; step < steps; step++) await page.keyboard.press("ArrowRight");
  };
  await next(15);
  const columns = linesOf(await numbersIn(page, "#bimagic-a")).slice(8, 16);
  const rows = linesOf(await numbersIn(page, "#bimagic-b")).slice(0, 8);
  for (const series of [...rows, ...columns]) expect([sum(series), sum(series, 2)]).toEqual([260, 11180]);

  await next(64);
  const shared = rows.flatMap((row) => columns.flatMap((column) => row.filter((number) => column.includes(number))));
  expect(await numbersIn(page, "#bimagic-woven")).toEqual(shared);

  await button(page, "Sliding").click();
  const diagonals = async () => linesOf(await numbersIn(page, "#bimagic-large")).slice(16);
  expect((await diagonals()).map((line) => sum(line, 2))).not.toEqual([11180, 11180]);
  await next(2);
  await expect(caption(page)).toContainText("both diagonals run straight");
  expectBimagic(await numbersIn(page, "#bimagic-large"));
  await next(1);
  const standard = await numbersIn(page, "#bimagic-large");
  await next(1);
  expect(await numbersIn(page, "#bimagic-numbers")).toEqual(standard);
  expectBimagic(standard);
});

test("the story plays to its end, and a link holds its step", async ({ page }) => {
  await open(page, "#/bimagic?seed=7&step=4");
  await expect(caption(page)).toContainText("Group 3 has 48 series");
  await page.locator("#bimagic").getByLabel("Speed").fill("8");
  await button(page, "How it was made").click();
  await expect(page.locator("#bimagic-story")).toBeVisible();
  await expect(caption(page)).toContainText("All 18 lines add to 260");
});

test("the published example gives C1, C2 and seven squares, by either route", async ({ page }) => {
  await open(page, "#/bimagic?seed=7");
  await page.getByText("Choose the generators").click();
  await button(page, "Load the published example").click();
  await expect(page.locator("#bimagic-outcome")).toContainText("5 diagonals, which give 7 bimagic squares");
  await button(page, "Coccoz square").click();
  expect((await numbersIn(page, "#bimagic-large")).slice(0, 8)).toEqual([1, 26, 52, 43, 38, 16, 61, 23]);
  await button(page, "Previous step").click();
  expect((await numbersIn(page, "#bimagic-large")).slice(0, 8)).toEqual([1, 43, 52, 26, 38, 23, 16, 61]);

  const squares = new Set();
  for (let pair = 7; pair > 0; pair--) {
    await enter(page, "Pair of diagonals, of 7", `${pair}`);
    const cells = await numbersIn(page, "#bimagic-numbers");
    expectBimagic(cells);
    squares.add(`${cells}`);
  }
  expect(squares.size).toBe(7);
  await button(page, "Complete one").click();
  await expect(page).toHaveURL(/b=any:\d/);
  expect(squares).toContain(`${await numbersIn(page, "#bimagic-numbers")}`);
});

for (const [link, why] of [
  ["a=3,4:207&b=1,5:350", "not conjugate"],
  ["a=3,4:1&b=1,3:1", "both use group 3"],
  ["a=3,4:207&b=any:999", "has only"],
  ["a=1,2:1&b=any:1", "has no completion"],
  ["a=1,2:4&b=any:1", "needs two that fit"],
]) {
  test(`${link} says why it leads nowhere, and offers a way on`, async ({ page }) => {
    await open(page, `#/bimagic?${link}`);
    await expect(caption(page)).toContainText(why);
    await page.locator("#bimagic-escape").click();
    await expect(page.locator("#bimagic-twins")).toBeVisible();
    expectBimagic(await numbersIn(page, "#bimagic-numbers"));
  });
}

test("bad values are named, and what was typed stays", async ({ page }) => {
  await open(page, "#/bimagic?order=5&seed=7&a=9,9:1&census=some");
  await expect(page.locator("#notice")).toContainText(/“order”.*no bimagic square of order 5.*“a”.*“census”/);
  expect((await numbersIn(page, "#bimagic-numbers"))[0]).toBe(6);
  await expect(await enter(page, "Order", "17")).toHaveValue("17");
  await expect(page.locator("#bimagic-complaint")).toContainText("the nearest that it has is 16");
  await button(page, "9").click();
  await expect(page.locator("#bimagic-complaint")).toBeHidden();
  await expect(page.locator("#bimagic-order")).toHaveValue("9");
  expectBimagic(await numbersIn(page, "#bimagic-numbers"));
});

test("a large square can be zoomed, read by keyboard and copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "#/bimagic?order=128&seed=7");
  await page.locator("#bimagic summary", { hasText: "Copy" }).click();
  await button(page, "Copy CSV").click();
  await expect(page.locator("#toast")).toHaveText("Square copied");
  const cells = (await page.evaluate(() => navigator.clipboard.readText())).trim().split(/[,\n]/).map(Number);
  expectBimagic(cells);

  await expect(page.locator("#bimagic-zoom-hint")).toBeVisible();
  await page.locator("#bimagic-canvas").focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "+", "+", "+", "+"]) await page.keyboard.press(key);
  await expect(page.locator("#bimagic-zoom-hint")).toBeHidden();
  await expect(page.locator("#bimagic-summary")).toContainText(`${cells[129].toLocaleString("en")} is in row 2`);
});

test("the census agrees with the published counts, and its cells open their squares", async ({ page }) => {
  await open(page, "#/bimagic?seed=7");
  await button(page, "Run the census").click();
  await expect(page.locator("#bimagic-status")).toContainText("5,376 essentially different squares: 3.9%");
  const cells = await page.locator("#bimagic-tables :is(td, dd)").allTextContents();
  const compared = cells.map((text) => text.match(/^(.+) \[(.+)\]$/)).filter(Boolean);
  expect(compared).toHaveLength(138);
  for (const [, computed, published] of compared) expect(computed).toBe(published);

  await button(page, "1,050").click();
  await expect(page.locator("#bimagic-count")).toContainText("1,050 squares");
  await button(page, "1,233").click();
  await button(page, "Next page").click();
  await expect(page.locator("#bimagic-count")).toHaveText("1,233 squares, page 2 of 103");
  const card = await numbersIn(page, "#bimagic-cards li:first-child");
  await expect(page.getByRole("link", { name: "Check square 13" })).toHaveAttribute("href", `#/check?square=${card}`);
  await button(page, "Show square 13").click();
  expect(await numbersIn(page, "#bimagic-numbers")).toEqual(card);

  await button(page, "5,376").click();
  await page.getByLabel("Associative", { exact: true }).check();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download CSV").click()]);
  const lines = (await readFile(await download.path(), "utf8")).trim().split("\n");
  expect(lines).toHaveLength(135);
  for (const square of lines.map((line) => line.split(",").map(Number))) {
    expectBimagic(square);
    expect(square.map((number) => 65 - number)).toEqual(square.toReversed());
  }
});

test("the wider census can be cancelled, and run again", async ({ page }) => {
  await open(page, "#/bimagic?seed=7");
  // Both in one task, so that the run cannot finish first.
  await page.evaluate(() => ["bimagic-all", "bimagic-run"].forEach((id) => document.getElementById(id).click()));
  await expect(page.locator("#bimagic-status")).toHaveText("Cancelled.");
  await button(page, "Run the census").click();
  await expect(page.locator("#bimagic-progress")).toBeVisible();
  await expect(page.locator("#bimagic-status")).toContainText("13,388 essentially different squares: 9.8%");
  await expect(page).toHaveURL(/census=all/);
});

for (const link of [
  `${EXAMPLE}&step=3`,
  `${EXAMPLE}&step=50`,
  `${EXAMPLE}&step=96`,
  `${EXAMPLE}&census=published`,
  "#/bimagic?a=3,4:1&b=1,3:1",
  "#/bimagic?order=25&seed=1",
]) {
  test(`${link} is accessible, and fits a phone`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await open(page, link);
    if (link.includes("census")) await expect(page.locator("#bimagic-gallery")).toBeVisible();
    await page.locator("#bimagic details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  });
}
