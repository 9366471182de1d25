// A Cargo runner: runs a benchmark's wasm in Chromium, and prints what it logs.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../chromium.js";

const folder = mkdtempSync(join(tmpdir(), "squaredance-"));
execFileSync("wasm-bindgen", ["--target=web", "--out-name=bench", "--out-dir", folder, process.argv[2]]);
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
page.on("console", (message) => console.log(message.text()));
await page.route("**/*", (route) => {
  const name = basename(new URL(route.request().url()).pathname);
  route.fulfill(name ? { path: join(folder, name) } : { contentType: "text/html", body: "" });
});
await page.goto("http://127.0.0.1/");
await page.evaluate(async () => void (await (await import("./bench.js")).default()));
await browser.close();
rmSync(folder, { recursive: true });
