// How the page feels at 1280 x 800. It reports, and asserts nothing about time.
import { shows } from "../dance-helpers.js";
import { open, test } from "../fixtures.js";
import { megabytes, report, timeSlider, watchLongTasks } from "./probes.js";

test.beforeEach(({ page }) => watchLongTasks(page));
test.afterEach(async ({ page }) => console.log("  tasks over 50 ms:", await page.evaluate(() => window.longTasks)));

for (const order of [40, 500, 3000]) {
  test(`slider at order ${order}`, async ({ page }) => {
    await open(page, `#/dance?order=${order}&seed=1`);
    await shows(page, order);
    await page.waitForTimeout(2000);
    report(`slider to ${order > 1000 ? "preview" : "picture"}, order ${order}`, await page.evaluate(timeSlider));
  });
}

for (const bias of [0.5, 0.7]) {
  test(`play at bias ${bias}`, async ({ page }) => {
    await open(page, `#/dance?order=70&target=2000&bias=${bias}&seed=1`);
    await shows(page, 70);
    const { frames, pictures } = await page.evaluate(async () => {
      const [canvas, frames, pictures] = [document.getElementById("dance-canvas"), [], new Set()];
      document.querySelector(".dance .play").click();
      while (canvas.dataset.order !== "2000") {
        frames.push(await new Promise(requestAnimationFrame));
        pictures.add(canvas.dataset.order);
      }
      return { frames, pictures: pictures.size };
    });
    report(`frame while playing to order 2000, bias ${bias}`, frames.slice(1).map((time, at) => time - frames[at]));
    console.log(`  ${((1000 * pictures) / (frames.at(-1) - frames[0])).toFixed(1)} new pictures a second`);
  });
}

test("zoom and pan at order 10,000", async ({ page, browser }) => {
  console.log(`memory of an empty tab: ${await megabytes(browser)} MB`);
  await open(page, "#/dance?order=10000&seed=1");
  await shows(page, 10000);
  console.log(`memory at order 10,000: ${await megabytes(browser)} MB, at most ${await megabytes(browser, "VmHWM")} MB`);
  const frames = await page.evaluate(async () => {
    const [canvas, times] = [document.getElementById("dance-canvas"), []];
    for (let frame = 0; frame < 600; frame++) {
      times.push(await new Promise(requestAnimationFrame));
      canvas.dispatchEvent(new WheelEvent("wheel", { deltaY: frame < 300 ? -12 : 12, clientX: 480, clientY: 330, bubbles: true, cancelable: true }));
      if (frame % 4 === 0) document.body.dispatchEvent(new KeyboardEvent("keydown", { key: frame % 80 < 40 ? "a" : "d", bubbles: true }));
    }
    return times.slice(1).map((time, at) => time - times[at]);
  });
  report("frame while zooming and panning at order 10,000", frames);
  console.log(`  memory afterwards: ${await megabytes(browser)} MB, at most ${await megabytes(browser, "VmHWM")} MB`);
});

for (const [screen, options] of Object.entries({ "1280 x 800": {}, "390 x 660, 3x": { viewport: { width: 390, height: 660 }, deviceScaleFactor: 3 } })) {
  test.describe(screen, () => {
    test.use(options);
    test("scrolling the story", async ({ page }) => {
      await open(page, "#/story");
      await page.waitForTimeout(1500);
      const frames = await page.evaluate(async () => {
        const times = [];
        while (scrollY + innerHeight < document.documentElement.scrollHeight - 1) {
          scrollBy(0, 15);
          times.push(await new Promise(requestAnimationFrame));
        }
        return times.slice(1).map((time, at) => time - times[at]);
      });
      report(`frame while scrolling the story at ${screen}`, frames);
      console.log(`  ${((1000 * frames.length) / frames.reduce((sum, frame) => sum + frame)).toFixed(1)} frames a second`);
    });
  });
}

test("first bimagic square", async ({ page }) => {
  await open(page, "#/dance?order=1");
  await page.waitForTimeout(2500);
  const time = await page.evaluate(async () => {
    const start = performance.now();
    location.hash = "#/bimagic";
    while (!document.querySelector(".bimagic td.cell")?.textContent) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
  console.log(`first bimagic square: ${time.toFixed(0)} ms`);
});
