// The package in Chromium: in a plain page, and under Vite, where a worker uses it too.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, test } from "node:test";
import { build, createServer, preview } from "vite";
import { launchOptions } from "../browser/chromium.js";
import { startHost } from "../browser/host.js";
import { project, terminal } from "./setting.js";

const { chromium } = createRequire(new URL("../browser/", import.meta.url))("@playwright/test");
const browser = await chromium.launch(launchOptions);
after(() => browser.close());

const loopback = { host: "127.0.0.1", port: 0 };
const vite = { root: project, logLevel: "error", server: loopback, preview: loopback };

async function assertSamples(server) {
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  const found = await page.waitForFunction(() => window.found, null, { timeout: 60_000 });
  const text = String(terminal("tile --order 20 --seed 1"));
  assert.deepEqual(await found.jsonValue(), { inPage: text, inWorker: text, isDrawn: true });
  await page.close();
}

test("the example draws with no bundler, and follows its slider", async (context) => {
  const host = await startHost({ folder: join(project, "node_modules/squaredance") });
  context.after(host.close);
  host.answer = (name) => (name === "index.html" ? readFile(join(project, "slider.html")) : undefined);
  const page = await browser.newPage();
  await page.goto(host.address);
  const picture = async (bias) => {
    await page.locator("output", { hasText: bias }).waitFor({ timeout: 60_000 });
    return page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  };
  const fair = await picture("0.50");
  await page.getByLabel("Bias").fill("1");
  assert.notEqual(await picture("1.00"), fair);
  await page.close();
});

test("it runs under Vite's development server", async (context) => {
  const server = await createServer(vite);
  context.after(() => server.close());
  await assertSamples(await server.listen());
});

test("it runs when Vite has built it", async (context) => {
  await build(vite);
  const server = await preview(vite);
  context.after(() => server.close());
  await assertSamples(server);
});
