// What scripts/package makes: its size, and whether it runs outside the checkout.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { shows } from "./dance-helpers.js";
import { root, startHost } from "./host.js";
import { PANELS } from "./panels.js";

const gzipped = (names) => names.reduce((sum, name) => sum + gzipSync(readFileSync(join(root, "dist", name))).length, 0);
let folder;
test.beforeEach(() => (folder = mkdtempSync(join(tmpdir(), "squaredance-"))));
test.afterEach(() => rmSync(folder, { recursive: true }));

async function tour(page, address) {
  for (const { link, says } of PANELS) {
    await page.goto(address + link);
    await expect(page.locator("body")).toContainText(says);
  }
}

test("the site takes under 2 MB gzipped", () => {
  expect(gzipped(readdirSync(join(root, "dist")))).toBeLessThanOrEqual(2_000_000);
});

test("the first picture takes under 700 KB gzipped", async ({ page }) => {
  const first = readdirSync(join(root, "dist")).filter((name) => /^(index|icon|page|start\.js)/.test(name));
  expect.soft(gzipped(first)).toBeLessThanOrEqual(700_000);
  await page.route(({ pathname }) => !["", ...first].includes(pathname.split("/").pop()), (route) => route.abort());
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

test("the archive unpacks into a working site, which from disk says that it needs a host", async ({ page }) => {
  execFileSync("tar", ["-xzf", join(root, "target/package-site/squaredance-site.tar.gz"), "-C", folder]);
  const host = await startHost({ folder: join(folder, "squaredance") });
  await tour(page, host.address).finally(host.close);
  await page.goto(pathToFileURL(join(folder, "squaredance/index.html")).href);
  await expect(page.getByRole("alert")).toContainText("opened from disk");
});
