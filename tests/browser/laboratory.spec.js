// What only a browser can show of the experiments and of saving: downloads, and real workers.
import { readFileSync } from "node:fs";
import { button, canvas, unfold } from "./dance-helpers.js";
import { expect, expectAccessible, open, test } from "./fixtures.js";

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

const chooseFormat = (page, label) => page.getByLabel("Format").selectOption({ label });

test("the experiments are drawn beside the picture, and saved", async ({ page }) => {
  await open(page, "#/dance?order=30&seed=1&sweep=10,20&average=20:0.3&edge=20");
  await expect(page.getByText("500 tilings of order 20, at bias 0.5")).toBeVisible();
  const { name, bytes } = await download(page, "Save CSV of the edge");
  const rows = String(bytes).trim().split("\n").slice(1);
  expect(name).toBe("aztec-edge-order-20-seed-1.csv");
  expect(rows.reduce((edges, row) => edges + Number(row.split(",")[1]), 0)).toBe(2000);
  await expect(canvas(page)).toBeInViewport({ ratio: 0.9 });
  await unfold(page, "Save");
  await expectAccessible(page);
});

test("pictures are saved as images that a browser can show", async ({ page }) => {
  await open(page, "#/dance?order=12&bias=0.3&seed=77&view=colours");
  await unfold(page, "Save");
  for (const [label, type] of Object.entries({ PNG: "png", SVG: "svg+xml", "GIF of the dance": "gif" })) {
    await chooseFormat(page, label);
    if (label !== "SVG") await page.getByLabel("Pixels").fill("40");
    const { name, bytes } = await download(page, "Save file");
    expect(name).toContain("order-12-bias-0.3-seed-77");
    expect(bytes.includes("order 12, bias 0.3, seed 77")).toBe(true);
    await page.evaluate((src) => Object.assign(new Image(), { src }).decode(), `data:image/${type};base64,${bytes.toString("base64")}`);
  }
});

test("a second file waits, and arrives when the long one before it is cancelled", async ({ page }) => {
  await open(page, "#/dance?order=1000&seed=1");
  await unfold(page, "Save");
  await chooseFormat(page, "GIF of the bias");
  await page.getByLabel("Pixels").fill("1200");
  await button(page, "Save file").click();
  await chooseFormat(page, "Frozen edge, CSV");
  await button(page, "Save file").click();
  await expect(page.getByText("Waiting to save aztec-boundary")).toBeVisible();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Cancel").first().click()]);
  expect(file.suggestedFilename()).toBe("aztec-boundary-order-1000-bias-0.5-seed-1.csv");
  await expect(page.getByText(/aztec-sweep.* was cancelled/)).toBeVisible();
});
