// What scripts/package makes, tried outside the checkout, and a second browser.
import { execFileSync, spawn } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { onPath } from "./chromium.js";
import { shows } from "./dance-helpers.js";

const root = fileURLToPath(new URL("../../", import.meta.url));
const gzipped = (names) => names.reduce((sum, name) => sum + gzipSync(readFileSync(join(root, "dist", name))).length, 0);
let folder;
test.beforeEach(() => (folder = mkdtempSync(join(tmpdir(), "squaredance-"))));
test.afterEach(() => rmSync(folder, { recursive: true }));

/** Uses all three modules: the page, the dance's worker, and the squares with a worker of their own. */
async function tour(page, address) {
  await page.goto(`${address}#/dance?order=300&seed=1`);
  await shows(page, 300);
  await page.goto(`${address}#/bimagic?order=9&seed=1`);
  await expect(page.locator("#bimagic td.sum.right:visible").first()).toHaveText("369");
}

test("the site is within its size budgets", async ({ page }) => {
  expect(gzipped(readdirSync(join(root, "dist")))).toBeLessThanOrEqual(450_000);
  const first = readdirSync(join(root, "dist")).filter((name) => /^(index|icon|page)/.test(name));
  expect(gzipped(first)).toBeLessThanOrEqual(200_000);
  await page.route(/start\.js|worker|squares/, (route) => route.abort());
  await page.goto("./#/dance?order=8&seed=1");
  await shows(page, 8);
});

test("the single file runs from disk with no network", async ({ page, context }) => {
  copyFileSync(join(root, "target/package-site/squaredance.html"), join(folder, "app.html"));
  await context.setOffline(true);
  const address = pathToFileURL(join(folder, "app.html")).href;
  const requests = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await tour(page, address);
  expect(requests).toEqual([address]);
});

test("the archive unpacks into a working site", async ({ page, baseURL }) => {
  execFileSync("tar", ["-xzf", join(root, "target/package-site/squaredance-site.tar.gz"), "-C", folder]);
  const port = Number(new URL(baseURL).port) + 1;
  const server = spawn(process.execPath, [join(root, "tests/browser/serve.js"), join(folder, "squaredance"), port]);
  try {
    const address = `http://127.0.0.1:${port}/site/`;
    await expect(() => page.request.get(address)).toPass();
    await tour(page, address);
  } finally {
    server.kill();
  }
});

test("Firefox shows the same tiling as Chromium, and every panel", async ({ page, baseURL }) => {
  const link = `${baseURL}#/dance?order=300&bias=0.3&seed=42`;
  await page.goto(link);
  await shows(page, 300);
  const off = ["app.update.enabled", "app.normandy.enabled", "datareporting.policy.dataSubmissionEnabled", "toolkit.telemetry.enabled", "network.captive-portal-service.enabled", "network.connectivity-service.enabled", "dom.push.connection.enabled", "browser.region.update.enabled"];
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath(["firefox", "firefox-esr"]),
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    extraPrefsFirefox: { ...Object.fromEntries(off.map((name) => [name, false])), "services.settings.server": "data:,#remote-settings-dummy/v1", "browser.region.network.url": "" },
  });
  try {
    const [tab, errors] = [await firefox.newPage(), []];
    tab.on("pageerror", (error) => errors.push(error.message));
    await tab.goto(link);
    await tab.waitForSelector('#dance-canvas[data-order="300"]');
    expect(await tab.$eval("#dance-east", (count) => count.textContent)).toBe(await page.locator("#dance-east").textContent());
    for (const panel of ["magic", "repair", "bimagic", "check"]) {
      await tab.evaluate((hash) => (location.hash = hash), `#/${panel}${panel === "check" ? "?square=8,1,6,3,5,7,4,9,2" : ""}`);
      await tab.waitForSelector(`#${panel}:not([hidden]) td`);
    }
    expect(errors).toEqual([]);
  } finally {
    await firefox.close();
  }
});
