import { button, canvas, caption, picture, shows, type } from "./dance-helpers.js";
import { expect, open, test } from "./fixtures.js";

test("it opens already dancing, and runs on into the worker's orders", async ({ page }) => {
  await open(page, "");
  await expect(button(page, "Pause")).toBeVisible();
  await expect(caption(page)).toHaveAttribute("aria-live", "off");
  for (let notch = 0; notch < 5; notch++) await page.keyboard.press("]");
  await shows(page, 500);
  await expect(button(page, "Play")).toBeVisible();
  await type(page, "Play to order", 620);
  await shows(page, 620);
});

test("with reduced motion it opens on a still picture", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "");
  await shows(page, 24);
  await expect(button(page, "Play")).toBeVisible();
});

test("each phase is stepped through, forward and back", async ({ page }) => {
  await open(page, "#/dance?order=8&seed=1");
  await expect(caption(page)).toHaveAttribute("aria-live", "polite");
  const pictures = [await picture(page)];
  const next = async (sentence) => {
    await button(page, "Next phase").click();
    await expect(caption(page)).toHaveText(sentence);
    pictures.push(await picture(page));
    return (await caption(page).textContent()).match(sentence).slice(1).map(Number);
  };
  await next(/ring of 36 cells/);
  const [clashes] = await next(/(\d+) pairs face each other/);
  await next(new RegExp(`^${72 - 2 * clashes} dominoes slide`));
  const [rounds, first] = await next(/Round 1 of (\d+): (\d+) hole/);
  let holes = first;
  for (let round = 2; round <= rounds; round++) holes += (await next(new RegExp(`Round ${round} of ${rounds}: (\\d+) hole`)))[0];
  expect(holes).toBe(9 + clashes);
  await next(new RegExp(`${holes} holes.*order 9`));
  expect(new Set(pictures).size).toBe(5 + rounds);
  for (const earlier of pictures.slice(0, -1).reverse()) {
    await page.keyboard.press("ArrowLeft");
    expect(await picture(page)).toBe(earlier);
  }
});

test("the read-outs count the tiling", async ({ page }) => {
  await open(page, "#/dance?order=100&bias=0&seed=1");
  await shows(page, 100);
  for (const [id, text] of Object.entries({ cells: "20,200", exponent: "5,050", north: "5,050", east: "0", width: "2.000", height: "0.000" })) {
    await expect(page.locator(`#dance-${id}`)).toHaveText(text);
  }
});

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
  expect(Number((await page.locator("#dance-east").textContent()).replace(",", "")) / 20_100).toBeCloseTo(bias, 1);
  await moveTo(0.5);
  await page.mouse.up();
  await shows(page, 200, 0.5);
  expect(await picture(page)).toBe(fair);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

for (const bias of [0.2, 0.5, 0.8]) {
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

test("the link holds the state, and a reload shows it paused", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "#/dance?order=60&seed=5");
  await type(page, "Exact value of b", "0.3125");
  await type(page, "Seed", "18446744073709551615");
  await page.keyboard.press("Shift+ArrowRight");
  await canvas(page).hover({ position: { x: 500, y: 200 } });
  await page.mouse.wheel(0, -400);
  await shows(page, 61, 0.3125);
  await expect(page).toHaveURL(/order=61&bias=0.3125&seed=18446744073709551615&ellipse=1&zoom=/);
  const before = await picture(page);
  await button(page, "Copy link").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  await page.reload();
  await shows(page, 61);
  expect(await picture(page)).toBe(before);
  await expect(button(page, "Play")).toBeVisible();
});

test("dancing to an order and jumping to it give one tiling", async ({ page }) => {
  await open(page, "#/dance?order=0&target=150&speed=8&bias=0.7&seed=9");
  await page.keyboard.press("Space");
  await shows(page, 150);
  const danced = await picture(page);
  await type(page, "Jump to order", 1300);
  await shows(page, 1300);
  await type(page, "Jump to order", 150);
  await shows(page, 150);
  expect(await picture(page)).toBe(danced);
});

test("a long jump shows a marked preview and progress, and can be cancelled", async ({ page }) => {
  await open(page, "#/dance?order=100&bias=0.7&seed=1");
  await shows(page, 100);
  const before = await picture(page);
  await type(page, "Jump to order", "10,000");
  await expect(page.locator("#dance-busy")).toContainText("Preview");
  await expect.poll(() => page.locator("#dance-progress").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await button(page, "Cancel").click();
  await shows(page, 100);
  expect(await picture(page)).toBe(before);
});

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

test("bad values are named, what was typed stays, and so does the picture", async ({ page }) => {
  await open(page, "#/dance?order=50&bias=7&seed=2&view=<b>");
  await expect(page.locator("#notice")).toContainText("“bias” must be a number from 0 to 1, not “7”");
  await expect(page.locator("#notice")).toContainText("not “<b>”");
  await shows(page, 50, 0.5);
  const before = await picture(page);
  await type(page, "Jump to order", "10001");
  await expect(page.locator("#dance-problem")).toHaveText("The order must be a whole number from 0 to 10,000, not “10001”.");
  await expect(page.locator("#dance-order")).toHaveValue("10001");
  expect(await picture(page)).toBe(before);
});
