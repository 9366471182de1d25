// Instruments for the page's benchmarks.
import { readFileSync } from "node:fs";

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

export function report(name, values, unit = "ms") {
  const at = (share) => percentile(values, share).toFixed(1);
  console.log(`${name}: median ${at(0.5)} ${unit}, 95th percentile ${at(0.95)}, worst ${at(1)} (${values.length} samples)`);
}

/** Notes every task over 50 ms on the page's thread, in `window.longTasks`. */
export const watchLongTasks = (page) =>
  page.addInitScript(() => {
    window.longTasks = [];
    new PerformanceObserver((list) => window.longTasks.push(...list.getEntries().map((task) => `${task.duration} ms at ${Math.round(task.startTime)}`))).observe({ type: "longtask" });
  });

/** Runs in the page: times each move of the slider until its picture is on the canvas. */
export async function timeSlider() {
  const [slider, canvas, times] = [document.querySelector(".bias-slider input"), document.getElementById("dance-canvas"), []];
  for (let move = 1; move <= 50; move++) {
    const bias = String(((move * 37) % 101) / 100);
    await new Promise((rested) => setTimeout(rested, 30));
    const start = performance.now();
    await new Promise((shown) => {
      new MutationObserver((_, observer) => canvas.dataset.bias === bias && shown(observer.disconnect())).observe(canvas, { attributes: true });
      slider.value = bias;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    });
    times.push(performance.now() - start);
  }
  return times;
}

/** Notes how long each request to a worker waits for its first answer, in `window.roundTrips`. */
export const watchWorkers = (page) =>
  page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.roundTrips = [];
    Worker.prototype.postMessage = function (...message) {
      const start = performance.now();
      this.addEventListener("message", () => window.roundTrips.push(performance.now() - start), { once: true });
      post.apply(this, message);
    };
  });

/** The resident memory of the process that holds the page and its workers, in MB. Linux only. */
export async function megabytes(browser, field = "VmRSS") {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const read = ({ id }) => Number(readFileSync(`/proc/${id}/status`, "utf8").match(new RegExp(`${field}:\\s*(\\d+)`))[1]) / 1024;
  return Math.round(Math.max(...processInfo.filter(({ type }) => type === "renderer").map(read)));
}
