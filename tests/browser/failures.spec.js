// Things that go wrong round the page. Each must get a message, and lose nothing.
import { readFileSync } from "node:fs";
import { button, canvas, picture, shows, type } from "./dance-helpers.js";
import { expect, open, test } from "./fixtures.js";

const notice = (page) => page.locator("#notice");
const built = (name) => readFileSync(new URL(`../../dist/${name}`, import.meta.url));

test("a worker killed in mid-job is reported and restarted", async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(script) {
        super(script);
        window.newestWorker = this;
      }
    };
    // Kill it at its first sign of progress, however fast the machine.
    new MutationObserver((_, observer) => {
      if (document.getElementById("dance-progress")?.value > 0) {
        window.newestWorker.terminate();
        observer.disconnect();
      }
    }).observe(document, { subtree: true, attributeFilter: ["value"] });
  });
  await open(page, "#/dance?order=3500&seed=1");
  await expect(notice(page)).toContainText("stopped answering. It has been restarted.");
  await shows(page, 3500);
});

test("a failed allocation is reported, and the last picture stays", async ({ page }) => {
  // Caps the worker's memory at 24 MB, by giving its memory section a maximum.
  const wasm = built("worker_bg.wasm");
  let at = 8;
  const number = () => {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7) [value, more] = [value | ((wasm[at] & 127) << shift), wasm[at++] > 127];
    return value;
  };
  while (wasm[at++] !== 5) at = number() + at;
  const capped = Buffer.concat([wasm.subarray(0, at), Buffer.from([5, 1, 1, wasm[at + 3], 0x80, 3]), wasm.subarray(at + 4)]);
  await page.route("**/worker_bg.wasm*", (route) => route.fulfill({ body: capped, contentType: "application/wasm" }));
  await open(page, "#/dance?order=100&seed=1");
  await shows(page, 100);
  const before = await picture(page);
  await type(page, "Jump to order", 10000);
  await expect(notice(page)).toContainText("not enough memory for order 10000");
  await shows(page, 100);
  expect(await picture(page)).toBe(before);
  await type(page, "Jump to order", 200);
  await shows(page, 200);
});

for (const [file, link] of [["page-*.wasm", "#/dance"], ["squares_bg.wasm*", "#/magic"], ["squares.js*", "#/check"]]) {
  test(`the page says so when ${file} does not load`, async ({ page, errors }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto(`./${link}`);
    await expect(notice(page)).toContainText("did not load");
    errors.length = 0;
  });
}

test("a worker that does not load is reported, and a later try works", async ({ page, errors }) => {
  await page.route("**/worker_bg.wasm*", (route) => route.abort());
  await open(page, "#/dance?order=20&seed=1");
  await type(page, "Jump to order", 300);
  await expect(notice(page)).toHaveText(/did not load. Check the connection.Dismiss/);
  await shows(page, 20);
  await page.unrouteAll();
  await type(page, "Jump to order", 300);
  await shows(page, 300);
  errors.length = 0;
});

test("a worker from another build is refused", async ({ page }) => {
  await page.route("**/worker_bg.wasm*", (route) => {
    const [wasm, build] = [built("worker_bg.wasm"), route.request().url().split("?")[1]];
    wasm.write("x", wasm.indexOf(build));
    route.fulfill({ body: wasm, contentType: "application/wasm" });
  });
  await open(page, "#/dance?order=100&seed=1");
  await expect(notice(page)).toContainText("has been updated");
});

test("a browser without wasm SIMD is told what it lacks", async ({ page, errors }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.route("**/page-*.wasm", (route) => route.fulfill({ body: "", contentType: "application/wasm" }));
  await page.goto("./");
  await expect(notice(page)).toContainText("needs WebAssembly with SIMD");
  await page.close();
  errors.length = 0;
});

test("a refused clipboard leaves the link to copy by hand", async ({ page }) => {
  await page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))));
  await open(page, "#/dance?order=5&seed=1");
  await button(page, "Copy link").click();
  await expect(page.getByLabel("Copy this by hand")).toHaveValue(page.url());
});

test("a tab left hidden carries on from where it was", async ({ page }) => {
  // A hidden tab gets no frames, and the first one after it is stamped much later.
  await page.addInitScript(() => {
    const [request, held] = [requestAnimationFrame, []];
    let [hidden, away] = [false, 0];
    window.requestAnimationFrame = (callback) => (hidden ? held.push(callback) : request((time) => callback(time + away)));
    window.hide = () => (hidden = true);
    window.comeBack = () => {
      [hidden, away] = [false, 3_600_000];
      held.splice(0).forEach(requestAnimationFrame);
      return new Promise((done) => request(() => request(done)));
    };
  });
  await open(page, "#/dance?order=100&target=5000&seed=1");
  await button(page, "Play").click();
  await expect(canvas(page)).not.toHaveAttribute("data-order", "100");
  await page.evaluate(() => window.hide());
  const order = async () => Number(await page.locator("#dance-order").inputValue());
  await page.waitForTimeout(300);
  const left = await order();
  await page.evaluate(() => window.comeBack());
  await expect.poll(order, { intervals: [20] }).toBeGreaterThan(left);
  expect(await page.evaluate(() => document.getElementById("dance-order").value)).toMatch(/^\d{3}$/);
  await expect(notice(page)).toBeHidden();
});
