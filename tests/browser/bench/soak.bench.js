import { shows } from "../dance-helpers.js";
import { open, test } from "../fixtures.js";
import { megabytes } from "./probes.js";

test("memory over five minutes of play and dragging", async ({ page, browser }) => {
  await open(page, "#/dance?order=100&target=900&seed=1");
  await shows(page, 100);
  await page.evaluate(() => {
    let move = 0;
    setInterval(() => {
      const slider = document.getElementById("dance-bias");
      document.querySelector("#dance .transport:not(.playing) .play")?.click();
      if (++move % 200 < 100) return;
      slider.value = 0.5 + 0.4 * Math.sin(move / 20);
      slider.dispatchEvent(new Event("input"));
    }, 30);
  });
  const readings = [];
  for (let half = 0; half < 10; half++) {
    await page.waitForTimeout(30_000);
    readings.push(await megabytes(browser));
  }
  console.log(`MB every 30 s: ${readings.join(", ")}`);
});
