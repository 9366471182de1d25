// What only a browser can show of the shell: history, storage, focus and touch.
import { expect, open, test } from "./fixtures.js";

const link = "#/dance?order=8&seed=7";
const canvas = (page) => page.locator("#dance-canvas");
const exactBias = (page) => page.getByLabel("Exact bias");
const button = (page, name) => page.getByRole("button", { name, exact: true });
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a reload at once, another panel and Back all keep a half-typed entry", async ({ page }) => {
  await open(page, link);
  await exactBias(page).fill("0.2x");
  await page.reload();
  await expect(exactBias(page)).toHaveValue("0.2x");
  await page.getByRole("link", { name: "Magic squares" }).click();
  await expect(page).toHaveTitle(/Build a magic square/);
  await page.reload();
  await page.goBack();
  await expect(exactBias(page)).toHaveValue("0.2x");
  await expect(canvas(page)).toHaveAttribute("data-order", "8");
});

test("Undo brings back a replaced seed, Redo the new one, and neither adds to the history", async ({ page }) => {
  await open(page, link);
  const entries = await page.evaluate(() => history.length);
  await button(page, "New seed").click();
  await expect(page).not.toHaveURL(/seed=7&/);
  const replaced = page.url();
  await button(page, "Undo").click();
  await expect(page).toHaveURL(/seed=7&/);
  await button(page, "Redo").click();
  await expect(page).toHaveURL(replaced);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await button(page, "New seed").dblclick();
  await expect(page).not.toHaveURL(replaced);
  await button(page, "Undo").click();
  await expect(page).toHaveURL(replaced);
});

test("Copy link is right even when the browser refuses to write the address", async ({ page }) => {
  await open(page, link);
  await page.evaluate(() => {
    const refuse = () => { throw new DOMException("too many writes", "SecurityError"); };
    Object.assign(history, { replaceState: refuse, pushState: refuse });
  });
  await exactBias(page).fill("0,25");
  await button(page, "Copy link").click();
  await expect.poll(() => clipboard(page)).toContain("bias=0.25&");
  await exactBias(page).fill("many");
  await button(page, "Copy link").click();
  await expect(page.getByRole("status")).toContainText("leaves out the entry that was refused");
});

test("the click that leaves a field lands, though its refusal moves the button", async ({ page }) => {
  await open(page, link);
  await exactBias(page).fill("many");
  await button(page, "New seed").click({ delay: 80 });
  await expect(page).not.toHaveURL(/seed=7&/);
  await expect(page.getByRole("alert")).toContainText("The bias must be");
});

test("Space after a click on Restart plays", async ({ page }) => {
  await open(page, link);
  await button(page, "Restart").click();
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
});

test("after a drag on the bias, the keys go to the dance", async ({ page }) => {
  await open(page, link);
  const slider = page.getByRole("slider", { name: "Bias" });
  await slider.click({ position: { x: 60, y: 10 } });
  await expect(slider).not.toBeFocused();
  const dragged = await slider.inputValue();
  await page.keyboard.press("Home");
  await expect(canvas(page)).toHaveAttribute("data-order", "0");
  await expect(slider).toHaveValue(dragged);
});

test("while the front page plays, the address is left alone and typing replaces the passing order", async ({ page }) => {
  await open(page, "");
  const order = async () => Number(await canvas(page).getAttribute("data-order"));
  await expect.poll(order).toBeGreaterThan(2);
  expect(new URL(page.url()).hash).toBe("");
  await page.locator("summary", { hasText: "Order" }).click();
  const box = page.getByLabel("Jump to order");
  await box.click();
  await expect(button(page, "Play")).toBeVisible();
  await page.keyboard.type("30");
  await expect(box).toHaveValue("30");
});

test("the embed code opens the figure and its main control alone", async ({ page }) => {
  await open(page, link);
  await button(page, "Menu").click();
  await button(page, "Copy embed code").click();
  await expect(page.getByRole("status")).toContainText("Embed code copied");
  const code = await clipboard(page);
  await page.setViewportSize({ width: 340, height: 760 });
  await page.evaluate((html) => { document.body.innerHTML = html; }, code);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("#dance-canvas")).toHaveAttribute("data-order", "8");
  await expect(frame.getByText("Open a bubble")).toBeHidden();
  await expect(frame.getByRole("slider", { name: "Bias" })).toBeInViewport();
  await expect(frame.getByRole("navigation")).toHaveCount(0);
  await expect(frame.getByText("Laboratory")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 660 }, hasTouch: true, isMobile: true });

  test("the bare address opens on moving dominoes, with the bias in view", async ({ page }) => {
    await open(page, "");
    await expect(page.getByText("Aztec diamond", { exact: true })).toBeInViewport();
    await expect(page.getByRole("slider", { name: "Bias" })).toBeInViewport({ ratio: 1 });
    await expect.poll(async () => Number(await canvas(page).getAttribute("data-order"))).toBeGreaterThan(4);
  });

  test("a touch on the slider overrules what was typed, and the next tap leaves it", async ({ page }) => {
    await open(page, link);
    await exactBias(page).fill("0.25");
    const slider = page.getByRole("slider", { name: "Bias" });
    const { width, height } = await slider.boundingBox();
    await slider.tap({ position: { x: width * 0.85, y: height / 2 } });
    const dragged = await slider.inputValue();
    expect(Number(dragged)).toBeGreaterThan(0.7);
    await expect(exactBias(page)).toHaveValue(dragged);
    await button(page, "Next phase").tap();
    await expect(canvas(page)).toHaveAttribute("data-bias", dragged);
  });
});
