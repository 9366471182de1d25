// Every panel in every engine, under the documented policy. The pictures are left in test-results/.
import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { ENGINES } from "./engines.js";
import { POLICY, startHost } from "./host.js";
import { PANELS } from "./panels.js";

/** Runs in the page, ahead of its own script. */
function noteFaults() {
  window.faults = [];
  addEventListener("error", (event) => window.faults.push(event.message));
  addEventListener("unhandledrejection", (event) => window.faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => window.faults.push(`${event.effectiveDirective}: ${event.blockedURI}`));
}

/** Runs in the page. */
function survey() {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.getClientRects().length > 0);
  const inSight = all("canvas").filter((it) => it.getBoundingClientRect().top < innerHeight - 100);
  const isBlank = (canvas) => new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size < 4;
  const isBusy = all("#loading, .working").length > 0 || inSight.some((it) => it.getAttribute("aria-busy") === "true");
  return {
    text: document.body.innerText,
    isBusy,
    blank: isBusy ? 0 : inSight.filter(isBlank).length,
    problems: [...all(".problem").map((it) => it.textContent), ...window.faults],
    overflows: document.documentElement.scrollWidth > innerWidth,
  };
}

/** Runs in the page. */
function readDance() {
  const { order, bias, east } = document.querySelector("#dance-canvas")?.dataset ?? {};
  return { order: Number(order), bias: Number(bias), east: Number(east) };
}

for (const [engine, launch] of Object.entries(ENGINES)) {
  test.describe(engine, () => {
    test.skip(engine === "WebKit" && process.platform !== "linux", "WebKitGTK is for Linux");
    let host, tab;
    const open = async (link) => {
      await tab.goto("about:blank");
      await tab.goto(host.address + link);
    };

    test.beforeAll(async () => {
      host = await startHost();
      host.policy = POLICY;
      host.answer = (name, body) => (name === "start.js" ? `(${noteFaults})();${body}` : body);
      tab = await launch();
      await tab.resize({ width: 1280, height: 800 });
    });
    test.afterAll(async () => {
      await tab?.close();
      host.close();
    });

    test("the diamond dances, and follows the bias slider", async () => {
      const dance = () => tab.evaluate(readDance);
      await open("#/dance?order=30&seed=1&play=1");
      await expect.poll(async () => (await dance()).order).toBeGreaterThan(1);
      const { order } = await dance();
      await expect.poll(async () => (await dance()).order).toBeGreaterThan(order);

      await open("#/dance?order=200&bias=0.3&seed=42");
      await expect.poll(dance).toEqual({ order: 200, bias: 0.3, east: 6110 });
      const slider = () => document.querySelector("[type=range][aria-label=Bias]").getBoundingClientRect().toJSON();
      const { left, top, width, height } = await tab.evaluate(slider);
      await tab.drag([left + 0.3 * width, top + height / 2], [left + 0.8 * width, top + height / 2]);
      await expect.poll(async () => (await dance()).bias).toBeGreaterThan(0.75);
      // Each of the 20,100 pairs is upright with that chance, so the count is within 300 of its mean.
      const { bias, east } = await dance();
      expect(Math.abs(east - 20_100 * bias)).toBeLessThan(300);
    });

    for (const { name, link, says } of PANELS) {
      test(`${name} is drawn`, async () => {
        await open(link);
        const sound = { text: expect.stringContaining(says), isBusy: false, blank: 0, problems: [], overflows: false };
        await expect.poll(() => tab.evaluate(survey)).toEqual(sound);
        writeFileSync(test.info().outputPath(`${engine}-${name}.png`), await tab.screenshot());
      });
    }

    test("a policy that forbids WebAssembly is named", async () => {
      host.policy = POLICY.replace(" 'wasm-unsafe-eval'", "");
      await open("");
      await expect.poll(() => tab.evaluate(() => document.body.innerText)).toContain("policy blocks WebAssembly");
      host.policy = POLICY;
    });
  });
}
