import { shows } from "../dance-helpers.js";
import { open, test } from "../fixtures.js";
import { megabytes } from "./probes.js";

test("memory over five minutes of play and dragging", async ({ page, browser }) => {
  await open(page, "#/dance?order=100&target=900&seed=1");
  await shows(page, 100);
  await page.evaluate(() => {
    let move = 0;
    setInterval(() => {
      const slider = document.querySelector(".bias-slider input");
      document.querySelector(".dance .play[aria-label=Play]")?.click();
      if (++move % 200 < 100) return;
      slider.value = 0.5 + 0.4 * Math.sin(move / 20);
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    }, 30);
  });
  const [readings, collected, devtools] = [[], [], await page.context().newCDPSession(page)];
  for (let half = 0; half < 10; half++) {
    await page.waitForTimeout(30_000);
    readings.push(await megabytes(browser));
    if (half === 0 || half === 9) {
      // Garbage that is not yet collected would look like a leak.
      await devtools.send("HeapProfiler.collectGarbage");
      await page.waitForTimeout(1500);
      collected.push(await megabytes(browser));
    }
  }
  console.log(`MB every 30 s: ${readings.join(", ")}`);
  console.log(`MB after a full collection, first and last: ${collected.join(", ")}`);
});
