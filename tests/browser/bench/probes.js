// Instruments for the page's benchmarks.
import { readFileSync } from "node:fs";

export function report(name, values, unit = "ms") {
  const at = (share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))].toFixed(1);
  console.log(`${name}: median ${at(0.5)} ${unit}, 95th percentile ${at(0.95)}, worst ${at(1)} (${values.length} samples)`);
}

/** Notes every task over 50 ms on the page's thread, in `window.longTasks`. */
export const watchLongTasks = (page) =>
  page.addInitScript(() => {
    window.longTasks = [];
    new PerformanceObserver((list) => window.longTasks.push(...list.getEntries().map((task) => `${task.duration} ms at ${Math.round(task.startTime)}`))).observe({ type: "longtask" });
  });

/** The resident memory of the process that holds the page and its workers, in MB. Linux only. */
export async function megabytes(browser, field = "VmRSS") {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const read = ({ id }) => Number(readFileSync(`/proc/${id}/status`, "utf8").match(new RegExp(`${field}:\\s*(\\d+)`))[1]) / 1024;
  return Math.round(Math.max(...processInfo.filter(({ type }) => type === "renderer").map(read)));
}
