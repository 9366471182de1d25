import { defineConfig } from "@playwright/test";
import { launchOptions } from "./chromium.js";

const port = process.env.PORT ?? "8471";
const baseURL = `http://127.0.0.1:${port}/site/`;

export default defineConfig({
  testMatch: "*.spec.js",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  use: { baseURL, launchOptions, viewport: { width: 1280, height: 800 } },
  webServer: { command: `node serve.js ../../dist ${port}`, url: baseURL },
});
