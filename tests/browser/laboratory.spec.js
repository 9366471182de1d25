import { readFileSync } from "node:fs";
import { button, canvas, caption, picture, shows, unfold } from "./dance-helpers.js";
import { expect, open, test } from "./fixtures.js";

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

const table = ({ bytes }) => String(bytes).trim().split("\n").slice(1).map((line) => line.split(",").map(Number));
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test("the frozen regions are measured beside the prediction", async ({ page }) => {
  await open(page, "#/dance?order=600&bias=0.36&seed=1");
  await shows(page, 600);
  const plain = await picture(page);
  await unfold(page, "Is it really an ellipse?");
  await page.getByLabel("Outline and measure").check();
  await expect(page.locator("#dance-measures td").nth(1)).toHaveText("1.600");
  const figures = (await page.locator("#dance-measures td").allTextContents()).map(Number);
  for (let at = 0; at < 14; at += 2) expect(Math.abs(figures[at] - figures[at + 1])).toBeLessThan(0.06);
  expect(await picture(page)).not.toBe(plain);
});

test("the sweep's gap closes as the order rises, and the average follows its law", async ({ page }) => {
  await open(page, "#/dance?order=5&bias=0.3&seed=1&sweep=25");
  await expect(page.locator("#dance-gaps")).toContainText("order 25");
  await expect(page.locator("#dance-sweep-order")).toHaveValue("25");
  await page.locator("#dance-sweep-order").selectOption("200");
  await button(page, "Sweep").click();
  await expect(page).toHaveURL(/sweep=25,200/);
  await expect(page.locator("#dance-lab-busy")).toBeHidden();
  const rows = table(await download(page, "Save the sweep as CSV"));
  const gap = (order) => mean(rows.filter((row) => row[0] === order).map((row) => 2 * Math.sqrt(row[1]) - row[5]));
  expect(rows).toHaveLength(38);
  expect(Math.abs(gap(200))).toBeLessThan(gap(25) / 2);

  await button(page, "Average").click();
  await expect(page.locator("#dance-averaged")).toHaveText("300 tilings of order 200, at bias 0.3.");
  expect(mean(table(await download(page, "Save the average as CSV")).map((row) => Math.abs(row[2] - row[3])))).toBeLessThan(0.01);
});

test("a new pair is turned by a click or from the keyboard", async ({ page }) => {
  await open(page, "#/dance?order=1&bias=0&seed=1");
  await canvas(page).click();
  await expect(page.locator("#dance-east")).toHaveText("0");
  await unfold(page, "Steer the coins");
  await canvas(page).click();
  await expect(page.locator("#dance-east")).toHaveText("1");
  await expect(page).toHaveURL(/turns=1:0:0/);
  await button(page, "Turn").press("Enter");
  await expect(page.locator("#dance-east")).toHaveText("0");
});

test("a bias from here onward leaves the past alone, and the ellipse withdraws", async ({ page }) => {
  await open(page, "#/dance?order=60&target=120&bias=0&seed=1&onward=1");
  await shows(page, 60);
  await page.locator("#dance-bias").fill("1");
  await shows(page, 60, 0);
  await button(page, "Go to the end").click();
  await shows(page, 120, "");
  // Each step makes as many more pairs than it destroys as its order, all of the coin's kind.
  expect(Number((await page.locator("#dance-east").textContent()).replace(",", ""))).toBeGreaterThan(3000);
  await expect(caption(page)).toContainText("no ellipse describes");
  await expect(page.locator("#dance-no-ellipse")).toBeVisible();
});

test("each view is a different picture, and the surface turns", async ({ page }) => {
  await open(page, "#/dance?order=500&seed=1");
  await shows(page, 500);
  await unfold(page, "Other views");
  const pictures = [await picture(page)];
  for (const view of ["Paths", "Height", "Phases", "Surface"]) {
    await button(page, view).click();
    pictures.push(await picture(page));
  }
  await page.keyboard.press("d");
  pictures.push(await picture(page));
  expect(new Set(pictures).size).toBe(6);
});

test("weights take the ellipse away, and bad ones are refused", async ({ page }) => {
  await open(page, "#/dance?order=10&target=200&seed=1");
  await unfold(page, "Weights");
  await page.locator("#dance-two-periodic").fill("0.5");
  await shows(page, 200, "");
  const [weighted, editor] = [await picture(page), page.locator("#dance-weights")];
  await page.getByLabel("Arctic ellipse").uncheck();
  await expect(editor).toHaveValue("0.5 1\n1 0.5");
  await editor.fill("1 2\n-3 4");
  await editor.blur();
  await expect(page.locator("#dance-weights-problem")).toContainText("must be positive numbers from 1e-12 to 1e12, but row 2 has “-3”");
  await expect(editor).toHaveValue("1 2\n-3 4");
  expect(await picture(page)).toBe(weighted);
});

test("every format is saved, and carries its order, bias and seed", async ({ page }) => {
  await open(page, "#/dance?order=12&bias=0.3&seed=77");
  await unfold(page, "Take it home");
  const starts = { png: "\x89PNG", svg: "<svg", tikz: "% Aztec", gif: "GIF89a", "sweep-gif": "GIF89a", json: '{"order":12,"bias":0.3,"seed":"77"', csv: "row,column,direction" };
  for (const [format, start] of Object.entries(starts)) {
    await page.getByLabel("Format").selectOption(format);
    if (/png|gif/.test(format)) await page.getByLabel("Pixels").fill("120");
    const { name, bytes } = await download(page, "Save");
    expect(name).toMatch(/^aztec-order-12-bias-0.3-seed-77\./);
    expect(bytes.toString("latin1").slice(0, start.length)).toBe(start);
    const bias = format === "sweep-gif" ? "0.02 to 0.98" : "0.3";
    if (!/json|csv/.test(format)) expect(bytes.includes(`order 12, bias ${bias}, seed 77`)).toBe(true);
    if (/png|gif|svg/.test(format)) {
      const source = `data:image/${{ png: "png", svg: "svg+xml" }[format] ?? "gif"};base64,${bytes.toString("base64")}`;
      await page.evaluate((src) => Object.assign(new Image(), { src }).decode(), source);
    }
  }
});

test("too large an export is refused beforehand, and a long one can be cancelled", async ({ page }) => {
  await open(page, "#/dance?order=1500&seed=1");
  await unfold(page, "Take it home");
  await page.getByLabel("Format").selectOption("svg");
  await button(page, "Save").click();
  await expect(page.locator("#dance-export-problem")).toContainText("Order 400 or less works");
  await page.getByLabel("Format").selectOption("sweep-gif");
  await button(page, "Save").click();
  await expect.poll(() => page.locator("#dance-export-progress").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await page.locator("#dance-export-cancel").click();
  await expect(page.locator("#dance-exporting")).toBeHidden();
});
