// The same motions on four screens, in one run. It reports, and asserts nothing about time.
import { shows } from "../dance-helpers.js";
import { open, test } from "../fixtures.js";
import { percentile, timeSlider, watchWorkers } from "./probes.js";

const SCREENS = {
  "1280 x 800": { viewport: { width: 1280, height: 800 } },
  "1512 x 900, 2x": { viewport: { width: 1512, height: 900 }, deviceScaleFactor: 2 },
  "1920 x 1080, 2x": { viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 2 },
  "390 x 660, 3x": { viewport: { width: 390, height: 660 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true },
};

/** Runs in the page: presses keys, one a frame, and times the frames and the worker's pictures. */
async function timeKeys(keys) {
  const frames = [];
  window.roundTrips = [];
  for (const key of keys) {
    if (key) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    frames.push(await new Promise(requestAnimationFrame));
  }
  return { frames: frames.slice(1).map((time, at) => time - frames[at]), pictures: window.roundTrips };
}

/** Runs in the page: the time from now until the picture is sharp. */
async function timeRest() {
  const [canvas, start] = [document.getElementById("dance-canvas"), performance.now()];
  while (canvas.getAttribute("aria-busy") === "true") await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

const slider = async (page) => ({ pictures: await page.evaluate(timeSlider) });
const pressing = (key) => (page) => page.evaluate(timeKeys, Array.from({ length: 180 }, (_, frame) => key(frame)));

const MOTIONS = [
  ["slider, order 300", 300, "", slider],
  ["slider, order 1000", 1000, "", slider],
  ["slider, Paths, order 300", 300, "&view=paths", slider],
  ["slider, Surface, order 300", 300, "&view=surface", slider],
  ["play from order 300", 300, "&target=10000", pressing((frame) => (frame % 179 === 0 ? " " : ""))],
  ["zoom, order 1000", 1000, "", pressing((frame) => (frame % 12 < 6 ? "+" : "-"))],
  ["turning the surface, order 300", 300, "&view=surface", pressing(() => "d")],
];

for (const [motion, order, settings, move] of MOTIONS) {
  test(motion, async ({ browser, baseURL }) => {
    let first;
    console.log(motion);
    for (const [screen, options] of Object.entries(SCREENS)) {
      const page = await browser.newPage({ baseURL, ...options });
      await watchWorkers(page);
      await open(page, `#/dance?order=${order}&seed=1${settings}`);
      await shows(page, order);
      await page.waitForTimeout(1500);
      const { pictures, frames } = await move(page);
      const [median, rest] = [percentile(pictures, 0.5), await page.evaluate(timeRest)];
      first ??= median;
      const frame = frames ? `; frames ${percentile(frames, 0.95).toFixed(1)} ms at the 95th percentile` : "";
      console.log(`  ${screen}: ${median.toFixed(1)} ms a picture (${(median / first).toFixed(2)} times the first)${frame}; sharp after ${rest.toFixed(0)} ms`);
      await page.close();
    }
  });
}
