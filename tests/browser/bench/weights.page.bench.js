// How quickly the picture follows a preset's slider at 1280 x 800. It reports, and asserts nothing about time.
import { shows } from "../dance-helpers.js";
import { open, test } from "../fixtures.js";
import { report, watchLongTasks } from "./probes.js";

test.beforeEach(({ page }) => watchLongTasks(page));
test.afterEach(async ({ page }) => console.log("  tasks over 50 ms:", await page.evaluate(() => window.longTasks)));

/** Runs in the page: times each move of the slider until the picture of its weights is on the canvas. */
async function timeStrength() {
  const [slider, canvas, times] = [document.querySelector(".strength input"), document.getElementById("dance-canvas"), []];
  for (let move = 1; move <= 50; move++) {
    await new Promise((rested) => setTimeout(rested, 30));
    const before = canvas.dataset.weights;
    const start = performance.now();
    await new Promise((shown) => {
      new MutationObserver((_, observer) => canvas.dataset.weights !== before && shown(observer.disconnect())).observe(canvas, { attributes: true });
      slider.value = String(((move * 37) % 89) / 100);
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    });
    times.push(performance.now() - start);
  }
  return times;
}

for (const [name, order, settings] of [
  ["sample and curve, two-periodic", 300, "two-periodic=0.5&view=colours"],
  ["fluctuations, two-periodic", 300, "two-periodic=0.5&view=fluctuations"],
  ["picture, random weights", 150, "random-weights=each:1.5&view=colours"],
  ["fluctuations, random weights", 150, "random-weights=each:1.5&view=fluctuations"],
  ["picture, volume", 150, "q=1.02&view=colours"],
]) {
  test(`slider to ${name}`, async ({ page }) => {
    await open(page, `#/dance?order=${order}&seed=1&${settings}`);
    await shows(page, order);
    await page.waitForTimeout(2000);
    report(`slider to ${name}, order ${order}`, await page.evaluate(timeStrength));
  });
}
