// What only a browser can show of the dance: its pixels, and real pointers.
import { button, canvas, picture, shows, unfold } from "./dance-helpers.js";
import { expect, open, test } from "./fixtures.js";

test("dragging the slider dances the same seed again, live", async ({ page }) => {
  await open(page, "#/dance?order=200&seed=42");
  await shows(page, 200, 0.5);
  const [fair, slider] = [await picture(page), page.getByRole("slider", { name: "Bias", exact: true })];
  const box = await slider.boundingBox();
  const moveTo = (share) => page.mouse.move(box.x + box.width * share, box.y + box.height / 2, { steps: 12 });
  const entries = await page.evaluate(() => history.length);
  await moveTo(0.5);
  await page.mouse.down();
  await moveTo(0.8);
  const bias = Number(await slider.inputValue());
  expect(bias).toBeGreaterThan(0.75);
  await shows(page, 200, bias);
  expect(Number(await canvas(page).getAttribute("data-east")) / 20_100).toBeCloseTo(bias, 1);
  await moveTo(0.5);
  await page.mouse.up();
  await shows(page, 200, 0.5);
  expect(await picture(page)).toBe(fair);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

for (const bias of [0.2, 0.8]) {
  test(`the frozen corners end at the drawn ellipse, at bias ${bias}`, async ({ page }) => {
    await open(page, `#/dance?order=900&bias=${bias}&seed=3`);
    await shows(page, 900);
    // The pixels along each half axis, from the canvas's edge inward.
    const rays = () =>
      canvas(page).evaluate((element) => {
        const { data, width, height } = element.getContext("2d").getImageData(0, 0, element.width, element.height);
        const reach = Math.min(width, height) >> 1;
        const pixel = (x, y) => [...data.slice(4 * (y * width + x), 4 * (y * width + x) + 4)];
        const ray = ([right, down]) => Array.from({ length: reach - 1 }, (_, at) => pixel((width >> 1) + right * (reach - 1 - at), (height >> 1) + down * (reach - 1 - at)));
        return [[0, -1], [0, 1], [1, 0], [-1, 0]].map(ray);
      });
    const drawn = await rays();
    await page.getByLabel("Arctic ellipse").uncheck();
    await shows(page, 900);
    for (const [index, ray] of (await rays()).entries()) {
      const tip = ray.findIndex((pixel) => pixel[3] === 255);
      const thaw = ray.findIndex((pixel, at) => at > tip && String(pixel) !== String(ray[tip]));
      const changed = ray.flatMap((pixel, at) => (String(pixel) === String(drawn[index][at]) ? [] : [at]));
      const line = (changed[0] + changed.at(-1)) / 2;
      const radius = ray.length - tip;
      expect(Math.abs(thaw - line) / radius).toBeLessThan(0.03);
      expect((ray.length - line) / radius).toBeCloseTo(Math.sqrt(index < 2 ? bias : 1 - bias), 1.7);
    }
  });
}

test("drag pans and pinch zooms", async ({ page, context }) => {
  await open(page, "#/dance?order=300&seed=1&zoom=4");
  await canvas(page).hover();
  await page.mouse.down();
  await page.mouse.move(200, 200, { steps: 4 });
  await page.mouse.up();
  await expect(page).toHaveURL(/zoom=4&centre=0\.\d+,0\.\d+/);
  const session = await context.newCDPSession(page);
  const touch = (type, spread) => session.send("Input.dispatchTouchEvent", { type, touchPoints: spread ? [{ x: 450 - spread, y: 350, id: 0 }, { x: 450 + spread, y: 350, id: 1 }] : [] });
  await touch("touchStart", 50);
  await touch("touchMove", 100);
  await touch("touchEnd");
  await expect(page).toHaveURL(/zoom=(8|7\.999\d|8\.000\d)&/);
});

test("each view is a different picture, and the surface turns", async ({ page }) => {
  await open(page, "#/dance?order=100&seed=1");
  await shows(page, 100);
  const pictures = [await picture(page)];
  for (const [view, label] of Object.entries({ paths: "Paths", height: "Height map", phases: "Phases", surface: "Landscape" })) {
    await page.getByLabel("View", { exact: true }).selectOption({ label });
    await expect(page).toHaveURL(new RegExp(`view=${view}`));
    pictures.push(await picture(page));
  }
  await page.getByLabel("View", { exact: true }).blur();
  await page.keyboard.press("d");
  await expect(page).toHaveURL(/angles=/);
  pictures.push(await picture(page));
  expect(new Set(pictures).size).toBe(6);
});

test("an order typed while the dance plays is the order reached, and Back returns from a dive", async ({ page }) => {
  await open(page, "#/dance?order=400&seed=1&play=1&speed=5");
  await unfold(page, "Order, seed and colours");
  await page.getByLabel("Jump to order").click();
  await page.keyboard.type("300\n", { delay: 120 });
  await shows(page, 300);
  const whole = await picture(page);
  await button(page, "Dive into the frost").click();
  await expect(page).toHaveURL(/zoom=21/);
  await page.goBack();
  await expect(page).not.toHaveURL(/zoom/);
  await expect.poll(() => picture(page)).toBe(whole);
});

test("the wheel over an embedded dance scrolls its host, unless Ctrl is held", async ({ page }) => {
  await open(page, "#/check");
  await page.setContent(`<iframe src="./?host#/dance?order=50&seed=1&embed=1" width="560" height="720"></iframe><div style="height: 300vh"></div>`);
  const frame = page.frameLocator("iframe");
  await shows(frame, 50);
  await canvas(frame).hover();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -50);
  await page.keyboard.up("Control");
  await expect(button(frame, "Zoom out")).toBeVisible();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2 });

  test("a moving picture has fewer pixels, and a resting one has them all", async ({ page }) => {
    await open(page, "#/dance?order=100&target=10000&seed=1");
    const density = () => canvas(page).evaluate((element) => element.width / element.clientWidth);
    await shows(page, 100);
    expect(await density()).toBeCloseTo(2, 1);
    await page.keyboard.press("Space");
    await expect.poll(density).toBeLessThan(1.05);
    await page.keyboard.press("Space");
    await expect.poll(density).toBeCloseTo(2, 1);
  });
});
