// The three engines behind one small interface. Playwright's own Firefox and WebKit are patched
// builds that it downloads, so these drive the system's.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { launchOptions, onPath } from "./chromium.js";

/** Playwright and Puppeteer agree on all of this. */
const driving = (browser, page, resize) => ({
  goto: (address) => page.goto(address),
  evaluate: (script, argument) => page.evaluate(script, argument),
  async drag([x, y], [toX, toY]) {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(toX, toY, { steps: 4 });
    await page.mouse.up();
  },
  resize,
  screenshot: async () => Buffer.from(await page.screenshot()),
  close: () => browser.close(),
});

async function Chromium() {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage();
  return driving(browser, page, (size) => page.setViewportSize(size));
}

async function Firefox() {
  const off = [
    "app.update.enabled", "app.normandy.enabled", "datareporting.policy.dataSubmissionEnabled", "toolkit.telemetry.enabled",
    "network.captive-portal-service.enabled", "network.connectivity-service.enabled", "dom.push.connection.enabled",
    "browser.region.update.enabled",
  ];
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath(["firefox", "firefox-esr"]),
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    extraPrefsFirefox: {
      ...Object.fromEntries(off.map((name) => [name, false])),
      "services.settings.server": "data:,#remote-settings-dummy/v1",
      "browser.region.network.url": "",
    },
  });
  const page = await browser.newPage();
  return driving(browser, page, (size) => page.setViewport(size));
}

/** Distributions put it in a folder such as /usr/lib/x86_64-linux-gnu/webkit2gtk-4.1. */
function findMiniBrowser() {
  const within = (folder, pattern) =>
    existsSync(folder) ? readdirSync(folder).filter((name) => pattern.test(name)).map((name) => join(folder, name)) : [];
  return ["/usr/libexec", "/usr/lib", ...within("/usr/lib", /-linux-/)]
    .flatMap((folder) => within(folder, /^webkit2?gtk-/))
    .map((folder) => join(folder, "MiniBrowser"))
    .find(existsSync);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK, by the W3C's WebDriver protocol. */
async function WebKit() {
  const port = await freePort();
  // In a process group of its own, so that the display, the driver and the browser end together.
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  await once(driver, "spawn");
  const stop = () => process.kill(-driver.pid);
  let base = `http://127.0.0.1:${port}`;
  const ask = async (method, path, body) => {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => ask("GET", "/status")).toPass({ timeout: 30_000 });
    const options = { "webkitgtk:browserOptions": { binary: findMiniBrowser(), args: ["--automation"] } };
    base += `/session/${(await ask("POST", "/session", { capabilities: { alwaysMatch: options } })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const move = ([x, y], duration) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration });
  return {
    goto: (url) => ask("POST", "/url", { url }),
    evaluate: (script, argument) => ask("POST", "/execute/sync", { script: `return (${script})(arguments[0])`, args: [argument ?? null] }),
    drag(from, to) {
      const actions = [move(from, 0), { type: "pointerDown", button: 0 }, move(to, 100), { type: "pointerUp", button: 0 }];
      return ask("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    resize: (size) => ask("POST", "/window/rect", size),
    screenshot: async () => Buffer.from(await ask("GET", "/screenshot"), "base64"),
    close: () => ask("DELETE", "").finally(stop),
  };
}

export const ENGINES = { Chromium, Firefox, WebKit };
