// Things that go wrong in the browser. Each gets a message or is made good, and loses nothing.
import { readFileSync } from "node:fs";
import { button, canvas, picture, shows } from "./dance-helpers.js";
import { expect, open, test } from "./fixtures.js";

const problem = (page) => page.locator(".problem:visible");

async function jumpTo(page, order) {
  await page.keyboard.press("j");
  await page.keyboard.type(`${order}\n`);
}

test("a worker killed in mid-job is reported, and a retry works", async ({ page }) => {
  await page.addInitScript(() => {
    // The first worker dies as it takes its first request, and like a killed one it fires no event.
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = postMessage;
      this.terminate();
      document.body.dataset.killed = "";
    };
  });
  await page.clock.install();
  await open(page, "#/dance?order=100&seed=1");
  await expect(page.locator("body[data-killed]")).toBeAttached();
  await page.clock.runFor(35_000);
  await expect(problem(page)).toContainText("worker stopped");
  await button(page, "Try again").click();
  await shows(page, 100);
});

/** Gives a module's memory a maximum of 32 MB. */
function capMemory(wasm) {
  const [MEMORY_SECTION, MOST_PAGES] = [5, [0x80, 4]];
  let at = 8;
  const number = () => {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7) [value, more] = [value | ((wasm[at] & 127) << shift), wasm[at++] > 127];
    return value;
  };
  while (wasm[at++] !== MEMORY_SECTION) at = number() + at;
  return Buffer.concat([wasm.subarray(0, at), Buffer.from([5, 1, 1, wasm[at + 3], ...MOST_PAGES]), wasm.subarray(at + 4)]);
}

test("a lack of memory is reported, and a smaller order works", async ({ page }) => {
  const body = capMemory(readFileSync(new URL("../../dist/worker_bg.wasm", import.meta.url)));
  await page.route("**/worker_bg.wasm*", (route) => route.fulfill({ body, contentType: "application/wasm" }));
  await open(page, "#/dance?order=100&seed=1");
  await shows(page, 100);
  await jumpTo(page, 10_000);
  await expect(problem(page)).toContainText("not enough memory for order 10");
  await jumpTo(page, 200);
  await shows(page, 200);
  await expect(problem(page)).toHaveCount(0);
});

for (const [lack, remove, message] of [
  ["wasm SIMD", () => (WebAssembly.validate = () => false), "needs WebAssembly with SIMD"],
  ["roundRect", () => delete CanvasRenderingContext2D.prototype.roundRect, "too old"],
  ["container queries", () => (CSS.supports = (test) => !/container|cq/.test(test)), "too old"],
  [":has()", () => (CSS.supports = (test) => !test.includes(":has")), "too old"],
]) {
  test(`a browser without ${lack} is told so`, async ({ page }) => {
    await page.addInitScript(remove);
    await page.goto("./");
    await expect(problem(page)).toContainText(message);
  });
}

test("a browser that refuses storage still runs the page", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => { throw new DOMException("denied", "SecurityError"); };
    Object.defineProperties(window, { sessionStorage: { get }, localStorage: { get } });
  });
  await open(page, "#/dance?order=60&seed=1");
  await jumpTo(page, 70);
  await shows(page, 70);
  await expect(page).toHaveURL(/order=70/);
});

test("a refused clipboard leaves the link to copy by hand", async ({ page }) => {
  await page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))));
  await open(page, "#/dance?order=5&seed=1");
  await button(page, "Copy link").click();
  await expect(page.getByLabel(/by hand/)).toHaveValue(/#\/dance\?order=5&/);
});

for (const order of [6, 100]) {
  test(`order ${order} is drawn again after its canvas is lost`, async ({ page }) => {
    await open(page, `#/dance?order=${order}&seed=1`);
    await shows(page, order);
    const whole = await picture(page);
    // A restored context is blank, and its event does not bubble.
    await canvas(page).evaluate((element) => element.getContext("2d").reset());
    expect(await picture(page)).not.toBe(whole);
    await canvas(page).evaluate((element) => element.dispatchEvent(new Event("contextrestored")));
    expect(await picture(page)).toBe(whole);
  });
}

test("a tab left hidden carries on from where it was", async ({ page }) => {
  await page.clock.install();
  await open(page, "#/dance?order=10&target=5000&seed=1");
  await button(page, "Play").click();
  const order = async () => Number(await canvas(page).getAttribute("data-order"));
  await expect.poll(order).toBeGreaterThan(10);
  // A hidden tab gets no frames, and the first one after it is stamped much later.
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const left = await order();
  await page.clock.runFor(100);
  await button(page, "Pause").click();
  await page.clock.resume();
  await expect(canvas(page)).toHaveAttribute("aria-busy", "false");
  expect(left).toBeLessThan(100);
  expect(await order()).toBeLessThanOrEqual(left + 2);
});
